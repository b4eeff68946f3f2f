"""Write the directory fixtures of schema revision 0001.

Run it with the first release installed, from an empty working directory, with the PostgreSQL URL of an empty database:

    python write_directories.py OUTPUT_DIRECTORY POSTGRESQL_URL

It crawls loopback servers and writes `NAME.db.gz`, `NAME.sql.gz` (a PostgreSQL dump) and `NAME.json` (that release's
exports) for two directories. `edited` has edits, history, a merge and every site state. `reclassified` is the same
directory after `reclassify` to a taxonomy without `adult`.
"""

import gzip
import json
import sqlite3
import subprocess
import sys
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import psycopg

import sitesort

PORT = 18731
DATABASE = "directory.db"
TEXTS = {
    "sports": "The football striker beat the goalkeeper with a penalty in the league final, and the crowd sang.",
    "food": "This recipe bakes the dough with butter and flour. Simmer the sauce, chop the onions, serve the soup.",
    "adult": "Free porn videos and hardcore xxx sex movies with nude pornstars, erotic webcams and porn pictures.",
    "golf": "Golf players swing irons on fairways, then sink birdies using putters.",
    "law": "Lawyers argue cases before courts while judges weigh evidence under statutes.",
    "travel": "Hotels offer rooms near beaches for tourists booking flights abroad.",
    "health": "Doctors treat patients at clinics, prescribing medicine against symptoms.",
    "none": "We meet every first Tuesday inside our old hall; everybody is welcome to come along.",
}
TOPIC_LABELS = {
    "sports": "sports/football",
    "golf": "sports/golf",
    "food": "food/recipes",
    "adult": "adult/dating",
    "law": "law",
    "travel": "travel",
    "health": "health",
}
PLAIN_LABELS = {"sports": "Sport", "food": "Recipes", "adult": "Videos"}

