from storage.search.index import build_index_entry, read_index_entries, write_index_entries
from storage.search.ranking import ParsedQuery, rank_matches
from tests.support.directories import DirectoryBuilder


def find_ids(connection, *terms):
    return rank_matches(connection, ParsedQuery([[term] for term in terms], "^"), 10, lambda site_id, group_id: [])


def test_copied_entries_keep_their_fields(location, tmp_path):
    source, target = DirectoryBuilder(location), DirectoryBuilder(str(tmp_path / "other.db"))
    in_body = source.add("a.example", "Notes", {"games": 0.9}, texts=["Chess 象棋"])
    in_title = source.add("b.example", "Chess 象棋", {"games": 0.9})
    for host in ("a.example", "b.example"):
        target.add(host, "Something else", {"games": 0.9})
    with source.database.open_connection() as reader, target.database.begin_transaction() as writer:
        write_index_entries(writer, dict(read_index_entries(reader)))
        assert find_ids(writer, "chess", "象棋") == [in_title.id, in_body.id]
        assert find_ids(writer, "something") == []


def test_oversized_entry_is_truncated(location):
    builder = DirectoryBuilder(location)
    site = builder.add("a.example", "", {"games": 0.9})
    terms = ["x" * 5000, *(f"واژه{number}" for number in range(70_000))]
    with builder.database.begin_transaction() as connection:
        entry = build_index_entry(title=["chess", *terms], description=terms[1000:], keywords=terms[5000:], body=terms)
        write_index_entries(connection, {site.id: entry})
        assert find_ids(connection, "chess", "x" * 5000, "واژه50000") == [site.id]
