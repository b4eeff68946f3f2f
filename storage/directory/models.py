"""Storage of the directory's model, as opaque bytes."""

import hashlib
from collections.abc import Iterable
from mmap import mmap

from sqlalchemy import Connection, insert, select, update

from storage.directory.categories import install_categories
from storage.errors import StorageError
from storage.schema.records import CategoryRecord, ModelRecord
from storage.schema.tables import models


def compute_digest(content: bytes | mmap) -> str:
    return hashlib.sha256(content).hexdigest()


def load_model_record(connection: Connection) -> ModelRecord | None:
    statement = select(models.c.id, models.c.name, models.c.digest, models.c.tokenizer).order_by(models.c.id.desc())
    row = connection.execute(statement.limit(1)).first()
    return ModelRecord(*row) if row else None


def load_model_content(connection: Connection) -> bytes:
    content = connection.scalar(select(models.c.content).order_by(models.c.id.desc()).limit(1))
    if not content:
        raise StorageError("This directory has no model yet; `sitesort crawl URL` stores one.")
    return content


def install_model(
    connection: Connection, name: str, content: bytes | mmap, tokenizer: int, taxonomy: Iterable[CategoryRecord]
) -> int:
    """Store `content` as the directory's model and return its id. Every classified site becomes outdated."""
    connection.execute(update(models).values(content=b""))
    row = {"name": name, "digest": compute_digest(content), "tokenizer": tokenizer, "content": memoryview(content)}
    model_id = connection.execute(insert(models).returning(models.c.id), row).scalar_one()
    install_categories(connection, list(taxonomy))
    return model_id
