"""The main text of an article: the block with the most prose and the fewest links, without the notices at its ends."""

from collections.abc import Sequence
from itertools import accumulate

from crawler.extract.content.boilerplate_phrases import is_imprint, is_legal_notice
from crawler.extract.parsing.layout import Block, TextLayout
from crawler.extract.parsing.traits import BOILERPLATE, CAPTION, LIKELY_BOILERPLATE, SECONDARY
from crawler.extract.sentences import is_paragraph

MIN_PROSE_LENGTH = 50
LABEL_WEIGHT = 0.4
# Noise is a link or an excluded line.
NOISE_WEIGHT = 0.5
MAX_NOISE_LENGTH = 100
# Text weighs less above the headline, and half as much after this many lines of noise below it.
ABOVE_HEADLINE_WEIGHT = 0.3
NOISE_HALF_LIFE = 20
# The smallest block with this ratio of the best score is chosen: what a larger one adds is seldom main text.
MIN_SCORE_RATIO = 0.85
MAX_TRIMMED_LABEL_RATIO = 0.1
MAX_TRIMMED_LINE_COUNT = 25
# Lines with these traits are admitted if the main text is shorter than this length, and they multiply it.
ADMITTED_TRAITS = ((SECONDARY, 300), (CAPTION, 60))
MIN_ADMISSION_FACTOR = 2


def find_article_lines(layout: TextLayout, line_traits: bytearray, headline: int | None) -> list[int]:
    """Return the indices of the main text's lines."""
    excluded_traits = SECONDARY | CAPTION | LIKELY_BOILERPLATE | BOILERPLATE
    indices = _find_best_lines(layout, line_traits, headline)
    for traits, min_length in ADMITTED_TRAITS:
        excluded_traits &= ~traits
        if (length := layout.sum_lengths(indices)) < min_length and any(line & traits for line in line_traits):
            candidates = _find_best_lines(layout, [line & excluded_traits for line in line_traits], headline)
            if layout.sum_lengths(candidates) > MIN_ADMISSION_FACTOR * length:
                indices = candidates
    return indices


def is_outer_notice(line: str) -> bool:
    """Return whether `line`, if it comes before or after the main text's paragraphs, is not part of it."""
    return is_legal_notice(line) or is_imprint(line)


def _find_best_lines(layout: TextLayout, is_excluded: Sequence[int], headline: int | None) -> list[int]:
    if not layout.blocks:
        return []
    block = _select_block(layout, _score_lines(layout, is_excluded, headline))
    indices = [index for index in range(block.start, block.stop) if not is_excluded[index] and index != headline]
    return _remove_link_lists(layout, _trim_lines(layout, indices))


def _score_lines(layout: TextLayout, is_excluded: Sequence[int], headline: int | None) -> list[float]:
    """Return what each line adds to the score of a block that contains it."""
    scores = []
    weight, noise_count, decay_start = ABOVE_HEADLINE_WEIGHT, 0, headline
    if decay_start is None:
        weight, decay_start = 1.0, len(is_excluded)
    for index, (length, is_link, traits) in enumerate(zip(layout.lengths, layout.is_link, is_excluded, strict=True)):
        if index == decay_start:
            weight = 1.0
            scores.append(0.0)
        elif traits or is_link:
            scores.append(-weight * NOISE_WEIGHT * (length if length < MAX_NOISE_LENGTH else MAX_NOISE_LENGTH))
            if index > decay_start:
                noise_count += 1
                weight = NOISE_HALF_LIFE / (NOISE_HALF_LIFE + noise_count)
        else:
            scores.append(weight * length if length >= MIN_PROSE_LENGTH else weight * length * LABEL_WEIGHT)
    return scores


def _select_block(layout: TextLayout, line_scores: list[float]) -> Block:
    prefix_sums = [0.0, *accumulate(line_scores)]
    scores = [prefix_sums[block.stop] - prefix_sums[block.start] for block in layout.blocks]
    threshold = MIN_SCORE_RATIO * max(scores)
    candidates = [block for block, score in zip(layout.blocks, scores, strict=True) if score > threshold]
    best = min(candidates, key=lambda block: block.stop - block.start, default=layout.blocks[-1])
    # A single paragraph wins if its parent also contains noise, but its sibling paragraphs are main text too.
    while best.tag == "p" and best.parent:
        best = best.parent
    return best


def _trim_lines(layout: TextLayout, indices: list[int]) -> list[int]:
    max_label_length = MAX_TRIMMED_LABEL_RATIO * layout.sum_lengths(indices)
    ends = indices[:MAX_TRIMMED_LINE_COUNT], indices[: -MAX_TRIMMED_LINE_COUNT - 1 : -1]
    trimmed = {index for end in ends for index in _find_trimmed_lines(layout, end, max_label_length)}
    return [index for index in indices if index not in trimmed] if trimmed else indices


def _find_trimmed_lines(layout: TextLayout, inward_indices: list[int], max_label_length: float) -> list[int]:
    """Return the links and notices before the first paragraph, and the labels too unless they form a long list."""
    noise: list[int] = []
    labels: list[int] = []
    for index in inward_indices:
        if layout.is_link[index] or is_outer_notice(layout.lines[index]):
            noise.append(index)
        elif is_paragraph(layout.lines[index]) or index in layout.preformatted:
            return noise + labels if layout.sum_lengths(labels) <= max_label_length else noise
        else:
            labels.append(index)
    return noise


def _remove_link_lists(layout: TextLayout, indices: list[int]) -> list[int]:
    """Remove adjacent links. A single link between paragraphs is part of the text."""
    is_link = [True, *map(layout.is_link.__getitem__, indices), True]
    windows = zip(indices, is_link, is_link[1:], is_link[2:], strict=False)
    return [index for index, previous, current, following in windows if not (current and (previous or following))]
