"""Settle a trained model's decoding on held-out documents."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from .. import metrics
from ..annotations import write_clusters
from ..calibration import Calibration, fit_line
from ..component import resolver_of
from ..document import Document
from ..evaluation.verdicts import belongs, is_named_rightly
from ..mention_index import require_index
from ..models.clusters import decode, predicted_clusters, predicted_word_classes, stored_mentions
from ..models.model import Prediction
from .corpus import raw_doc

DUMMY_SCORES = (0.0, 0.5, -0.5, -1.0, -1.5, -2.0, -2.5, -3.0)
# A lower dummy score must earn its keep: each step costs precision, and a wrong link does more harm than a missed one.
LEAST_GAIN = 0.003


def tune(nlp: Language, documents: Sequence[Document], *, singletons: bool) -> float:
    """Choose the dummy's score by CoNLL F1, which is returned, and then calibrate the probabilities."""
    pipe = resolver_of(nlp)
    model = pipe.model
    model.system.change_settings(dummy_score=0.0, calibration={})
    docs = list(nlp.pipe((raw_doc(document, nlp, speakers=False) for document in documents), disable=[pipe.name]))
    triples = [(document, doc, p) for document, doc, p in zip(documents, docs, model.predict(docs), strict=True) if p]
    best, best_f1 = 0.0, -1.0
    for dummy_score in DUMMY_SCORES:
        tallies = []
        for document, _, prediction in triples:
            clusters = predicted_clusters(_with_dummy(prediction, dummy_score), threshold=0, singletons=singletons)
            key = [cluster for cluster in document.clusters if singletons or len(cluster) > 1]
            tallies.append(metrics.count(key, [[mention[:2] for mention in cluster] for cluster in clusters]))
        if (f1 := metrics.score(tallies)["conll"]["f"]) > best_f1 + LEAST_GAIN:
            best, best_f1 = dummy_score, f1
    calibration = _calibrate([(document, doc, _with_dummy(prediction, best)) for document, doc, prediction in triples])
    model.system.change_settings(dummy_score=best, calibration=calibration)
    return best_f1


def _with_dummy(prediction: Prediction, dummy_score: float) -> Prediction:
    """Reweigh the probabilities, to spare running the network again."""
    probs = prediction.ranking.link_probs
    linked = probs if prediction.settings.decoding == "closure" else probs.sum(1, keepdims=True)
    reweighed = probs / (linked + np.maximum(1 - linked, 0) * np.exp(dummy_score))
    return replace(prediction, ranking=replace(prediction.ranking, link_probs=reweighed))


def _calibrate(triples: Sequence[tuple[Document, Doc, Prediction]]) -> Calibration:
    samples: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for document, doc, prediction in triples:
        spans, decoder = decode(prediction)
        clusters = stored_mentions(prediction, spans, decoder)
        span_of = {m[:2]: span for both in zip(clusters, spans, strict=True) for m, span in zip(*both, strict=True)}
        write_clusters(doc, clusters, predicted_word_classes(prediction))
        index = require_index(doc)
        for mention, is_right in belongs(document, index):
            samples[decoder.kinds[span_of[mention[:2]]]].append((mention.score, is_right))
        for mention, is_right in is_named_rightly(document, index):
            if mention.anchor < 1:
                samples[decoder.anchor_kind(span_of[mention[:2]])].append((mention.anchor, is_right))
    return {kind: fit_line(*zip(*samples[kind], strict=True)) for kind in sorted(samples)}
