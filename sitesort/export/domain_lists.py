"""Export of a list of host names, and a list of URL prefixes, for each category."""

from pathlib import Path

from crawler.urls.parsing import get_hostname
from crawler.urls.scope import Scope
from sitesort.export.tree import CategoryTree
from storage.database import Connection
from storage.directory.selection import Selection


def write_domain_lists(connection: Connection, selection: Selection, output_directory: Path) -> int:
    """Write the lists of each selected category, including its descendants' sites. Returns the number of files.

    `NAME.txt` has the hosts of the sites that cover a whole host. A site that is only a directory or a page says
    nothing about the rest of its host, so it goes to `NAME.urls`.
    """
    tree, file_count = CategoryTree(connection, selection), 0
    for category_id in filter(tree.is_selected, tree.list_categories()):
        hosts, prefixes = set(), set()
        for url in tree.stream_urls(category_id):
            if (scope := Scope.from_url(url)).path == "/":
                hosts.add(get_hostname(url).removeprefix("www."))
            else:
                prefixes.add(scope.key)
        for extension, lines in {"txt": hosts, **({"urls": prefixes} if prefixes else {})}.items():
            path = output_directory / f"{tree.file_names[category_id]}.{extension}"
            path.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8", newline="\n")
            file_count += 1
    return file_count
