"""Connects the settings loader to Typer: an option without a flag comes from its variable or from sitesort.toml."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from typer import BadParameter, Context
from typer.core import TyperCommand, TyperGroup, TyperOption

from crawler.config.loader import load_settings


@dataclass(frozen=True)
class TyperSchema:
    """The CommandSchema of a Typer command. Subcommands are loaded only when their keys are needed."""

    command: Any

    def get_subcommand_names(self) -> list[str]:
        return self.command.list_commands(Context(self.command)) if isinstance(self.command, TyperGroup) else []

    def get_subcommand(self, name: str) -> "TyperSchema":
        return TyperSchema(self.command.get_command(Context(self.command), name))

    def iter_keys(self) -> Iterator[str]:
        yield from _get_options_by_key(self.command)
        for name in self.get_subcommand_names():
            yield from self.get_subcommand(name).iter_keys()


class CommandWithSettings(TyperCommand):
    """Passes the settings to Typer as defaults, so that they are validated like flags."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = _get_options_by_key(self)
        settings = load_settings(options, _get_command_path(ctx), TyperSchema(ctx.find_root().command))
        sources = {options[key].name: setting.source for key, setting in settings.items()}
        ctx.default_map = {
            options[key].name: [each.value] if options[key].multiple and isinstance(each.value, str) else each.value
            for key, each in settings.items()
        }
        try:
            return super().parse_args(ctx, args)
        except BadParameter as error:
            if error.param and (name := error.param.name) in sources and not is_from_command_line(ctx, str(name)):
                error.param_hint = sources[name]
            raise


def is_from_command_line(context: Any, parameter: str) -> bool:
    source = context.get_parameter_source(parameter)
    return source is not None and source.name == "COMMANDLINE"


def _get_options_by_key(command: Any) -> dict[str, TyperOption]:
    options = (parameter for parameter in command.params if isinstance(parameter, TyperOption))
    return {max(option.opts, key=len).lstrip("-"): option for option in options}


def _get_command_path(context: Any) -> list[str]:
    return [*_get_command_path(context.parent), context.info_name] if context.parent else []
