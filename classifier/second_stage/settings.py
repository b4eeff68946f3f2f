"""The encoder and its input limits. The topic head must be fitted and applied with the same values."""

ENCODER_NAME = "ibm-granite/granite-embedding-107m-multilingual"
MAX_TOKEN_COUNT = 160
MAX_TEXT_LENGTH = 1000  # characters
