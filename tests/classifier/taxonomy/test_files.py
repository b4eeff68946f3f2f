import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.errors import ClassifierError
from classifier.taxonomy.table_file import TaxonomyTable, read_table
from classifier.taxonomy.topics import MAX_CATEGORY_COUNT, build_taxonomy, complete_topics, describe_ambiguous_paths
from classifier.taxonomy.yaml_file import MAX_FILE_SIZE, read_yaml

PETS = {"Pets": [], "Pets/Dogs": ["puppy", "dog lead"], "Cars": []}


def parse_yaml(directory, content):
    path = directory / "t.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return complete_topics(read_yaml(path), "t.yaml")


def parse_table(*lines):
    rows = [(number, line.split(",")) for number, line in enumerate(lines, 1)]
    return complete_topics(read_table(TaxonomyTable("t.csv", rows)), "t.csv")


def get_keywords(topics):
    return {topic.id: [word for words in topic.keywords.values() for word in words] for topic in topics}


@pytest.mark.parametrize(
    "content",
    [
        "Pets:\n  children:\n    Dogs:\n      keywords: [puppy, dog lead]\nCars:",
        "Pets:\n  Dogs: puppy, dog  lead\nCars: ~",
        "Pets/Dogs: [puppy, dog lead]\nCars: {}",
        "Pets > Dogs: puppy；dog lead\nCars:",
        "- Pets:\n    Dogs: {Keywords: {en: 'puppy, dog lead,'}}\n- Cars",
        "categories:\n- name: Pets\n  children:\n  - name: Dogs\n    keywords: |\n      puppy\n      dog lead\n- Cars",
        "- {name: Dogs, parent: Pets, keywords: [puppy, dog lead], description: any}\n- {id: Cars}",
        "\ufeffPets/Dogs: puppy, dog lead\r\nCars:\r\n",
        "Pets/Dogs: puppy, dog lead\nCars:".encode("utf-16"),
    ],
)
def test_read_yaml_accepts_layout_variants(tmp_path, content):
    assert get_keywords(parse_yaml(tmp_path, content)) == PETS


@pytest.mark.parametrize(
    "lines",
    [
        ["name,keywords", "Pets/Dogs,puppy; dog lead", "Cars,"],
        ["Our categories", "", " Key words ,Category,Notes", "puppy|dog lead,Pets > Dogs,any", ",Cars,", ",,"],
        ["name,keywords", "Pets/Dogs,puppy,dog lead", "name,keywords", "Cars"],
        ["category,keyword", "Pets/Dogs,puppy", "Cars,", "pets/dogs,dog lead"],
        ["name,parent,keyword 1,keyword 2", "Dogs,pets,puppy,dog lead", "Pets,,,", "Cars,,,"],
        ["No.,Topic,Words", "1,Pets/Dogs,puppy; dog lead", "2,Cars,"],
        ["Our categories", "Label,Terms", "Pets/Dogs,puppy; dog lead", "Cars,"],
        ["Owner,Name,Terms", "Ann,Pets/Dogs,puppy; dog lead", "Bo,Cars,"],
        ["类别,关键词", "Pets/Dogs,puppy、dog lead", "Cars,"],
        ["```", "Pets/Dogs,puppy,dog lead", "---,---", "Cars", "```"],
    ],
)
def test_read_table_accepts_layout_variants(lines):
    assert get_keywords(parse_table(*lines)) == PETS


@pytest.mark.parametrize(
    "lines",
    [
        ["Cars,engine", "Hiking,trail,path", "Pets,puppy", "Food,soup"],
        ["Programming,code,class", "Music,notes,label", "Pets,puppy"],
        ["Design", "Code", "Travel", "Food"],
    ],
)
def test_read_table_does_not_take_keyword_or_name_for_heading(lines):
    expected = {name: keywords for name, *keywords in (line.split(",") for line in lines)}
    assert get_keywords(parse_table(*lines)) == expected


def test_read_yaml_keeps_scalars_as_text(tmp_path):
    assert get_keywords(parse_yaml(tmp_path, "no: [on, 007, 1:30]\n2024:")) == {"no": ["on", "007", "1:30"], "2024": []}


@pytest.mark.parametrize("name", ["<b>Cycling</b>", "Networks (TCP/IP)", "网络（TCP/IP）"])
def test_slash_in_brackets_is_not_a_path_separator(tmp_path, name):
    for topics in (parse_yaml(tmp_path, f"- {name}\n- Cars"), parse_table(name, "Cars")):
        assert [topic.id for topic in topics] == [name.replace("/", "∕"), "Cars"]
        assert build_taxonomy(topics).find(name) == topics[0].category
        assert describe_ambiguous_paths(topics) == ""


