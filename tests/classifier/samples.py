"""Small synthetic pages for the classifier's tests."""

import random

from classifier.features.positions import Position, Positions
from classifier.text.tokenizer import tokenize_page
from classifier.training.trainer import Example

TOPICS = {
    "science/biology": "cell gene protein enzyme species organism tissue evolve microscope experiment laboratory",
    "science/astronomy": "star planet galaxy orbit telescope comet nebula bright eclipse experiment laboratory",
    "sports": "goal team match coach league striker referee win stadium 足球 比赛 فوتبال",
    "food": "recipe bake flour oven butter sauce dinner delicious garlic 烹饪 美食 آشپزی",
}
FILLER = "the of and a in with for is people today new good very about time year 2024 many place home"


def make_page(url="", **texts):
    return tokenize_page(Positions(tuple(texts.get(position.name.lower(), "") for position in Position), url))


def make_text(words, rng, length=40):
    return " ".join(rng.choice((words if rng.random() < 0.4 else FILLER).split()) for _ in range(length))


def make_example(*labels, seed, site=""):
    rng, words = random.Random(f"{labels}{seed}"), " ".join(TOPICS[label] for label in labels)
    texts = {"title": make_text(words, rng, 4), "first_paragraph": make_text(words, rng, 12)}
    return Example(make_page(body=make_text(words, rng), **texts), labels, site)


def make_examples(count, start=0):
    return [make_example(label, seed=seed) for seed in range(start, start + count) for label in TOPICS]
