"""Features of each line of a page, for the main-text model. None depends on the page's language."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from crawler.extract.content.structure import PageStructure
from crawler.extract.parsing.layout import TextLayout
from crawler.extract.sentences import TERMINATORS

ANCESTOR_LEVEL_COUNT = 4
WINDOW_RADII = np.array([[2], [8]])
TRAIT_BITS = np.array([[0], [1], [2], [3]], np.uint8)
MAX_FEATURE_LENGTH = 500


@dataclass(frozen=True, slots=True)
class BlockTree:
    """The lines and blocks of a layout as arrays."""

    lengths: NDArray  # (lines,)
    offsets: NDArray  # (lines + 1,): the length of the text before each line
    starts: NDArray  # (blocks,)
    stops: NDArray  # (blocks,)
    ancestors: NDArray  # (ANCESTOR_LEVEL_COUNT, lines): blocks around each line, each with more lines than the last
    groups: NDArray  # (lines,): equal for lines whose block and its parent have the same tags and names

    @property
    def block_lengths(self) -> NDArray:
        return self.offsets[self.stops] - self.offsets[self.starts]

    @property
    def specificities(self) -> NDArray:
        """The ratio of the text outside each block. The names of a block around the whole page say nothing."""
        return 1 - self.block_lengths / self.offsets[-1]

    def sum_by_block(self, line_values: NDArray) -> NDArray:
        prefix_sums = _accumulate(line_values)
        return prefix_sums[self.stops] - prefix_sums[self.starts]

    def sum_by_group(self, line_values: NDArray | None) -> NDArray:
        """Return, for each line, the sum over its group. Without `line_values`, return the group's size."""
        return np.bincount(self.groups, line_values)[self.groups]

    def inherit(self, block_values: NDArray) -> NDArray:
        """Return, for each line, the sum over the blocks around it."""
        size = len(self.offsets)
        changes = np.bincount(self.starts, block_values, size) - np.bincount(self.stops, block_values, size)
        return changes.cumsum()[:-1]


def build_block_tree(layout: TextLayout) -> BlockTree:
    blocks = layout.blocks
    root = len(blocks) - 1
    index_by_id = {id(block): index for index, block in enumerate(blocks)}
    leaves, wider_blocks, block_groups = [root] * len(layout.lines), [root] * len(blocks), [0] * len(blocks)
    group_by_signature: dict[tuple[str, ...], int] = {}
    for index in reversed(range(root)):
        block = blocks[index]
        parent_index = index_by_id[id(block.parent)]
        parent, line_count = blocks[parent_index], block.stop - block.start
        leaves[block.start : block.stop] = [index] * line_count
        wider_blocks[index] = parent_index if parent.stop - parent.start > line_count else wider_blocks[parent_index]
        signature = block.tag, block.names, parent.tag, parent.names
        block_groups[index] = group_by_signature.setdefault(signature, len(group_by_signature))
    starts, stops = np.array([block.start for block in blocks]), np.array([block.stop for block in blocks])
    leaf_array, wider_array = np.array(leaves), np.array(wider_blocks)
    ancestors = [np.where((stops - starts)[leaf_array] > 1, leaf_array, wider_array[leaf_array])]
    while len(ancestors) < ANCESTOR_LEVEL_COUNT:
        ancestors.append(wider_array[ancestors[-1]])
    lengths = np.array(layout.lengths, float)
    groups = np.array(block_groups)[leaf_array]
    return BlockTree(lengths, _accumulate(lengths), starts, stops, np.array(ancestors), groups)


