"""The content of a taxonomy file: categories with their keywords and excluded words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from classifier.errors import ClassifierError
from classifier.taxonomy.tree import SLASH_SUBSTITUTE, Category, Taxonomy, get_ancestor_ids, replace_bracketed_slashes

MAX_CATEGORY_COUNT = 2_000
MAX_DEPTH = 8
MAX_KEYWORD_COUNT = 200_000
MAX_PHRASE_LENGTH = 200

_LIST_SEPARATOR = re.compile(r"[,;|\n\t，；、،؛]")
_FIELD_ALIASES = {
    "id": "id code path slug",
    "name": "name names category title label topic class 名称 类别 分类 类目 نام دسته موضوع",
    "parent": "parent parentcategory parentid 上级 父类 والد",
    "keywords": "keywords keyword words terms include 关键词 关键字 کلیدواژه کلیدواژهها کلماتکلیدی",
    "exclude": "exclude excludes excluded exclusions excludewords excludedwords 排除 排除词 استثنا",
    "inherit": "inherit inherits inheritfrom inheritsfrom 继承",
    "weight": "weight",
    "children": "children subcategories subtopics categories",
    "note": "note notes description comment comments 备注 说明 توضیحات",
}
FIELDS = {alias: name for name, aliases in _FIELD_ALIASES.items() for alias in aliases.split()}


@dataclass(frozen=True)
class Topic:
    category: Category
    origin: str  # such as "topics.yaml:12"
    keywords: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by language, or under "" if none is given
    exclude: Sequence[str] = ()
    inherit: Sequence[str] = ()  # topics of the built-in `web` model
    weight: float = 1.0  # scales all the evidence for it and its descendants
    raw_path: str = ""  # the id or name as written in the file; empty for an ancestor that a path only implies

    @property
    def id(self) -> str:
        return self.category.id

    @property
    def names(self) -> list[str]:
        """The phrases in its names: `Arts/Art_History` has `Art History`, and `Food & drink` has two."""
        names = self.category.names.values() or [self.category.get_name()]
        separators = f" and |[&/{SLASH_SUBSTITUTE}()（）]"
        return [phrase for name in names for phrase in split_list(re.sub(separators, ",", name.replace("_", " ")))]

    @property
    def phrases(self) -> list[str]:
        return list(
            dict.fromkeys(
                [*self.names, *(keyword for keyword_list in self.keywords.values() for keyword in keyword_list)]
            )
        )

    def add_names_as_keywords(self) -> "Topic":
        return replace(self, keywords={**self.keywords, "": [*self.names, *self.keywords.get("", ())]})


def identify_field(raw_value: str) -> str | None:
    """Return the field that a YAML key or column heading names, ignoring case and punctuation."""
    return FIELDS.get(re.sub(r"[\W_]", "", raw_value).casefold())


def split_list(text: str) -> list[str]:
    return [phrase for part in _LIST_SEPARATOR.split(text) if (phrase := " ".join(part.split()))]


def parse_weight(raw_value: str, origin: str) -> float:
    number = raw_value.replace(",", ".") or "1"
    if not (re.fullmatch(r"\d*\.?\d+", number) and 0.1 <= float(number) <= 10):
        raise ClassifierError(f"{origin}: a weight is a number from 0.1 to 10, not {raw_value!r}.")
    return float(number)


def build_category_id(parent: str, raw_value: str, origin: str) -> str:
    """Return the id of a child of `parent`. `raw_value` may be a path: `Science/Biology` or `Science > Biology`."""
    text = replace_bracketed_slashes(unicodedata.normalize("NFC", raw_value))
    segments = [" ".join(segment.split()) for segment in re.split("/| > ", text) if segment.strip()]
    if not segments:
        raise ClassifierError(f"{origin}: this category has no name.")
    if any(unicodedata.category(character) == "Cc" for character in "".join(segments)):
        raise ClassifierError(f"{origin}: the name {raw_value.strip('/')!r} contains a control character.")
    path = "/".join([parent, *segments] if parent else segments)
    if path.count("/") >= MAX_DEPTH:
        raise ClassifierError(f"{origin}: categories may be nested at most {MAX_DEPTH} deep.")
    return path


def complete_topics(topics: Iterable[Topic], source: str) -> list[Topic]:
    """Return the topics parents first, adding the ancestors that their paths imply. Ids are case-insensitive.

    Raises ClassifierError for a duplicate id, an exceeded limit, or fewer than two leaves.
    """
    tree: dict[str, Topic] = {}
    origins: dict[str, str] = {}
    keyword_count = 0
    for topic in topics:
        if first := origins.get(topic.id.casefold()):
            raise ClassifierError(f"{topic.origin}: the category {topic.id!r} is already defined at {first}.")
        origins[topic.id.casefold()] = topic.origin
        _insert_topic(topic, tree)
        keyword_count += _count_valid_keywords(topic)
        if len(tree) > MAX_CATEGORY_COUNT or keyword_count > MAX_KEYWORD_COUNT:
            limits = f"{MAX_CATEGORY_COUNT:,} categories and {MAX_KEYWORD_COUNT:,} keywords"
            raise ClassifierError(f"{topic.origin}: a taxonomy may have at most {limits}.")
    if len(build_taxonomy(tree.values()).leaves) < 2:
        raise ClassifierError(f"{source} needs at least two categories to choose between.")
    return list(tree.values())


def describe_ambiguous_paths(topics: Sequence[Topic]) -> str:
    """Return a warning about names such as `TCP/IP`, or "" if there are none. `topics` must be complete.

    Such a name has the syntax of a path, but the parent that it implies is not listed and has no other child.
    """
    implied_ids = {topic.id for topic in topics if not topic.raw_path}
    child_counts = Counter(topic.category.parent for topic in topics)
    ambiguous_topics = [
        topic
        for topic in topics
        if "/" in replace_bracketed_slashes(topic.raw_path).rpartition(" > ")[2].strip("/ ")
        and topic.category.parent in implied_ids
        and child_counts[topic.category.parent] == 1
    ]
    if not ambiguous_topics:
        return ""
    first, *others = ambiguous_topics
    parent, child = first.id.split("/")[-2:]
    return (
        f"{first.origin}: {first.raw_path!r} is read as the path {parent} > {child}"
        f"{f' (and {len(others):,} more likewise)' if others else ''}. "
        "If it is one category, give it an `id` without a slash and put this text in its `name`."
    )


def build_taxonomy(topics: Iterable[Topic]) -> Taxonomy:
    return Taxonomy(tuple(topic.category for topic in topics))


def _insert_topic(topic: Topic, tree: dict[str, Topic]) -> None:
    path = ""
    for ancestor_id in get_ancestor_ids(topic.id):
        category_id = f"{path}/{ancestor_id.rpartition('/')[2]}".lstrip("/")
        path = tree.setdefault(ancestor_id.casefold(), Topic(Category(category_id), topic.origin)).id
    tree[path.casefold()] = replace(topic, category=replace(topic.category, id=path))


def _count_valid_keywords(topic: Topic) -> int:
    phrases = [*topic.phrases, *topic.exclude]
    if long_phrase := next((phrase for phrase in phrases if len(phrase) > MAX_PHRASE_LENGTH), None):
        raise ClassifierError(
            f"{topic.origin}: {long_phrase[:30]!r}… is too long for a keyword; put commas between keywords."
        )
    return len(phrases)
