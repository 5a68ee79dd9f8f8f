"""Keep the best spans that do not cross (Lee et al. 2017, section 5)."""

import math

import numpy as np

from .words import Floats, Ints

SPARE_SPANS = 4  # a short text can be denser in mentions than lambda allows


def allowed_spans(segment: Ints, starts: int, max_width: int) -> np.ndarray:
    """Whether the span of each start and width stays in the text and in one segment: [starts, widths]."""
    words_left = segment.searchsorted(segment[:starts], side="right") - np.arange(starts)
    return np.arange(max_width) < words_left[:, None]


def crossing(starts: Ints, ends: Ints, other_starts: Ints, other_ends: Ints) -> np.ndarray:
    """Whether two spans overlap without one holding the other: [spans, others]."""
    start, end = starts[:, None], ends[:, None]
    return ((start < other_starts) & (other_starts <= end) & (end < other_ends)) | (
        (other_starts < start) & (start <= other_ends) & (other_ends < end)
    )


def prune(scores: Floats, allowed: np.ndarray, spans_per_word: float, least_score: float = -np.inf) -> Ints:
    """Flat indices into `scores` [starts, widths] of the kept spans, in text order."""
    limit = math.ceil(spans_per_word * len(scores)) + SPARE_SPANS
    flat = scores.ravel()
    candidates = np.flatnonzero(allowed.ravel() & (flat > least_score))
    ranked = candidates[np.argsort(-flat[candidates], kind="stable")]
    kept = ranked[:0]
    for position in range(0, len(ranked), 2 * limit):
        kept = _drop_crossing(np.concatenate([kept, ranked[position : position + 2 * limit]]), scores.shape[1])
        if len(kept) >= limit:
            break
    return np.sort(kept[:limit])


def _drop_crossing(ranked: Ints, max_width: int) -> Ints:
    """The greedy choice, found as a fixed point: each pass settles at least the best unsettled span."""
    starts, widths = np.divmod(ranked, max_width)
    if not len(wide := np.flatnonzero(widths)):  # a single word crosses nothing
        return ranked
    starts, ends = starts[wide], starts[wide] + widths[wide]
    worse, better = (wide[side] for side in np.nonzero(crossing(starts, ends, starts, ends)))
    worse, better = worse[better < worse], better[better < worse]
    kept = np.ones(len(ranked), dtype=bool)
    while True:
        survivors = np.ones_like(kept)
        survivors[worse[kept[better]]] = False
        if np.array_equal(survivors, kept):
            return ranked[kept]
        kept = survivors
