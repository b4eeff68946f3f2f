"""The taxonomy files of the built-in models."""

from dataclasses import replace
from pathlib import Path

from classifier.builtin.iab import load_iab_mapping
from classifier.taxonomy.topics import Topic, complete_topics
from classifier.taxonomy.yaml_file import read_yaml_directory


def read_built_in_topics(name: str) -> list[Topic]:
    """Return the topics of `web` or `clc`, parents first. Those of `web` get their IAB names and ids."""
    topics = complete_topics(read_yaml_directory(Path(__file__).with_name(name)), name)
    return list(map(_add_iab_mappings, topics)) if name == "web" else topics


def _add_iab_mappings(topic: Topic) -> Topic:
    iab_category = load_iab_mapping()[topic.id]
    mappings = {**topic.category.mappings, "iab": [iab_category.name], "iab_id": [str(iab_category.id)]}
    return replace(topic, category=replace(topic.category, mappings=mappings))
