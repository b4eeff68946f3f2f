"""Synthetic pages and vectors with known labels."""

import random

import numpy as np
from scipy.sparse import csr_array

from classifier.features.positions import Position
from classifier.methods.learner import normalize_rows
from classifier.text.tokenizer import TokenizedPage
from classifier.training.trainer import Example

TOPICS = {
    "Science/Biology": "cell gene protein enzyme species tissue embryo virus",
    "Science/Physics": "quark photon gravity laser plasma neutron magnet boson",
    "Sports": "goal coach league referee stadium striker medal race",
    "Food": "soup bread garlic oven butter salad noodle pepper",
}
COMMON_WORDS = "today people place thing little great number water house group point world"


def make_page(text):
    return TokenizedPage(tuple(text if position is Position.BODY else "" for position in Position))


def make_examples(sizes, seed=0):
    """`sizes` gives the number of pages for a label, or for several joined by +."""
    rng, examples = random.Random(seed), []
    for joined, size in sizes.items():
        labels = tuple(joined.split("+"))
        for _ in range(size):
            words = [word for label in labels for word in rng.sample(TOPICS[label].split(), 7)]
            words += rng.sample(COMMON_WORDS.split(), 4)
            examples.append(Example(make_page(" ".join(rng.sample(words, len(words)))), labels))
    return examples


def make_noisy_vectors(count, seed, labels=4, terms=300, length=30, signal=0.25):
    """Terms follow Zipf's law, and each label favours a few: hard enough that no method is perfect."""
    rng = np.random.default_rng(seed)
    label_indices = np.arange(count) % labels
    common = 1 / np.arange(1, terms + 1)
    favoured = (np.arange(terms) % 20 == label_indices[:, None] + 10).astype(float)
    probabilities = (1 - signal) * common / common.sum() + signal * favoured / favoured.sum(axis=1, keepdims=True)
    weights = np.log1p(rng.multinomial(length, probabilities)) * np.log(2 + np.arange(terms))
    return normalize_rows(csr_array(weights.astype(np.float32))), np.eye(labels, dtype=bool)[label_indices]
