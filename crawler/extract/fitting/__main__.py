"""Fit the kind classifier and the main-text model, and print their cross-validated scores.

python -m crawler.extract.fitting DATA/web/kinds-train.jsonl.gz
"""

from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean

from crawler.extract.fitting.corpus import read_labelled_pages
from crawler.extract.fitting.kind import build_training_sets, cross_validate_kind_model, fit_kind_model
from crawler.extract.fitting.main_text import fit_line_model
from crawler.extract.kind.model import KINDS
from crawler.extract.weights import save_arrays
from crawler.extract.wordlists import DATA_DIRECTORY


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, help="gzipped JSON Lines with url, site, html, labels and body")
    parser.add_argument("--output-directory", type=Path, default=DATA_DIRECTORY)
    arguments = parser.parse_args()
    pages = list(read_labelled_pages(arguments.pages))

    for name, training_set in build_training_sets(pages).items():
        save_arrays(arguments.output_directory, name, fit_kind_model(training_set))
        scores = cross_validate_kind_model(training_set)
        accuracy = fmean(KINDS[index] is page.kind for index, page in zip(scores.argmax(axis=1), pages, strict=True))
        print(f"{name}: accuracy {accuracy:.3f}")

    arrays, f1 = fit_line_model(pages)
    save_arrays(arguments.output_directory, "main-text-model", arrays)
    print(f"main-text-model: word F1 {f1:.3f}")


if __name__ == "__main__":
    main()
