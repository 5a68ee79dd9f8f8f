"""B³ (Bagga and Baldwin 1998): for each mention, how much of its cluster is right."""

from .counts import Counts, Overlap


def b_cubed(overlap: Overlap) -> Counts:
    return Counts(*_recall(overlap), *_recall(overlap.swapped()))


def _recall(overlap: Overlap) -> tuple[float, float]:
    return sum(n * n / overlap.key_sizes[i] for (i, _), n in overlap.shared.items()), sum(overlap.key_sizes)
