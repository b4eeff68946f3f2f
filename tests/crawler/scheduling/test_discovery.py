import random

from tests.support.crawls import DirectorySnapshot, run_crawl
from tests.support.loopback import TOPIC_TEXTS, build_page


def test_focus_doubles_the_on_topic_sites_per_request(web, tmp_path):
    """A fifth of the sites are about food. Each has a page on another topic, and a page mostly links to its own."""
    rng = random.Random(1)
    topics = {web.site(): "food" if number % 5 == 0 else rng.choice(["sports", "health"]) for number in range(150)}
    by_topic = {topic: [site.url for site in topics if topics[site] == topic] for topic in TOPIC_TEXTS}

    def choose_links(topic):
        return [rng.choice(by_topic[topic] if rng.random() < 0.8 else by_topic["sports"]) for _ in range(4)]

    for site, topic in topics.items():
        other_topic = rng.choice([other for other in TOPIC_TEXTS if other != topic])
        site.routes = {
            "/": build_page("Home", topic, ["/more", "/other", *choose_links(topic)]),
            "/more": build_page("More", topic),
            "/other": build_page("Other", other_topic, choose_links(other_topic)),
        }

    def measure_harvest_rate(name, **options):
        summary = run_crawl(tmp_path / name, *web.sites[:5], max_sites=30, **options)
        sites = DirectorySnapshot(tmp_path / name).sites
        assert len(sites) <= 30
        return sum(site.url in by_topic["food"] for site in sites[5:]) / summary.pages

    assert measure_harvest_rate("focused", focus="food") >= 2 * measure_harvest_rate("plain", discover=True) > 0


def test_discovery_adds_the_most_linked_allowed_site(web, tmp_path):
    rare, popular, blocked = web.site(), web.site(), web.site()
    first = web.site({"/": build_page("First", links=[rare.url, blocked.url, popular.url + "1.html"])})
    second = web.site({"/": build_page("Second", links=[blocked.url, popular.url])})
    run_crawl(tmp_path / "db", first, second)
    run_crawl(tmp_path / "db", discover=True, max_sites=3, block_domain=blocked.host)
    assert [site.url for site in DirectorySnapshot(tmp_path / "db").sites] == [first.url, second.url, popular.url]
    assert rare.log == blocked.log == []