def compute_line_features(structure: PageStructure, tree: BlockTree) -> NDArray[np.float32]:
    """Return an array of shape (features, lines)."""
    layout, lengths, offsets = structure.layout, tree.lengths, tree.offsets[1:]
    lines, line_count, text_length = layout.lines, len(layout.lines), layout.text_length
    indices = np.arange(line_count)
    link_lengths = np.minimum(lengths, np.array(layout.link_lengths) * lengths / np.array(list(map(len, lines))))
    first_index_by_line: dict[str, int] = {}
    first_indices = np.array(list(map(first_index_by_line.setdefault, lines, range(line_count))))
    is_first = first_indices == indices
    follows_image = _mark_lines(line_count, layout.image_indices)
    is_sentence = np.array([line[-1] in TERMINATORS for line in lines])
    own_features = np.array(
        [np.log(lengths), link_lengths / lengths, is_sentence, _mark_lines(line_count, layout.headings)]
    )

    # Positions are relative to the headline, or else to the first line that the rules for articles select.
    origin = next(iter(structure.article), 0) if structure.headline is None else structure.headline
    has_origin = (tree.starts <= origin) & (origin < tree.stops)
    shared_depths = tree.inherit(has_origin)
    block_lengths, block_line_counts = tree.block_lengths, tree.stops - tree.starts
    block_features = np.array(
        [
            np.log(block_line_counts),
            block_lengths / text_length,
            np.log(block_lengths / block_line_counts),
            tree.sum_by_block(link_lengths) / block_lengths,
            tree.sum_by_block(follows_image) / block_line_counts,
            has_origin,
        ],
        np.float32,
    )
    group_sizes, group_lengths = tree.sum_by_group(None), tree.sum_by_group(lengths)
    line_features = [
        np.minimum(lengths, MAX_FEATURE_LENGTH),
        follows_image,
        _mark_lines(line_count, layout.emphasis),
        _mark_lines(line_count, structure.article),
        np.log(np.bincount(first_indices)[first_indices]),
        is_first,
        indices < origin,
        indices == origin,
        np.log1p(np.abs(indices - origin)),
        np.log1p(np.abs(offsets - offsets[origin]) / 100),
        offsets / text_length,
        indices / line_count,
        np.log(line_count - indices),
        shared_depths / shared_depths[origin],
        np.log(group_sizes),
        np.log(group_lengths / group_sizes),
        group_lengths / text_length,
        tree.sum_by_group(is_first) / group_sizes,
    ]
    return np.concatenate(
        [
            own_features,
            own_features.take(indices - 1, axis=1, mode="clip"),
            own_features.take(indices + 1, axis=1, mode="clip"),
            np.array(line_features),
            np.frombuffer(structure.line_traits, np.uint8) >> TRAIT_BITS & 1,
            block_features.take(tree.ancestors, axis=1).reshape(-1, line_count),
        ],
        dtype=np.float32,
    )


def pool_probabilities(probabilities: NDArray, tree: BlockTree) -> NDArray:
    """Return length-weighted means of `probabilities` around each line, with shape (features, lines)."""
    line_count, weighted = len(probabilities), probabilities * tree.lengths
    prefix_sums, indices = _accumulate(weighted), np.arange(line_count)
    # The windows are the ancestors, the lines before and the lines after.
    centers = np.tile(indices, (len(WINDOW_RADII), 1))
    starts = np.concatenate([tree.starts[tree.ancestors], np.maximum(indices - WINDOW_RADII, 0), centers])
    stops = np.concatenate(
        [tree.stops[tree.ancestors], centers + 1, np.minimum(indices + WINDOW_RADII + 1, line_count)]
    )
    total = prefix_sums[-1] + 1
    other_features = [
        probabilities,
        tree.sum_by_group(weighted) / tree.sum_by_group(tree.lengths),
        prefix_sums[1:] / total,
        np.full(line_count, np.log(total)),
        np.full(line_count, total / tree.offsets[-1]),
    ]
    window_means = (prefix_sums[stops] - prefix_sums[starts]) / (tree.offsets[stops] - tree.offsets[starts])
    return np.concatenate([window_means, other_features])


def _accumulate(values: NDArray) -> NDArray:
    return np.concatenate(([0], values.cumsum()))


def _mark_lines(line_count: int, indices: Iterable[int]) -> NDArray[np.bool_]:
    """`indices` may include `line_count`, for what follows the last line."""
    marks = np.zeros(line_count + 1, bool)
    marks[list(indices)] = True
    return marks[:-1]
