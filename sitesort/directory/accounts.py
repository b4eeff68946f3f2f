"""Editor accounts: names, Argon2id password hashes and session revocation."""

import secrets
import unicodedata
from dataclasses import replace
from functools import cache
from threading import BoundedSemaphore
from typing import Any

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from crawler.messages import CodedMessage
from storage.database import Connection, Database, Location
from storage.editors.accounts import Account, delete_account, find_account, load_accounts, save_account
from storage.editors.sessions import count_sessions, delete_sessions
from storage.schema.records import get_utc_now

MAX_NAME_LENGTH = 60
MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 1000

_ZERO_WIDTH_NON_JOINER = "\u200c"
# Persian is typed on both Arabic and Persian keyboards, with or without the non-joiner.
_NAME_VARIANTS = str.maketrans("يكى" + _ZERO_WIDTH_NON_JOINER, "یکی ")
_hasher = PasswordHasher()
_hashing_semaphore = BoundedSemaphore(2)  # each hash needs 64 MB


def add_editor(name: str, password: str, db: Location = DEFAULT_DB) -> dict[str, Any]:
    """Create an account and return its row. Raises InputError if the name is taken or either value is invalid."""
    with Database(db) as database, database.begin_transaction() as connection:
        return serialize_account(create_account(connection, name, password))


def list_editors(db: Location = DEFAULT_DB) -> list[dict[str, Any]]:
    """Return each account's `name`, `created_at` and `session_count`."""
    with Database(db) as database, database.open_connection() as connection:
        return load_account_rows(connection)


def remove_editor(name: str, db: Location = DEFAULT_DB) -> None:
    """Delete an account and its sessions. The name stays in the history of the sites that it edited."""
    with Database(db) as database, database.begin_transaction() as connection:
        delete_account(connection, resolve_account(connection, name).name_key)


def set_editor_password(name: str, password: str, db: Location = DEFAULT_DB) -> None:
    """Replace an account's password and revoke its sessions."""
    with Database(db) as database, database.begin_transaction() as connection:
        change_password(connection, name, password)


def revoke_sessions(name: str | None, db: Location = DEFAULT_DB) -> int:
    """Sign an editor out of every browser, or with None everyone who signed in with the token. Return the count."""
    with Database(db) as database, database.begin_transaction() as connection:
        return revoke_account_sessions(connection, name)


def create_account(connection: Connection, name: str, password: str) -> Account:
    name = " ".join(name.split())
    is_printable = name.replace(_ZERO_WIDTH_NON_JOINER, "").isprintable()
    if not (is_printable and any(map(str.isalnum, name)) and len(name) <= MAX_NAME_LENGTH):
        text = f"An editor's name needs a letter or digit, and at most {MAX_NAME_LENGTH} printable characters."
        raise InputError(CodedMessage(text, "invalid_editor_name", field="name", max_length=MAX_NAME_LENGTH))
    if existing := find_account(connection, normalize_name(name)):
        text = f"An editor named {existing.name!r} already exists."
        raise InputError(CodedMessage(text, "editor_exists", field="name", name=existing.name))
    account = Account(normalize_name(name), name, _hash_password(password), get_utc_now())
    save_account(connection, account)
    return account


def resolve_account(connection: Connection, name: str) -> Account:
    if account := find_account(connection, normalize_name(name)):
        return account
    raise InputError(CodedMessage(f"There is no editor named {name!r}.", "unknown_editor", name=name))


def change_password(connection: Connection, name: str, password: str) -> None:
    account = resolve_account(connection, name)
    save_account(connection, replace(account, password_hash=_hash_password(password)))
    delete_sessions(connection, account.name_key)


def revoke_account_sessions(connection: Connection, name: str | None) -> int:
    return delete_sessions(connection, None if name is None else resolve_account(connection, name).name_key)


def authenticate_editor(connection: Connection, name: str, password: str) -> Account | None:
    """Return the account if the password matches. An unknown name takes as long as a wrong password."""
    account = find_account(connection, normalize_name(name))
    password_hash = account.password_hash if account else _create_dummy_hash()
    try:
        with _hashing_semaphore:
            _hasher.verify(password_hash, _encode_password(password[: MAX_PASSWORD_LENGTH + 1]))
    except VerificationError:
        return None
    return account


def load_account_rows(connection: Connection) -> list[dict[str, Any]]:
    counts = count_sessions(connection)
    return [serialize_account(account, counts.get(account.name_key, 0)) for account in load_accounts(connection)]


def serialize_account(account: Account, session_count: int = 0) -> dict[str, Any]:
    created_at = account.created_at.isoformat(timespec="seconds")
    return {"name": account.name, "created_at": created_at, "session_count": session_count}


def normalize_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_NAME_VARIANTS).split())


def generate_password() -> str:
    return secrets.token_urlsafe(12)


def _hash_password(password: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        text = f"A password needs {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH:,} characters, not {len(password):,}."
        limits = {"min_length": MIN_PASSWORD_LENGTH, "max_length": MAX_PASSWORD_LENGTH}
        raise InputError(CodedMessage(text, "invalid_password_length", field="new_password", **limits))
    with _hashing_semaphore:
        return _hasher.hash(_encode_password(password))


def _encode_password(password: str) -> bytes:
    """Normalize first, because operating systems compose accented letters differently."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


@cache
def _create_dummy_hash() -> str:
    return _hash_password(generate_password())
