"""Scores for a corpus, overall and in parts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .. import metrics
from ..document import Mention
from ..language import Lexicon
from ..metrics.counts import Counts
from .comparison import Comparison

RESAMPLES = 1000


def report(comparisons: Sequence[Comparison], lexicon: Lexicon, *, bootstrap: bool = False) -> dict[str, Any]:
    tallies = [metrics.count(comparison.key.clusters, comparison.response) for comparison in comparisons]
    by_genre = defaultdict(list)
    for comparison, tally in zip(comparisons, tallies, strict=True):
        if comparison.key.genre:
            by_genre[comparison.key.genre].append(tally)
    result: dict[str, Any] = dict(metrics.score(tallies))
    if bootstrap:
        result["conll"]["interval"] = _interval(tallies)
    result["genres"] = {genre: metrics.score(own)["conll"] for genre, own in sorted(by_genre.items())}
    result["kinds"] = _links_by_kind(comparisons, lexicon)
    return result


def _interval(tallies: Sequence[metrics.Tally]) -> list[float]:
    """The middle 95% of CoNLL F1 over documents drawn with replacement."""
    names = list(tallies[0])
    table = np.array(
        [[list(vars(tally[name]).values()) for name in names] for tally in tallies]
    )  # [documents, metrics, 4]
    random = np.random.default_rng(0)
    scores = []
    for _ in range(RESAMPLES):
        totals = table[random.integers(len(table), size=len(table))].sum(0)
        scores.append(
            metrics.score([{name: Counts(*row) for name, row in zip(names, totals, strict=True)}])["conll"]["f"]
        )
    return np.quantile(scores, [0.025, 0.975]).tolist()


def _links_by_kind(comparisons: Sequence[Comparison], lexicon: Lexicon) -> dict[str, dict[str, float]]:
    """A mention after its cluster's first is right if the other side also puts one of the earlier ones with it."""
    counts: dict[str, Counts] = defaultdict(Counts)
    for comparison in comparisons:
        text, key, response = comparison.key.text, comparison.key.clusters, comparison.response
        for (start, end), is_right in _judged_links(key, response):
            counts[_kind(text[start:end], lexicon)] += Counts(is_right, 1, 0, 0)
        for (start, end), is_right in _judged_links(response, key):
            counts[_kind(text[start:end], lexicon)] += Counts(0, 0, is_right, 1)
    return {kind: own.scores() for kind, own in sorted(counts.items())}


def _judged_links(clusters: list[list[Mention]], others: list[list[Mention]]) -> Iterator[tuple[Mention, bool]]:
    other_of = {mention: i for i, cluster in enumerate(others) for mention in cluster}
    for cluster in clusters:
        seen = set()
        for position, mention in enumerate(sorted(cluster)):
            if position:
                yield mention, mention in other_of and other_of[mention] in seen
            seen.add(other_of.get(mention))


def _kind(text: str, lexicon: Lexicon) -> str:
    """By spelling alone, so that it is the same for key and response."""
    if text.lower() in lexicon.pronouns:
        return "pronoun"
    words = [word for word in text.split() if word[0].isalpha() and word.lower() not in lexicon.function_words]
    return "name" if words and all(word[0].isupper() for word in words) else "other"
