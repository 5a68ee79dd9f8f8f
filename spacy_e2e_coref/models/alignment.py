"""Put gold labels on the pipeline's own words, by characters."""

import math

import numpy as np

from ..document import ENTITY_TYPES, Document, Mention
from ..nn.losses import UNKNOWN, Targets
from ..word_classes import classify
from .features import Reading


class WordBounds:
    """From character offsets to a Reading's words."""

    def __init__(self, reading: Reading) -> None:
        self.firsts = {start: i for i, start in enumerate(reading.starts.tolist())}
        self.lasts = {end: i for i, end in enumerate(reading.ends.tolist())}

    def locate(self, start: int, end: int, max_width: float = math.inf) -> Mention | None:
        """A span's first and last word, if it is on word boundaries and not too wide."""
        fits = start in self.firsts and end in self.lasts and self.lasts[end] - self.firsts[start] < max_width
        return (self.firsts[start], self.lasts[end]) if fits else None


def align(gold: Document, reading: Reading, max_width: int) -> tuple[Targets, int]:
    """Return the targets, and how many mentions are too wide or not on word boundaries."""
    bounds = WordBounds(reading)
    rows: dict[Mention, list[int]] = {}  # cluster, type, head
    for phrase in gold.phrases:
        if span := bounds.locate(phrase.start, phrase.end, max_width):
            kind = ENTITY_TYPES.index(phrase.type) if phrase.type in ENTITY_TYPES else UNKNOWN
            rows[span] = [UNKNOWN, kind, UNKNOWN if phrase.head is None else bounds.firsts.get(phrase.head, UNKNOWN)]
    missed = 0
    # A span that is in two clusters stays in the larger.
    for number, cluster in enumerate(sorted(gold.clusters, key=len)):
        for mention in cluster:
            if span := bounds.locate(*mention, max_width):
                rows.setdefault(span, [UNKNOWN] * 3)[0] = number
            else:
                missed += 1
    word_classes = np.full(len(reading.words), UNKNOWN)
    for token in gold.tokens:
        if token.pos and token.start in bounds.firsts:
            word_classes[bounds.firsts[token.start]] = classify(token.pos, token.morph)
    starts, ends, clusters, types, heads = np.array([(*s, *rows[s]) for s in sorted(rows)], np.int64).reshape(-1, 5).T
    return Targets(starts, ends, clusters, types, heads, word_classes, gold.coverage), missed
