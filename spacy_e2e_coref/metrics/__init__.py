"""The standard coreference metrics."""

from collections.abc import Iterable

from .b_cubed import b_cubed
from .blanc import blanc, coreference_links, non_coreference_links
from .ceaf import ceaf_e, ceaf_m
from .counts import Clusters, Counts, Overlap
from .lea import lea
from .muc import muc

Tally = dict[str, Counts]
Scores = dict[str, dict[str, float]]

_METRICS = {
    "muc": muc,
    "bcub": b_cubed,
    "ceafm": ceaf_m,
    "ceafe": ceaf_e,
    "lea": lea,
    "coreference_links": coreference_links,
    "non_coreference_links": non_coreference_links,
}
_CONLL = ("muc", "bcub", "ceafe")


def count(key: Clusters, response: Clusters) -> Tally:
    """Compare the clusters of one document."""
    overlap = Overlap.of(key, response)
    return {name: metric(overlap) for name, metric in _METRICS.items()}


def score(tallies: Iterable[Tally]) -> Scores:
    """Precision, recall and F1 in 0-1 for each metric, from counts added up over documents."""
    tallies = list(tallies)
    totals = {name: sum((tally[name] for tally in tallies), Counts()) for name in _METRICS}
    links, non_links = totals.pop("coreference_links"), totals.pop("non_coreference_links")
    scores = {name: counts.scores() for name, counts in totals.items()} | {"blanc": blanc(links, non_links)}
    return {"conll": {part: sum(scores[name][part] for name in _CONLL) / len(_CONLL) for part in "prf"}} | scores
