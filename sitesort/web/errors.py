"""Errors that become HTTP responses."""

from typing import Any


class HttpError(Exception):
    """An error response. `message_key` names its message in the locale files; `values` fill the placeholders."""

    def __init__(self, status: int, message_key: str, **values: Any) -> None:
        super().__init__(message_key)
        self.status, self.message_key, self.values = status, message_key, values
        self.headers: dict[str, str] = {"WWW-Authenticate": "Bearer"} if status == 401 else {}


class FormAuthorizationError(HttpError):
    """A form from one of this server's pages arrived after its session ended. `fields` are its names and values."""

    def __init__(self, fields: list[tuple[str, str]]) -> None:
        super().__init__(403, "session_ended")
        self.fields = fields