routes = {}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        response = routes[self.server.server_address[0]].get(self.path, (404, {}))
        status, headers, body = (200, {}, response.encode()) if isinstance(response, str) else (*response, b"")
        self.send_response(status)
        for name, value in {"Content-Type": "text/html; charset=utf-8", "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def build_page(title, topic, *links):
    anchors = "".join(f'<a href="{link}">more</a>' for link in links)
    return f"<html lang=en><title>{title}</title><h1>{title}</h1><p>{title}. {TEXTS[topic]}</p>{anchors}"


def start_site(pages):
    host = f"127.0.9.{len(routes) + 1}"
    routes[host] = pages
    Thread(target=ThreadingHTTPServer((host, PORT), Handler).serve_forever, daemon=True).start()
    return f"http://{host}:{PORT}/"


def set_page(url, path, response):
    routes[url.split("/")[2].partition(":")[0]][path] = response


def run_crawl(*seeds, **options):
    sitesort.crawl(seeds, DATABASE, allow_private=True, delay=0, workers=1, force=True, **options)


def train_model(model_path, labels):
    """Train on labelled texts, which gives a far smaller model file than keywords do."""
    rows = [
        {"text": f"{TEXTS[topic]} {'again ' * copy}", "labels": [label]}
        for topic, label in labels.items()
        for copy in range(8)
    ]
    Path("pages.jsonl").write_text("\n".join(map(json.dumps, rows)))
    sitesort.save_model(sitesort.train(Path("pages.jsonl")), model_path)
    return model_path


def build_edited_directory():
    club = start_site({"/": build_page("Town Club", "sports", "/news"), "/news": build_page("Fixtures", "sports")})
    kitchen = start_site({"/": build_page("Kitchen", "food")})
    merged = start_site({"/": build_page("Old Kitchen", "food")})
    hidden = start_site({"/": build_page("Hiddenword", "sports")})
    removed = start_site({"/": build_page("Removedword", "sports"), "/blog/": build_page("Removedblog", "food")})
    adult = start_site({"/": build_page("Adultword porn", "adult")})
    disallowed = start_site({"/": build_page("Bakery", "food")})
    reset = start_site({"/": build_page("Diner", "food")})
    inner_pages = {f"/{number}": build_page(f"Match {number}", "sports") for number in range(5)}
    inner_pages["/extra"] = build_page("Innerword porn", "adult")
    mixed = start_site({"/": build_page("Fan Page", "sports", *inner_pages), **inner_pages})
    shared = start_site(
        {
            "/": build_page("Shared Host", "sports", "/hidden/", "/removed/"),
            "/hidden/": build_page("Nestedhidden", "food"),
            "/removed/": build_page("Nestedremoved", "food"),
        }
    )
    unsorted = start_site({"/": build_page("Tuesday Circle", "none")})
    failing = start_site({"/": build_page("Rovers", "sports")})
    parked = start_site({"/": build_page("Wanderers", "sports")})
    accepted = start_site({"/": build_page("Acceptedword porn", "adult")})
    run_crawl(
        sitesort.Seed(club, "", {"备注": "یادداشت"}),
        *(kitchen, merged, hidden, removed, adult, sitesort.Seed(disallowed, "food"), sitesort.Seed(reset, "food")),
        *(mixed, shared, shared + "hidden/", shared + "removed/", unsorted, failing, parked, accepted),
        model=train_model("topics.model", TOPIC_LABELS),
    )
    sitesort.label(club, "sports/golf", DATABASE, add="law", title="Our Club", description="Edited by us")
    sitesort.label(merged, "travel", DATABASE)
    sitesort.label(accepted, "health", DATABASE)
    for url in (hidden, shared + "hidden/"):
        sitesort.label(url, db=DATABASE, hidden=True)
    sitesort.remove([removed, shared + "removed/"], DATABASE)
    set_page(merged, "/", (301, {"Location": kitchen}))
    set_page(disallowed, "/", build_page("Disallowedword porn", "adult"))
    set_page(reset, "/", build_page("Resetword porn", "adult"))
    set_page(failing, "/", (500, {}))
    set_page(
        parked, "/", "<title>This domain is for sale</title><p>This domain may be for sale. Buy this domain today."
    )
    run_crawl()
    sitesort.label(reset, "adult", DATABASE)
    sitesort.label(reset, db=DATABASE, reset=True)
    set_page(disallowed, "/robots.txt", "User-agent: *\nDisallow: /")
    set_page(mixed, "/extra", (500, {}))
    run_crawl()
    run_crawl(removed + "blog/")


def write_fixtures(output_stem, postgresql_url):
    exports = {
        "sites": list(sitesort.export_sites(DATABASE)),
        "pages": list(sitesort.export_pages(DATABASE, text=True)),
        "changes": [asdict(change) for change in sitesort.changes("30d", DATABASE)],
        "flags": {row["id"]: row["flag"] for row in sitesort.review_queue(DATABASE, 99) if row["flag"]},
    }
    output_stem.with_suffix(".json").write_text(json.dumps(exports, default=str, ensure_ascii=False) + "\n")
    compact_path = Path(f"{output_stem.name}-compact.db")
    sqlite3.connect(DATABASE).execute("VACUUM INTO ?", [str(compact_path)])
    output_stem.with_suffix(".db.gz").write_bytes(gzip.compress(compact_path.read_bytes(), mtime=0))
    with psycopg.connect(postgresql_url, autocommit=True) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    sitesort.copy(DATABASE, postgresql_url)
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", "--no-privileges", postgresql_url])
    statements = b"".join(line for line in dump.splitlines(keepends=True) if not line.startswith((b"\\", b"--")))
    output_stem.with_suffix(".sql.gz").write_bytes(gzip.compress(statements, mtime=0))


if __name__ == "__main__":
    build_edited_directory()
    write_fixtures(Path(sys.argv[1], "edited"), sys.argv[2])
    sitesort.reclassify(train_model("plain.model", PLAIN_LABELS), DATABASE, workers=1)
    write_fixtures(Path(sys.argv[1], "reclassified"), sys.argv[2])
