"""MUC (Vilain et al. 1995): the fewest links that join each cluster."""

from .counts import Counts, Overlap


def muc(overlap: Overlap) -> Counts:
    found = sum(size - 1 for size in overlap.shared.values())
    return Counts(found, sum(n - 1 for n in overlap.key_sizes), found, sum(n - 1 for n in overlap.response_sizes))
