"""Public names defined in the inner packages. The lazy loader resolves only modules of `sitesort`."""

from classifier.errors import ClassifierError
from classifier.model import Model
from classifier.modelfile import save_model
from crawler.errors import InputError
from crawler.inputs.seeds.seed import Seed
from storage.errors import StorageError

__all__ = ["ClassifierError", "InputError", "Model", "Seed", "StorageError", "save_model"]
