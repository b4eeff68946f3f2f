"""Exceptions raised by the storage layer."""


class StorageError(RuntimeError):
    """A database error or an invalid storage request. The message is one sentence for the user."""


class DatabaseUnavailableError(StorageError):
    """The database server is unreachable. A retry may succeed."""


class DatabaseBusyError(StorageError):
    """Another process holds the run lock of the directory."""
