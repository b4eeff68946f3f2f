"""Classify web pages, and maintain a directory of sites.

`__init__.pyi` lists the public names. Each is imported on first use, which keeps start-up short.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
