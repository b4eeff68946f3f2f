"""Attribution of a page's evidence from terms (words, pairs, stems and fragments) to the words that form them."""

import numpy as np
from numpy.typing import NDArray

from classifier.explanation.reasons import POSITION_NAMES, WordEvidence
from classifier.features.parts_of_speech import PartOfSpeech
from classifier.features.terms import TermKind, TokenStream
from classifier.fuzzy.contributions import Contributions
from classifier.text.tokenizer import TokenizedPage

_PART_OF_SPEECH_NAMES = [part.name.lower() for part in PartOfSpeech]


class WordAttribution:
    """Divides the evidence of each term in a position equally among the words of its occurrences there."""

    def __init__(self, page: TokenizedPage, contributions: Contributions) -> None:
        self._contributions = contributions
        stream = TokenStream.from_pages([page])
        word_keys = stream.hash_spans(TermKind.WORD, stream.starts, stream.ends)
        positions = stream.text_indices[stream.starts]
        # A key's low bits are zero, so OR-ing in the position gives one value for each (word, position).
        _, first_tokens, part_by_token = np.unique(word_keys | positions, return_index=True, return_inverse=True)
        self._rows, tokens = _match_occurrences(stream, contributions)
        self._part_indices = part_by_token[tokens]
        self._shares = 1 / np.bincount(self._rows)[self._rows]
        term_indices, is_known = contributions.vocabulary.look_up(word_keys[first_tokens])
        parts_of_speech = contributions.vocabulary.parts_of_speech[term_indices] * is_known
        words = stream.text.split()
        columns = positions[first_tokens].tolist(), parts_of_speech.tolist(), first_tokens.tolist()
        self._parts = [
            (POSITION_NAMES[position], _PART_OF_SPEECH_NAMES[part_of_speech], words[token])
            for position, part_of_speech, token in zip(*columns, strict=True)
        ]

    def split_evidence(self, label_weights: NDArray) -> tuple[WordEvidence, ...]:
        """Return the non-zero evidence of each word for a weighted sum of labels. `label_weights` is (labels,)."""
        evidence = self._contributions.sum_labels(label_weights)[self._rows] * self._shares
        totals = np.bincount(self._part_indices, evidence, len(self._parts)).tolist()
        return tuple(WordEvidence(*part, total) for part, total in zip(self._parts, totals, strict=True) if total)


def _match_occurrences(stream: TokenStream, contributions: Contributions) -> tuple[NDArray, NDArray]:
    """Return two parallel arrays: a row of `contributions`, and the index of a token in an occurrence of its term."""
    row_keys = contributions.vocabulary.keys[contributions.term_indices]
    row_keys = row_keys | contributions.position_indices.astype(np.uint64)  # ascending, like the term counts
    rows, tokens = [], []
    for kind in contributions.vocabulary.kinds:
        starts, ends = stream.get_spans(kind)
        keys = stream.hash_spans(kind, starts, ends) | stream.text_indices[starts]
        indices = np.searchsorted(row_keys, keys)
        is_match = indices < np.searchsorted(row_keys, keys, side="right")
        first_tokens = np.searchsorted(stream.ends, starts[is_match], side="right")
        for offset in range(2 if kind == TermKind.PAIR else 1):
            rows.append(indices[is_match])
            tokens.append(first_tokens + offset)
    return np.concatenate(rows), np.concatenate(tokens)
