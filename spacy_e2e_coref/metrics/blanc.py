"""BLANC (Recasens and Hovy 2011; Luo et al. 2014): pairs that corefer, and pairs that don't."""

from collections import Counter

from .counts import Counts, Overlap, pairs


def coreference_links(overlap: Overlap) -> Counts:
    found = sum(map(pairs, overlap.shared.values()))
    return Counts(found, sum(map(pairs, overlap.key_sizes)), found, sum(map(pairs, overlap.response_sizes)))


def non_coreference_links(overlap: Overlap) -> Counts:
    by_key: Counter[int] = Counter()
    by_response: Counter[int] = Counter()
    for (i, j), size in overlap.shared.items():
        by_key[i] += size
        by_response[j] += size
    linked_in_either = sum(map(pairs, [*by_key.values(), *by_response.values()])) - coreference_links(overlap).recalled
    found = pairs(by_key.total()) - linked_in_either
    return Counts(found, _apart(overlap.key_sizes), found, _apart(overlap.response_sizes))


def blanc(links: Counts, non_links: Counts) -> dict[str, float]:
    """The mean over those of the two kinds that the key has."""
    parts = [counts.scores() for counts in (links, non_links) if counts.in_key]
    return {name: sum(part[name] for part in parts) / max(len(parts), 1) for name in "prf"}


def _apart(sizes: list[int]) -> int:
    return pairs(sum(sizes)) - sum(map(pairs, sizes))
