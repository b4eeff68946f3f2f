"""A directory's model and sites, as the input of an adaptation."""

from collections.abc import Callable
from dataclasses import dataclass

from classifier.model import Model
from classifier.modelfile import deserialize_model
from classifier.taxonomy.tree import Taxonomy
from classifier.text.tokenizer import tokenize_page
from classifier.training.adaptation.samples import Sample, select_within_limits
from crawler.extract import Status
from crawler.listing.analysis.site_classification import load_scored_pages
from crawler.listing.directory.directory_model import load_threshold
from crawler.listing.directory.directory_taxonomy import load_directory_taxonomy
from crawler.listing.upgrade import open_directory
from storage.database import Connection, Location
from storage.directory.category_mapping import CategoryMapping, load_category_mapping
from storage.directory.models import load_model_content
from storage.pages.positions import TrainingSite, load_training_sites

PAGE_BUDGET = 15_000  # over all sites
MIN_PAGES_PER_SITE, MAX_PAGES_PER_SITE = 3, 12


@dataclass(frozen=True)
class DirectorySamples:
    model: Model  # with its own default threshold
    threshold: float | None  # the directory's, if it has one
    taxonomy: Taxonomy  # the directory's categories, which the samples' labels refer to
    mapping: CategoryMapping  # from the model's categories to those
    samples: list[Sample]


def load_directory_samples(db: Location, progress: Callable[[str], None]) -> DirectorySamples:
    """Load one sample for each readable site, labelled with the categories that an editor or its seed assigned."""
    progress("Reading the directory")
    with open_directory(db) as database, database.open_connection() as connection:
        sites = load_training_sites(connection)
        edited = [site for site in sites if site.categories and site.is_edited]
        seeded = [site for site in sites if site.categories and not site.is_edited]
        selected = select_within_limits([edited, seeded], [site for site in sites if not site.categories])
        page_limit = min(max(PAGE_BUDGET // max(len(selected), 1), MIN_PAGES_PER_SITE), MAX_PAGES_PER_SITE)
        samples = [_load_sample(connection, site, page_limit) for site in selected]
        return DirectorySamples(
            deserialize_model(load_model_content(connection), f"The model in {database}"),
            load_threshold(connection),
            load_directory_taxonomy(connection),
            load_category_mapping(connection),
            [sample for sample in samples if sample.pages],
        )


def _load_sample(connection: Connection, site: TrainingSite, page_limit: int) -> Sample:
    pages = [positions for page, positions in load_scored_pages(connection, site.id) if page.status == Status.OK]
    return Sample(tuple(map(tokenize_page, pages[:page_limit])), site.categories)
