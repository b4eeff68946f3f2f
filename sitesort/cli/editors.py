"""`sitesort editor`."""

import sys
from typing import Annotated

from typer import Argument, Context, Option, Typer, prompt

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from sitesort.cli.options import Db, Format
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.cli.settings import CommandWithSettings
from sitesort.directory import accounts

EditorName = Annotated[str, Argument(metavar="NAME", help="The name that the editor signs in with.")]
PasswordFromStdin = Annotated[
    bool, Option("--password-stdin", help="Read the password from standard input instead of asking or generating it.")
]

editor = Typer(name="editor", help="Manage editor accounts.", rich_markup_mode=None)


@editor.callback(invoke_without_command=True)
def _require_subcommand(context: Context) -> None:
    if context.invoked_subcommand is None:
        context.fail("Specify a subcommand: add, list, remove, password or revoke.")


@editor.command("add", cls=CommandWithSettings)
def add_editor(name: EditorName, password_stdin: PasswordFromStdin = False, db: Db = DEFAULT_DB) -> None:
    """Create an account. In a terminal it asks for the password; otherwise it generates one and prints it."""
    password, is_generated = _read_password(password_stdin)
    row = accounts.add_editor(name, password, db)
    _report_password(f"Added the editor {row['name']}.", password, is_generated)


@editor.command("list", cls=CommandWithSettings)
def list_editors(db: Db = DEFAULT_DB, output_format: Format = OutputFormat.TABLE) -> None:
    """List the accounts, with the number of browsers that each is signed in on."""
    print_rows(accounts.list_editors(db), output_format, ("name", "created_at", "session_count"))


@editor.command("remove", cls=CommandWithSettings)
def remove_editor(name: EditorName, db: Db = DEFAULT_DB) -> None:
    """Delete an account and revoke its sessions. Its edits and their history stay."""
    accounts.remove_editor(name, db)
    print_warning(f"Removed the editor {name}.")


@editor.command("password", cls=CommandWithSettings)
def set_password(name: EditorName, password_stdin: PasswordFromStdin = False, db: Db = DEFAULT_DB) -> None:
    """Replace an account's password and revoke its sessions."""
    password, is_generated = _read_password(password_stdin)
    accounts.set_editor_password(name, password, db)
    _report_password(f"Changed the password of {name}.", password, is_generated)


@editor.command("revoke", cls=CommandWithSettings)
def revoke_sessions(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="The editor to sign out.")] = None,
    token_sessions: Annotated[
        bool, Option("--token-sessions", help="Sign out the browsers that signed in with the token.")
    ] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Sign an editor out of every browser."""
    if (name is not None) == token_sessions:
        raise InputError("Specify either an editor's name or --token-sessions.")
    print_warning(f"Sessions revoked: {accounts.revoke_sessions(name, db):,}.")


def _read_password(from_stdin: bool) -> tuple[str, bool]:
    """Return the password, and whether it was generated."""
    if from_stdin:
        return sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n"), False
    if sys.stdin.isatty():
        return prompt("Password", hide_input=True, confirmation_prompt=True, err=True), False
    return accounts.generate_password(), True


def _report_password(message: str, password: str, is_generated: bool) -> None:
    print_warning(f"{message} The generated password, shown only once:" if is_generated else message)
    if is_generated:
        print(password)
