import pytest

from classifier.features.positions import Position
from crawler.extract import Status, extract_html, extract_text
from tests.crawler.extract.samples import CHINESE, FIRST, MENU, PERSIAN, SECOND, STORY, URL, html

SCRIPT = '<div id="root"></div><script src="/app.js"></script>'
ERROR_PAGES = {
    Status.PARKED: [
        ("example.org", "<h1>example.org</h1><p>This domain name may be for sale. Make an offer today.</p>"),
        ("Example.org is for sale | Names", STORY * 3),
        ("", "<p>This Web page is parked FREE, courtesy of a registrar.</p>"),
        (
            "Welcome to nginx!",
            "<p>If you see this page, the nginx web server is successfully installed and working.</p>",
        ),
        ("Account Suspended", "<p>Contact your hosting provider for more information.</p>"),
        ("Coming Soon", "<h1>Coming soon</h1>"),
        ("Acme | Coming soon", "<p>We are working on our new website. Stay tuned!</p>"),
        ("My blog", "<h2>Hello world!</h2><p>Welcome to WordPress. This is your first post. Edit or delete it.</p>"),
        ("我的博客", "<h2>世界，您好！</h2><p>欢迎使用 WordPress。这是您的第一篇文章。编辑或删除它。</p>"),
        ("Create Next App", "<p>Get started by editing app/page.tsx</p><p>Find in-depth information.</p>"),
        ("", '<script>window.onload=function(){window.location.href="/lander"}</script>'),
        ("", "<p>您访问的域名example.org正在出售中，欢迎询价。</p>"),
        ("", "<p>此網域可供出售，歡迎來信洽詢。</p>"),
        ("", "<p>اين دامنه به فروش مي‌رسد. با ما تماس بگیرید.</p>"),
        ("", "<p>Diese Domain steht zum Verkauf!</p>"),
        ("", "<p>Ce nom de domaine est à vendre.</p>"),
        ("Inquire", "<h1>example.org is up for sale!</h1><p>Fill in the form to get a price.</p>"),
        ("example.org", f"<h1>example.org</h1><p>This domain is for sale!</p>{STORY * 3}"),
        ("example.org", "<h1>example.org</h1><h2>Related searches</h2><a href=/a>Cheap flights</a><p>Privacy</p>"),
        ("example.org", "<p>好域名，诚意出让！有意者请来信联系，支持第三方担保交易，当天即可办好过户手续。</p>"),
        ("دامنه", "<p>اعتبار این دامنه به پایان رسیده است.</p>"),
        ("Domain", "<p>Diese Internetadresse ist käuflich zu erwerben.</p>"),
    ],
    Status.NOT_FOUND: [
        ("Page not found - Coast Gazette", f"{MENU * 40}<p>Try a search.</p>"),
        ("Coast Gazette", f"{MENU}<h1>404</h1><p>That went wrong.</p>"),
        ("Coast Gazette", f"{MENU}<h1>Oops!</h1><p>We couldn’t find the page you asked for.</p>"),
        ("海岸网", "<p>抱歉，您访问的页面不存在或已被删除。</p>"),
        ("海岸網", "<p>很抱歉，找不到您要的網頁。</p>"),
        ("خبر ساحل", "<p>صفحه‌ی مورد نظر شما پیدا نشد.</p>"),
        ("", "<p>Lo sentimos, la página que buscas no existe.</p>"),
        ("", "<h1>Страница не найдена</h1>"),
        ("Coast Gazette", f"{MENU}<p>The article you requested could not be located.</p>"),
        ("Coast Gazette", f"<h1>The article you requested could not be located</h1>{f'<p>{FIRST}</p>' * 5}"),
        ("论坛", "<p>抱歉，指定的主题不存在或正在被审核</p>"),
        ("خبر ساحل", "<p>خبر مورد نظر وجود ندارد.</p>"),
        ("Küste", "<p>Der gewünschte Artikel wurde leider nicht gefunden.</p>"),
    ],
    Status.BLOCKED: [
        ("Quay Brewery", "<h1>Welcome</h1><p>Are you 21 or older?</p><button>Yes</button><button>No</button>"),
        ("海岸酒庄", "<p>您是否已年满18周岁？</p>"),
        ("Log in | Acme", "<p>Use your Acme ID to see orders and invoices.</p><input type=email>"),
        ("Acme", "<form><p>Username<input></p><p>Password<input type=password></p><p>Forgot password?</p></form>"),
        ("سامانه", "<h1>ورود</h1><p>نام کاربری<input></p><p>رمز عبور<input type=password></p>"),
        ("Security check", "<p>Please wait while your browser is tested.</p>"),
        ("Just a moment...", "<noscript>Enable JavaScript and cookies to continue</noscript><script></script>"),
        ("Attention Required! | Cloudflare", f"<h1>Sorry, you have been blocked</h1>{STORY * 3}"),
        ("Access Denied", "<p>You don't have permission to access this server. Reference #18.2d</p>"),
        ("", '<iframe src="/_Incapsula_Resource?CWUDNSAI=9"></iframe>'),
        ("example.org", '<script src="//ct.captcha-delivery.com/c.js"></script>'),
        ("Gazette", "<p>Please verify that you are a human to go on.</p>"),
        (
            "Gazette",
            "<p>We and our partners use cookies to keep personal data on this very device.<p>Accept all",
        ),
        ("", "<p>请完成下方验证后继续访问</p>"),
        ("", "<p>請確認您不是機器人</p>"),
        ("", "<p>لطفا تایید کنید که ربات نیستید.</p>"),
        ("", "<p>Bitte bestätigen Sie, dass Sie kein Roboter sind.</p>"),
        ("Gazette", "<h1>Hold on</h1><p>We need to make sure you are a real person.</p>"),
        ("提示", "<p>您的IP已被限制访问，如有疑问请联系管理员。</p>"),
        ("امنیت", "<p>تعداد درخواست‌های شما بیش از حد مجاز است.</p>"),
        ("Küste", "<p>Ihre Anfrage wurde aus Sicherheitsgründen blockiert.</p>"),
    ],
    Status.ERROR: [("Database Error", "<h1>Error establishing a database connection</h1>")],
    Status.NEEDS_JAVASCRIPT: [
        ("React App", f"<noscript>You need to enable JavaScript to run this app.</noscript>{SCRIPT}"),
        ("React App", f'<meta name="description" content="Web site created using create-react-app">{SCRIPT}'),
        ("Forum", f"<form hidden><input type=password></form>{SCRIPT}"),
        ("Acme", f"<p>Loading…</p>{SCRIPT}"),
        ("平台", f"<p>正在加载中，请稍后...</p>{SCRIPT}"),
        ("", f"<noscript>请启用 JavaScript 后继续。</noscript>{SCRIPT}"),
        ("", f"<noscript>لطفا جاوا اسکریپت را فعال کنید.</noscript>{SCRIPT}"),
    ],
    Status.EMPTY: [("", ""), ("Untitled Document", '<img src="a.gif">')],
}
CASES = [(status, title, body) for status, pages in ERROR_PAGES.items() for title, body in pages]
CASE_IDS = [f"{status}-{index}" for index, (status, _, _) in enumerate(CASES)]