@pytest.mark.parametrize(
    "content",
    ["- TCP/IP\n- Cars", "TCP/IP: packet\nCars:", "- name: TCP/IP\n- Cars", "- Networks > TCP/IP\n- Cars"],
)
def test_path_with_implied_parent_of_one_child_gets_warning(tmp_path, content):
    assert "TCP/IP' is read as the path TCP > IP. " in describe_ambiguous_paths(parse_yaml(tmp_path, content))


def test_ambiguous_paths_get_one_warning():
    warning = describe_ambiguous_paths(parse_table("Cars", "TCP/IP", "HIV/AIDS"))
    assert warning.startswith("t.csv:2: 'TCP/IP' is read as the path TCP > IP (and 1 more likewise).")


@pytest.mark.parametrize(
    "content",
    [
        "- Nature/Birds\n- nature/Mushrooms",
        "- Nature/Birds\n- Nature\n- Cars",
        "- Nature > Birds\n- Cars",
        "- {name: Birds, parent: Nature}\n- Cars",
        "tcp-ip: {name: TCP/IP}\nCars:",
    ],
)
def test_unambiguous_path_gets_no_warning(tmp_path, content):
    assert describe_ambiguous_paths(parse_yaml(tmp_path, content)) == ""


def test_read_table_keeps_id_with_name():
    first, _ = parse_table("id,name,weight", "dogs,Dog care,0.5", "cars,Cars,")
    assert (first.id, first.category.get_name(), first.weight) == ("dogs", "Dog care", 0.5)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "t.yaml needs at least two categories"),
        ("Pets/Dogs:", "needs at least two categories"),
        ("a:\nb:\nA:", r"t.yaml:3: the category 'A' is already defined at .*t.yaml:1"),
        ("a:\n  keywrods: x\nb:", "t.yaml:2: a category has no field 'keywrods'; did you mean keywords"),
        ("a:\n  keywords: x\n  colour: red\nb:", "t.yaml:3: a category has no field 'colour'"),
        ("a:\n  keywords: x\n  keywords: y\nb:", "t.yaml:3: the field keywords is repeated"),
        ("a:\n\tkeywords: x", "t.yaml:2: this is not valid YAML: indent with spaces"),
        ("a: [x\nb:", "this is not valid YAML"),
        ("a:\n  - b: c\nd:", "t.yaml:2: expected text, not a mapping"),
        ("a: {weight: heavy}\nb:", "t.yaml:1: a weight is a number"),
        ("- keywords: x\n- b", "t.yaml:1: this category has no name"),
        ("a: &a {children: {b: *a}}", "nested at most"),
        ("- " * 2000, "nested too deeply"),
        ("a: " + "word " * 50 + "\nb:", "too long for a keyword"),
        ("体育:\n财经:".encode("gbk"), "not text in UTF-8"),
        ("".join(f"- c{number}\n" for number in range(MAX_CATEGORY_COUNT + 1)), "at most 2,000 categories"),
        ("#" * (MAX_FILE_SIZE + 1), "larger than the 2 MiB"),
    ],
    ids=lambda value: value[:24],
)
def test_read_yaml_reports_error_line(tmp_path, content, message):
    with pytest.raises(ClassifierError, match=message):
        parse_yaml(tmp_path, content)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["name,keywords", "a,x", ",y"], "t.csv:3: this category has no name"),
        (["name,keywords,exclude", "a,x,y,z", "b"], "t.csv:2: there are more cells than headings"),
        (["name,parent", "a,b", "b,a"], "form a cycle"),
        (["a", "\x1b[32mb"], "t.csv:2: the name .* contains a control character"),
        (["name,keywords"], "needs at least two categories"),
    ],
)
def test_read_table_reports_error_line(lines, message):
    with pytest.raises(ClassifierError, match=message):
        parse_table(*lines)


def test_read_yaml_names_missing_file(tmp_path):
    with pytest.raises(ClassifierError, match=r"Cannot read the taxonomy .*none\.yaml"):
        read_yaml(tmp_path / "none.yaml")


YAML_TOKENS = [
    "a",
    "b/",
    ": ",
    "\n",
    "  ",
    "- ",
    "[",
    "]",
    "{",
    "}",
    ",",
    "name",
    "children",
    "keywords",
    "&x ",
    "*x",
    "? ",
    "~",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(YAML_TOKENS), max_size=16).map("".join))
def test_read_yaml_returns_tree_or_raises_classifier_error(tmp_path_factory, content):
    try:
        topics = parse_yaml(tmp_path_factory.getbasetemp(), content)
    except ClassifierError as error:
        assert "t.yaml" in str(error)
    else:
        assert {topic.category.parent for topic in topics} <= {None, *(topic.id for topic in topics)}
