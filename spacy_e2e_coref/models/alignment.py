"""Put gold labels on the pipeline's own words, by characters."""

import math

import numpy as np

from ..document import ENTITY_TYPES, Document, Guess, Mention
from ..nn.losses import UNKNOWN, Targets
from ..nn.words import Floats, Ints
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
    firsts = bounds.firsts
    described: dict[Mention, tuple[int, int]] = {}  # type and head
    guesses: dict[Mention, Guess] = {}
    for phrase in gold.phrases:
        if span := bounds.locate(phrase.start, phrase.end, max_width):
            kind = ENTITY_TYPES.index(phrase.type) if phrase.type in ENTITY_TYPES else UNKNOWN
            described[span] = kind, UNKNOWN if phrase.head is None else firsts.get(phrase.head, UNKNOWN)
            guesses[span] = Guess(phrase.start, phrase.end, 1.0, UNKNOWN, ())
    missed = 0
    for guess in gold.guesses or _as_guesses(gold.clusters):
        if span := bounds.locate(guess.start, guess.end, max_width):
            guesses[span] = guess
        else:
            missed += 1
    word_classes = np.full(len(reading.words), UNKNOWN)
    for token in gold.tokens:
        if token.pos and token.start in firsts:
            word_classes[firsts[token.start]] = classify(token.pos, token.morph)
    spans = sorted(guesses)
    rows = [(*span, guesses[span].entity, *described.get(span, (UNKNOWN, UNKNOWN))) for span in spans]
    starts, ends, clusters, types, heads = np.array(rows, np.int64).reshape(-1, 5).T
    mention_probs = np.array([guesses[span].mention_prob for span in spans], np.float32)
    links, link_probs = _link_table([guesses[span] for span in spans])
    targets = Targets(
        starts, ends, clusters, types, heads, mention_probs, links, link_probs, word_classes, gold.coverage
    )
    return targets, missed


def _as_guesses(clusters: list[list[Mention]]) -> list[Guess]:
    """Gold labels are guesses without doubt. Larger clusters come last, and so keep a span that is in two."""
    numbered = enumerate(sorted(clusters, key=len))
    return [Guess(*mention, 1.0, number, [(number, 1.0)]) for number, cluster in numbered for mention in cluster]


def _link_table(guesses: list[Guess]) -> tuple[Ints, Floats]:
    shape = len(guesses), max((len(guess.links) for guess in guesses), default=0)
    links, probs = np.full(shape, UNKNOWN), np.zeros(shape, np.float32)
    for row, guess in enumerate(guesses):
        for column, link in enumerate(guess.links):
            links[row, column], probs[row, column] = link
    return links, probs
