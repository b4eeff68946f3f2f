"""A taxonomy written in YAML. It is read as a tree of nodes, so every value stays text and has a line number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from classifier.errors import ClassifierError
from classifier.taxonomy.topics import FIELDS, Topic, build_category_id, identify_field, parse_weight, split_list
from classifier.taxonomy.tree import Category

MAX_FILE_SIZE = 2 * 2**20
SCHEMES = ("curlie", "iab", "clc")  # other taxonomies that a category can be mapped to

_LANGUAGE = re.compile(r"[a-z]{2,3}([-_]\w+)?", re.IGNORECASE)


def read_yaml(path: Path) -> Iterator[Topic]:
    """Read a file of categories: a mapping or a list, bare or under one key such as `categories`."""
    root, reader = _parse_file(path), _YamlReader(str(path))
    if isinstance(root, MappingNode) and len(root.value) == 1:
        [(key, value)] = reader.read_entries(root)
        root = value if identify_field(key.value) == "children" or key.value.lower() in ("taxonomy", "topics") else root
    return reader.read_topics(root, "")


def read_yaml_directory(directory: Path) -> Iterator[Topic]:
    """Read a directory with one file for each top-level category, named after the category's id."""
    for path in sorted(directory.glob("*.yaml")):
        root = _parse_file(path)
        yield from _YamlReader(str(path)).read_topic("", path.stem, root, root)


def _parse_file(path: Path) -> Node:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_SIZE + 1)
        if len(data) > MAX_FILE_SIZE:
            raise ClassifierError(f"{path} is larger than the {MAX_FILE_SIZE >> 20} MiB limit for a taxonomy.")
        return yaml.compose(data, yaml.SafeLoader) or SequenceNode("", [])
    except OSError as error:
        raise ClassifierError(f"Cannot read the taxonomy {path}: {error.strerror}.") from error
    except yaml.reader.ReaderError as error:
        raise ClassifierError(f"{path} is not text in UTF-8; save it in that encoding.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = "indent with spaces, not tabs" if r"'\t'" in str(error.problem) else error.problem
        raise ClassifierError(f"{path}:{line}: this is not valid YAML: {cause}.") from error
    except RecursionError as error:
        raise ClassifierError(f"{path} is nested too deeply for a taxonomy.") from error


@dataclass(frozen=True)
class _YamlReader:
    name: str

    def read_topics(self, node: Node, parent: str) -> Iterator[Topic]:
        """Yield the categories of a mapping by name, or of a list of names, records or such mappings."""
        for item in node.value if isinstance(node, SequenceNode) else [node]:
            if not isinstance(item, MappingNode):
                names = [self.read_text(item)] if item is not node else split_list(self.read_text(item))
                origin = self.format_origin(item)
                yield from (
                    Topic(Category(build_category_id(parent, name, origin)), origin, raw_path=name) for name in names
                )
            elif item is not node and self.is_record(item):
                fields = self.read_fields(item)
                name = next(iter(self.read_by_language(fields.get("id") or fields.get("name")).values()), None)
                yield from self.read_topic(parent, self.read_text(name), item, item)
            else:
                for key, value in self.read_entries(item):
                    yield from self.read_topic(parent, key.value, value, key)

    def read_topic(self, parent: str, name: str, body: Node, start: Node) -> Iterator[Topic]:
        """Yield a category and its descendants. `body` is a record, a mapping of children, or a keyword list."""
        if not isinstance(body, MappingNode):
            fields = {"keywords": body}
        else:
            fields = self.read_fields(body) if self.is_record(body) else {"children": body}
        origin = self.format_origin(start)
        path = build_category_id(parent, f"{self.read_text(fields.get('parent'))}/{name}", origin)
        keywords = {
            language: self.read_phrases(node)
            for language, node in self.read_by_language(fields.get("keywords")).items()
        }
        exclude = [
            phrase
            for node in self.read_by_language(fields.get("exclude")).values()
            for phrase in self.read_phrases(node)
        ]
        inherit = self.read_phrases(fields.get("inherit"))
        weight = parse_weight(self.read_text(fields.get("weight")), origin)
        yield Topic(self.read_category(path, fields), origin, keywords, exclude, inherit, weight, raw_path=name)
        if "children" in fields:
            yield from self.read_topics(fields["children"], path)

    def read_category(self, path: str, fields: dict[str, Node]) -> Category:
        names = {
            language or "en": self.read_text(node)
            for language, node in self.read_by_language(fields.get("name")).items()
        }
        mappings = {
            scheme: list(map(self.read_text, _get_items(fields[scheme]))) for scheme in SCHEMES if scheme in fields
        }
        return Category(path, {language: name for language, name in names.items() if name}, mappings)

    def is_record(self, node: MappingNode) -> bool:
        return any(identify_field(key.value) or _find_misspelled_field(key.value) for key, _ in self.read_entries(node))

    def read_fields(self, record: MappingNode) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for key, value in self.read_entries(record):
            name = key.value if key.value in SCHEMES else identify_field(key.value)
            if name is None:
                suggestion = _find_misspelled_field(key.value)
                hint = (
                    f"did you mean {suggestion}?" if suggestion else "use name, keywords, exclude, inherit or children."
                )
                raise ClassifierError(f"{self.format_origin(key)}: a category has no field {key.value!r}; {hint}")
            if name in fields:
                raise ClassifierError(f"{self.format_origin(key)}: the field {name} is repeated in this category.")
            fields[name] = value
        return fields

    def read_by_language(self, node: Node | None) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            return {"": node} if node else {}
        values: dict[str, Node] = {}
        for key, value in self.read_entries(node):
            if not _LANGUAGE.fullmatch(key.value) or key.value.lower() in values:
                raise ClassifierError(
                    f"{self.format_origin(key)}: expected a new language code, such as en, not {key.value!r}."
                )
            values[key.value.lower()] = value
        return values

    def read_phrases(self, node: Node | None) -> list[str]:
        return [phrase for item in _get_items(node) for phrase in split_list(self.read_text(item))]

    def read_entries(self, node: MappingNode) -> list[tuple[ScalarNode, Node]]:
        for key, _ in node.value:
            self.read_text(key)
        return node.value

    def read_text(self, node: Node | None) -> str:
        if node is None or node.tag.endswith(":null"):
            return ""
        if not isinstance(node, ScalarNode):
            raise ClassifierError(
                f"{self.format_origin(node)}: expected text, not a mapping or list; subcategories go under `children`."
            )
        return node.value.strip().encode(errors="replace").decode()  # an escape can produce a lone surrogate

    def format_origin(self, node: Node) -> str:
        return f"{self.name}:{node.start_mark.line + 1 if node.start_mark else 1}"


def _get_items(node: Node | None) -> list[Node | None]:
    return node.value if isinstance(node, SequenceNode) else [node]


def _find_misspelled_field(key: str) -> str | None:
    """Return the long field name that `key` misspells. Such a key would otherwise be read as a subcategory."""
    matches = get_close_matches(key.lower(), ("keywords", "exclude", "inherit"), 1, 0.8)
    return FIELDS[matches[0]] if matches else None
