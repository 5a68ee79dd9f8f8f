"""The analyses of Lee et al. (2017, section 9): what pruning keeps, and what the soft head attends to."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from spacy.language import Language

from ..component import resolver_of
from ..document import Document, Mention
from ..models.clusters import predicted_clusters
from ..models.explanation import explain
from ..models.model import Prediction
from ..models.span_system import SpanSystem
from ..nn.words import Trait
from ..training.corpus import raw_doc

SPANS_PER_WORD = (0.1, 0.2, 0.3, 0.4, 0.5)
WIDEST_SHOWN = 10
EXAMPLE_MENTIONS = 4

Shaded = list[tuple[str, float]]  # a mention's words, each with its attention


@dataclass
class Analysis:
    mentions: int = 0
    found: Counter[float] = field(default_factory=Counter)  # by lambda
    # By width: kept spans, those that are labelled phrases, those with a labelled head, and those that attend to it.
    kept: Counter[int] = field(default_factory=Counter)
    phrases: Counter[int] = field(default_factory=Counter)
    with_head: Counter[int] = field(default_factory=Counter)
    right_head: Counter[int] = field(default_factory=Counter)
    examples: list[list[Shaded]] = field(default_factory=list)

    def figures(self) -> dict[str, dict[Any, float]]:
        def by_width(parts: Counter[int], wholes: Counter[int]) -> dict[int, float]:
            return {width: parts[width] / wholes[width] for width in range(1, WIDEST_SHOWN + 1) if wholes[width]}

        return {
            "mention_recall": {ratio: self.found[ratio] / max(self.mentions, 1) for ratio in SPANS_PER_WORD},
            "phrase_precision": by_width(self.phrases, self.kept),
            "head_agreement": by_width(self.right_head, self.with_head),
        }


def analyse(nlp: Language, documents: Sequence[Document]) -> Analysis:
    pipe, analysis = resolver_of(nlp), Analysis()
    if not isinstance(system := pipe.model.system, SpanSystem):
        raise ValueError(f"The analyses are of span rankers, and this is a {system.name} model.")
    widest_search = system.search._replace(spans_per_word=max(SPANS_PER_WORD), least_mention_score=-np.inf)
    for document in documents:
        if reading := pipe.model.read(nlp(raw_doc(document, nlp, speakers=False), disable=[pipe.name])):
            widest = Prediction(reading, system.rank(reading, search=widest_search), system.settings)
            _count_recall(analysis, document, widest)
            prediction = pipe.model.rank(reading)
            _count_phrases(analysis, document, prediction)
            analysis.examples += _example(document, prediction)
    return analysis


def _count_recall(analysis: Analysis, document: Document, prediction: Prediction) -> None:
    """Pruning is greedy, so a smaller lambda keeps the best of what a larger one does."""
    gold, spans = {mention for cluster in document.clusters for mention in cluster}, prediction.offsets()
    ranked = [spans[i] for i in np.argsort(-prediction.ranking.mention_probs, kind="stable")]
    analysis.mentions += len(gold)
    for ratio in SPANS_PER_WORD:
        analysis.found[ratio] += len(gold.intersection(ranked[: math.ceil(ratio * len(prediction.reading.words))]))


def _count_phrases(analysis: Analysis, document: Document, prediction: Prediction) -> None:
    heads: dict[Mention, int | None] = {mention: None for cluster in document.clusters for mention in cluster}
    heads |= {(phrase.start, phrase.end): phrase.head for phrase in document.phrases}
    for span, traits in zip(prediction.offsets(), prediction.ranking.traits, strict=True):
        width = int(traits[Trait.END] - traits[Trait.START]) + 1
        analysis.kept[width] += 1
        analysis.phrases[width] += span in heads
        if (head := heads.get(span)) is not None:
            analysis.with_head[width] += 1
            analysis.right_head[width] += head == int(prediction.reading.starts[traits[Trait.HEAD]])


def _example(document: Document, prediction: Prediction) -> list[list[Shaded]]:
    """The cluster, right or wrong, with the most different phrases of several words."""

    def phrases(cluster: list[Mention]) -> list[Mention]:
        distinct = {document.text[start:end].lower(): (start, end) for start, end in reversed(cluster)}
        return sorted(span for text, span in distinct.items() if " " in text)

    clusters = [[m[:2] for m in cluster] for cluster in predicted_clusters(prediction, threshold=0, singletons=False)]
    if len(spans := max(map(phrases, clusters), key=len, default=[])[:EXAMPLE_MENTIONS]) < 2:
        return []
    attention = (mention["attention"] for mention in explain(prediction, spans).values())
    return [[[(document.text[int(start) : int(end)], weight) for start, end, weight in words] for words in attention]]
