"""Stored editor accounts."""

from dataclasses import asdict, dataclass, field
from datetime import datetime

from sqlalchemy import Connection, delete, select

from storage.database import build_upsert
from storage.schema.editors import editors


@dataclass(frozen=True, slots=True)
class Account:
    name_key: str
    name: str
    password_hash: str = field(repr=False)
    created_at: datetime


def save_account(connection: Connection, account: Account) -> None:
    connection.execute(build_upsert(connection, editors), asdict(account))


def find_account(connection: Connection, name_key: str) -> Account | None:
    row = connection.execute(select(editors).where(editors.c.name_key == name_key)).first()
    return Account(*row) if row else None


def load_accounts(connection: Connection) -> list[Account]:
    return [Account(*row) for row in connection.execute(select(editors).order_by(editors.c.name_key))]


def delete_account(connection: Connection, name_key: str) -> None:
    """Delete an account and, by cascade, its sessions."""
    connection.execute(delete(editors).where(editors.c.name_key == name_key))
