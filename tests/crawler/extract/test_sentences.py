import pytest

from crawler.extract.sentences import is_paragraph, split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "港口开放了。/船来了！/你去吗？",
        "他说：“开放了。”/大家都很高兴!/真的",
        "بندر باز شد. /آیا می‌آیی؟ /بله",
        "Dr. Li paid 3.5 dollars. /It was threshold.",
        "The U.S. Navy and J. Smith use example.org, e.g. at sea. /Why? /Nobody knows!",
        'She said "Stop." /He did.',
        "1. Boil the water. /Then wait... and pour.",
    ],
)
def test_split_sentences_finds_boundaries(marked):
    assert split_sentences(marked.replace("/", "")) == [sentence.strip() for sentence in marked.split("/")]


def test_is_paragraph_weights_han_characters():
    assert is_paragraph("港口星期一重新开放。")
    assert not is_paragraph("Read more.")
