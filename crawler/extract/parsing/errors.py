"""Errors for input that cannot be parsed."""


class UnreadableContentError(Exception):
    """The input was rejected before any text was extracted. The message is the reason shown to the user."""


class ContentTooLargeError(UnreadableContentError):
    """The input exceeds a limit in `limits`."""


class BinaryContentError(UnreadableContentError):
    """The input is a binary file."""
