import pytest

from crawler.inputs.content_type import ContentType, detect_content_type


@pytest.mark.parametrize(
    "text",
    [
        "今天股市大幅上涨。银行和基金板块领涨",
        "今天股市大幅上涨.银行和基金板块领涨",
        "我们的业务遍布全球。中国",
        "苹果发布了新款手机。iPhone",
        "我们正在学习ASP.NET",
        "今日は晴れです。明日は雨",
        "بازار.سهام",
        "Node.js",
        "Hello.There",
        "https://a.example/ has the football results",
        "https://a.example/上有比赛结果，欢迎访问",
        "Load the <script> tag late, and the page renders sooner.",
        "<script> tags block rendering, so load them late.",
        "<title> is the element that names a page.",
        "<html> is the root element, and <style> holds the rules.",
        "A page starts so:\n<!DOCTYPE html>\n<html><title>Example</title></html>\nThe rest is up to you.",
        "Close it with </p>, or write <br> instead.",
        "Embed it with <script>run()</script>",
        "If a < b and b > c",
    ],
)
def test_prose_is_text(text):
    assert detect_content_type(text) is ContentType.TEXT


@pytest.mark.parametrize(
    "text",
    ["https://a.example/x?y=1", " example.org\n", "www。example。com", "例子.中国", "münchen.de/a", "10.0.0.1:81"],
)
def test_single_url_is_url(text):
    assert detect_content_type(text) is ContentType.URL


@pytest.mark.parametrize(
    "text",
    [
        "<!DOCTYPE html><html><script>truncated(",
        "HTTP/1.1 200 OK\r\nServer: x\r\n\r\n<html>\n<p>Text",
        "Warning: headers already sent\nin index.php\n<html><body>Text</body></html>\n<!-- cached -->",
        "<title>Tea</title><p>Warm the pot.",
        "<p>Warm the pot.",
        "<script>run()</script><div>Text</div>",
        "Welcome to <b>Rovers</b><p>Fixtures</p>",
    ],
)
def test_markup_is_html(text):
    assert detect_content_type(text) is ContentType.HTML
