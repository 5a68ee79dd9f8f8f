"""Turn a prediction into the clusters that a Doc stores."""

import numpy as np

from ..annotations import StoredMention
from ..decoding import Decoder
from ..document import ENTITY_TYPES
from ..nn.words import Trait
from .candidates import candidates
from .model import Prediction

LEAST_SINGLETON_PROB = 0.5


def decode(prediction: Prediction, threshold: float = 0.0) -> tuple[list[list[int]], Decoder]:
    """Clusters of span numbers, and the decoder with those spans' probabilities."""
    settings, ranking = prediction.settings, prediction.ranking
    decoder = Decoder(settings.decoding, threshold=threshold, calibration=settings.calibration)
    clusters = decoder.decode(candidates(prediction))
    if settings.decoding != "entities":
        return clusters, decoder
    # Two spans with one head in one cluster are two guesses at the bounds of one mention.
    heads, likelihood = ranking.traits[:, Trait.HEAD].tolist(), ranking.mention_probs.tolist().__getitem__
    by_head = ({heads[span]: span for span in sorted(cluster, key=likelihood)} for cluster in clusters)
    return [sorted(spans.values()) for spans in by_head if len(spans) > 1], decoder


def predicted_clusters(prediction: Prediction, *, threshold: float, singletons: bool) -> list[list[StoredMention]]:
    clusters, decoder = decode(prediction, threshold)
    if singletons:
        linked, mention_probs = {span for cluster in clusters for span in cluster}, prediction.ranking.mention_probs
        for span in np.flatnonzero(mention_probs >= LEAST_SINGLETON_PROB).tolist():
            if span not in linked:
                clusters.append([span])
                decoder.scores[span], decoder.anchors[span] = float(mention_probs[span]), 1.0
    return stored_mentions(prediction, clusters, decoder)


def stored_mentions(prediction: Prediction, clusters: list[list[int]], decoder: Decoder) -> list[list[StoredMention]]:
    ranking, settings, scores, anchors = prediction.ranking, prediction.settings, decoder.scores, decoder.anchors
    spans, types = prediction.offsets(), ranking.types.tolist()
    heads = prediction.reading.starts[ranking.traits[:, Trait.HEAD]].tolist()
    type_names = ENTITY_TYPES if "types" in settings.side_tasks else ("",) * len(ENTITY_TYPES)
    return [
        [StoredMention(*spans[i], scores[i], anchors[i], type_names[types[i]], heads[i]) for i in cluster]
        for cluster in clusters
    ]


def predicted_word_classes(prediction: Prediction) -> bytes:
    classes = np.zeros(prediction.reading.ends[-1], np.uint8)
    if "word_classes" in prediction.settings.side_tasks:
        classes[prediction.reading.starts] = prediction.ranking.word_classes
    return classes.tobytes()
