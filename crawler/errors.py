class InputError(ValueError):
    """An invalid file, URL or option from the user. The message is one sentence that names the cause."""
