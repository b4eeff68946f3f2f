"""Loading and replacing the model that is stored in a directory."""

from dataclasses import replace
from pathlib import Path

from classifier.model import Model
from classifier.modelfile import BUILT_IN_MODELS, ModelBytes, deserialize_model, read_model_bytes, serialize_model
from classifier.text.tokenizer import TOKENIZER_VERSION
from crawler.config.options import DEFAULT_MODEL, Threshold
from crawler.errors import InputError
from storage.database import Connection, Database
from storage.directory.models import compute_digest, install_model, load_model_content, load_model_record
from storage.directory.settings import load_setting, save_setting
from storage.queue.due import has_classified_sites
from storage.schema.records import CategoryRecord, ModelRecord

THRESHOLD_SETTING = "threshold"

ModelSource = Model | str | Path


class DirectoryModel:
    """Caches the directory's model, and reloads it after it has been replaced."""

    def __init__(self, database: Database | None = None) -> None:
        self._database = database
        self._loaded: tuple[int | None, Model] | None = None

    def get(self) -> Model:
        """Like `load`, on a new connection to the `database` that was passed to the constructor."""
        assert self._database is not None
        with self._database.open_connection() as connection:
            return self.load(connection)

    def load(self, connection: Connection, model_id: int | None = None) -> Model:
        """Return the model with the directory's threshold. If `model_id` is the cached one, no query is sent."""
        if self._loaded and model_id and self._loaded[0] == model_id:
            return self._loaded[1]
        record = load_model_record(connection)
        current_id = record.id if record else None
        if not self._loaded or self._loaded[0] != current_id:
            model, threshold = deserialize_model(_load_stored_content(connection, record)), load_threshold(connection)
            self._loaded = current_id, model if threshold is None else replace(model, threshold=threshold)
        return self._loaded[1]


def load_threshold(connection: Connection) -> float | None:
    """Return the directory's threshold λ, or None if it uses its model's default."""
    threshold: float | None = load_setting(connection, THRESHOLD_SETTING)
    return threshold


def ensure_model(database: Database, source: ModelSource | None, threshold: Threshold | None = None) -> int:
    """Return the id of the model for a crawl, installing `source` if the directory has no classified site yet.

    `threshold` is as for `change_model`. Raises `InputError` if `source` differs from the model that the directory's
    sites were classified with.
    """
    with database.open_connection() as connection:
        current, is_used = load_model_record(connection), has_classified_sites(connection)
        is_threshold_current = _resolve_threshold(connection, threshold) == load_threshold(connection)
    # A built-in name refers to the stored copy, so that an upgrade neither breaks a cron job nor moves any site.
    is_stored_built_in = current is not None and source in BUILT_IN_MODELS and source == current.name
    if current and (
        source is None or is_stored_built_in or compute_digest(_read_model_content(source)) == current.digest
    ):
        if current.tokenizer == TOKENIZER_VERSION and is_threshold_current:
            return current.id
        with database.open_connection() as connection:
            content = load_model_content(connection)
        return _install_model_content(database, current.name, content, threshold)
    if current and is_used:
        raise InputError(
            f"This directory is classified with another model ({current.name}); "
            "change it with `sitesort reclassify --model`, or crawl into another --db."
        )
    return change_model(database, source or DEFAULT_MODEL, threshold)


def change_model(database: Database, source: ModelSource, threshold: Threshold | None = None) -> int:
    """Make `source` the directory's model, and return its id. After any change the next run reclassifies every site.

    A `threshold` of None keeps the stored one, and "default" clears it.
    """
    name = source.name if isinstance(source, Model) else Path(source).name
    return _install_model_content(database, name, _read_model_content(source), threshold)


def _resolve_threshold(connection: Connection, threshold: Threshold | None) -> float | None:
    if threshold is None:
        return load_threshold(connection)
    if threshold == "default":
        return None
    if isinstance(threshold, str) or not 0 <= threshold <= 1:
        raise InputError(f"The threshold must be between 0 and 1, or `default`, not {threshold}.")
    return threshold


def _load_stored_content(connection: Connection, record: ModelRecord | None) -> ModelBytes:
    """An identical installed model is faster to read than the database's copy, and is shared between processes."""
    if record and record.name in BUILT_IN_MODELS:
        content = read_model_bytes(record.name)
        if compute_digest(content) == record.digest:
            return content
    return load_model_content(connection)


def _read_model_content(source: ModelSource) -> ModelBytes:
    return serialize_model(source) if isinstance(source, Model) else read_model_bytes(source)


def _install_model_content(database: Database, name: str, content: ModelBytes, threshold: Threshold | None) -> int:
    taxonomy = deserialize_model(content).taxonomy
    records = [CategoryRecord(each.id, each.get_name(), each.names, each.mappings) for each in taxonomy.categories]
    with database.begin_transaction() as connection:
        current = load_model_record(connection)
        new_threshold = _resolve_threshold(connection, threshold)
        state = current and (current.digest, current.tokenizer, load_threshold(connection))
        if current and state == (compute_digest(content), TOKENIZER_VERSION, new_threshold):
            return current.id
        save_setting(connection, THRESHOLD_SETTING, new_threshold)
        return install_model(connection, name, content, TOKENIZER_VERSION, records)
