from sitesort import suggest_site
from tests.support.directories import DirectoryBuilder


def test_submission_commands_decide_in_bulk(sitesort):
    DirectoryBuilder("sitesort.db")
    ids = [suggest_site(f"s{index}.example")["id"] for index in range(3)]
    assert sitesort("submission", "accept", *ids[:2]).code == 0
    sitesort("submission", "reject", *ids[1:]).assert_refused(f"No pending submission has the id {ids[1]}")
    assert [row["id"] for row in sitesort("submission", "list", "--format", "jsonl").rows] == ids[2:]