@pytest.mark.parametrize(("status", "title", "body"), CASES, ids=CASE_IDS)
def test_error_page_gets_matching_status(status, title, body):
    page = extract_html(html(body, title), URL)
    assert page.status is status
    assert page.reason


@pytest.mark.parametrize(("status", "title", "body"), CASES, ids=CASE_IDS)
def test_long_page_with_error_phrases_is_ok(status, title, body):
    page = extract_html(html(f"<h1>Harbour reopens</h1>{STORY * 3}{body}", "Harbour reopens"), URL)
    assert (page.status, page.reason) == (Status.OK, "")


@pytest.mark.parametrize(
    ("title", "head", "body"),
    [
        ("Fresh pasta recipes from Bologna", "", SCRIPT),
        ("足球比分直播与转会新闻", "", SCRIPT),
        ("Acme", '<meta name="description" content="Hammers and nails, delivered">', SCRIPT),
        ("Acme", "", f"<noscript>Hammers and nails, delivered</noscript>{SCRIPT}"),
        ("Tides", "", ""),
        ("example.org", "", "<p>Example.org is a family store with boots and coats for sale.</p>"),
        ("Bookshop", "", "<p>Looking for books that cannot be found elsewhere? We stock first editions.</p>"),
        ("Contact", "", "<p>We bake bread each morning.</p><form><label>I am not a robot</label></form>"),
        ("Lost dog", "", "<h1>Lost dog not found yet</h1><p>Our beagle went missing near the park.</p>"),
        ("Names", "", "<p>When a domain has expired, anyone can register it.</p>"),
        ("建站公司", "", "<h1>企业网站建设中心</h1><p>我们为企业提供网站设计和搜索优化。</p>"),
        ("فروش زمین", "", "<p>زمین کشاورزی در دامنه کوه البرز به فروش می‌رسد.</p>"),
        ("Coming Soon | Harbour Cinema", "", STORY),
        ("Coming soon | Rex Cinema", "", "<h1>Coming soon</h1><p>The Long Tide opens on Friday. Tickets cost £8.</p>"),
        ("Rose Cottage | For sale", "", "<h1>For sale</h1><p>Two bedrooms and a garden, near the quay.</p>"),
        ("Security check | Acme Alarms", "", "<h1>Security check</h1><p>We test your locks and alarms for free.</p>"),
        ("Maintenance | Quay Boats", "", "<p>We scrub hulls, service engines and mend sails.</p>"),
        ("敬请期待 - 海岸影城", "", "<p>《长潮》本周五在本影城首映，票价三十元。</p>"),
        ("Access denied | Film review", "", "<p>A tense thriller about a locksmith, with fine acting.</p>"),
        ("Rowing club", "", f"<p>{FIRST}</p><form>Members<input type=password></form>"),
        ("Quay Bar", "", "<p>Live folk music and local ales every night. Guests must be over 18.</p>"),
        ("Boats for sale", "", "<p>This boat is for sale. So is that one.</p>"),
        ("Room 404", "", f"<p>{FIRST}</p>"),
        ("How to fix a page not found error on your own server", "", STORY),
        (
            "Harbour Cafe",
            "",
            '<p>Crab sandwiches daily.</p><div class="cookies">We use cookies. Accept cookies to continue.</div>',
        ),
        (
            "Bakery",
            "",
            "<p>Our cookies are baked every morning with butter, oats and dark chocolate from the market.</p>",
        ),
        ("港口新闻", "", f"<p>{CHINESE}</p><p>{CHINESE}</p><p>旧的页面不存在了。</p>"),
        ("خبر بندر", "", f"<p>{PERSIAN}</p>"),
        ("Harbour", "", f"<p>{FIRST}</p><p>{SECOND}</p><p>Tick the box to show that you are not a robot.</p>"),
        ("Harbour", '<meta name="robots" content="max-image-preview: none">', STORY),
        ("Harbour", '<meta name="otherbot" content="noindex">', STORY),
    ],
)
def test_short_informative_page_is_ok(title, head, body):
    assert extract_html(html(body, title, head), URL, crawled=True).status is Status.OK


@pytest.mark.parametrize("rule", ["noindex", "NOINDEX,follow", "none"])
def test_noindex_denies_only_crawled_page(rule):
    markup = html(STORY, head=f'<meta name="robots" content="all"><meta name="Robots" content="{rule}">')
    assert extract_html(markup).status is Status.OK
    page = extract_html(markup, crawled=True)
    assert (page.status, page.positions[Position.FIRST_PARAGRAPH]) == (Status.DENIED, FIRST)


def test_text_record_gets_error_status():
    assert extract_text("Buy this domain today.", "example.org").status is Status.PARKED
