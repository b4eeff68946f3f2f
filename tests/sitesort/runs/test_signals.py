import signal
import threading

import pytest

from sitesort.runs.signals import handle_stop_signals


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_signal_in_a_finalizer_sets_the_event(number):
    class Finalized:
        def __del__(self):
            signal.raise_signal(number)

    previous_handler = signal.getsignal(number)
    with handle_stop_signals() as stop_event:
        Finalized()
        assert stop_event.is_set
    assert signal.getsignal(number) == previous_handler


def test_signal_ends_a_wait():
    with handle_stop_signals() as stop_event:
        threading.Timer(0.01, signal.pthread_kill, (threading.main_thread().ident, signal.SIGTERM)).start()
        stop_event.wait(600)
        assert stop_event.is_set
