"""Train a model on a few keywords, with no labelled pages."""

from pathlib import Path

import sitesort

Path("drinks.yaml").write_text(
    """
coffee: {keywords: [espresso, barista, roast, latte]}
tea: {keywords: [oolong, teapot, matcha, steep]}
""",
    encoding="utf-8",
)
model = sitesort.train(taxonomy="drinks.yaml")
print(sitesort.classify("Warm the teapot, then steep the oolong for a minute.", model).best_guess)
