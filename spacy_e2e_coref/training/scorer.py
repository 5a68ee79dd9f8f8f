"""CoNLL F1 for `spacy train` and `spacy evaluate`."""

from collections.abc import Iterable
from typing import Any

from spacy.training import Example

from .. import metrics
from ..annotations import read_clusters
from ..gold import gold_clusters


def score_examples(examples: Iterable[Example], *, singletons: bool = False, **_: Any) -> dict[str, float | None]:
    """Compares by characters, against all gold mentions, also those that the pipeline's tokens can't express."""
    least = 1 if singletons else 2
    tallies = []
    for example in examples:
        if (key := gold_clusters(example.reference)) is not None:
            response = [[mention[:2] for mention in cluster] for cluster in read_clusters(example.predicted) or ()]
            tallies.append(metrics.count(*([c for c in side if len(c) >= least] for side in (key, response))))
    scores = metrics.score(tallies)["conll"]
    return {f"coref_{part}": scores[part] if tallies else None for part in "fpr"}
