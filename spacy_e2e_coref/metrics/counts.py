"""What every metric returns, in a form that adds up over documents."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

Clusters = Sequence[Sequence[Hashable]]


@dataclass(frozen=True)
class Counts:
    recalled: float = 0
    in_key: float = 0
    precise: float = 0
    in_response: float = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))

    def scores(self) -> dict[str, float]:
        recall = self.recalled / self.in_key if self.in_key else 0.0
        precision = self.precise / self.in_response if self.in_response else 0.0
        return {"p": precision, "r": recall, "f": 2 * precision * recall / (precision + recall or 1)}


@dataclass(frozen=True)
class Overlap:
    """Cluster sizes, and how many mentions each key cluster shares with each response cluster."""

    key_sizes: list[int]
    response_sizes: list[int]
    shared: dict[tuple[int, int], int]

    @classmethod
    def of(cls, key: Clusters, response: Clusters) -> "Overlap":
        """A mention that is listed twice counts once, in the first cluster that has it."""
        (key_of, key_sizes), (response_of, response_sizes) = _number(key), _number(response)
        shared = Counter((i, response_of[mention]) for mention, i in key_of.items() if mention in response_of)
        return cls(key_sizes, response_sizes, shared)

    def swapped(self) -> "Overlap":
        return Overlap(self.response_sizes, self.key_sizes, {(j, i): n for (i, j), n in self.shared.items()})


def _number(clusters: Clusters) -> tuple[dict[Hashable, int], list[int]]:
    cluster_of: dict[Hashable, int] = {}
    sizes: list[int] = []
    for cluster in clusters:
        if new := {mention for mention in cluster if mention not in cluster_of}:
            cluster_of |= dict.fromkeys(new, len(sizes))
            sizes.append(len(new))
    return cluster_of, sizes


def pairs(size: int) -> int:
    return size * (size - 1) // 2
