"""Messages that the web interface can translate."""

from typing import Any, Self


class CodedMessage(str):
    """An English error or warning text that also carries a stable `code` and the `parameters` in the text.

    Pass it wherever the plain text would go, such as to `InputError` or to a warning handler. The web interface
    renders the locale message `error_CODE` with the parameters instead of the text.
    """

    code: str
    parameters: dict[str, Any]

    def __new__(cls, text: str, code: str = "", /, **parameters: Any) -> Self:
        message = super().__new__(cls, text)
        message.code, message.parameters = code, parameters
        return message
