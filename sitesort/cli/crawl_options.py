"""Generates command-line flags from the declaration of the crawl options."""

from collections.abc import Callable, Mapping
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from crawler.config.durations import format_duration
from crawler.config.options import OPTION_SPECS, OptionSpec, parse_crawl_options

Command = Callable[..., None]

CRAWL_FLAGS = OPTION_SPECS
FETCH_FLAGS = {name: spec for name, spec in OPTION_SPECS.items() if spec.is_fetch_option}


def add_flags(flags: Mapping[str, OptionSpec]) -> Callable[[Command], Command]:
    """Return a decorator that adds `flags` to a command and passes them as its keyword `options: CrawlOptions`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def call_with_options(**values: Any) -> None:
            options = parse_crawl_options(**{name: values.pop(name) for name in flags})
            command(**values, options=options)

        parameters = [parameter for parameter in signature(command).parameters.values() if parameter.name != "options"]
        parameters += [_build_parameter(name, spec) for name, spec in flags.items()]
        call_with_options.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
        return call_with_options

    return decorate


def _build_parameter(name: str, spec: OptionSpec) -> Parameter:
    option = Option("--" + name.replace("_", "-"), metavar=spec.metavar or None, help=_format_help(spec))
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[_get_type(spec) | None, option])


def _get_type(spec: OptionSpec) -> Any:
    if isinstance(spec.default, int):
        return type(spec.default)
    item_type: Any = Path if spec.metavar == "FILE" else str
    return list[item_type] if isinstance(spec.default, tuple) else item_type


def _format_help(spec: OptionSpec) -> str:
    if isinstance(spec.default, tuple):
        return f"{spec.help} Repeatable."
    if not spec.default:
        return spec.help
    return f"{spec.help} Default: {format_duration(spec.default) if spec.is_duration else spec.default}."
