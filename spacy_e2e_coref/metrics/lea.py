"""LEA (Moosavi and Strube 2016): each cluster's share of right links, weighted by its size."""

from .counts import Counts, Overlap, pairs


def lea(overlap: Overlap) -> Counts:
    return Counts(*_recall(overlap), *_recall(overlap.swapped()))


def _recall(overlap: Overlap) -> tuple[float, float]:
    found = 0.0
    for (i, j), shared in overlap.shared.items():
        size = overlap.key_sizes[i]
        # A singleton has one link, to itself, which only another singleton has too.
        found += size * pairs(shared) / pairs(size) if size > 1 else overlap.response_sizes[j] == 1
    return found, sum(overlap.key_sizes)
