"""Turn a prediction into the clusters that a Doc stores."""

import numpy as np

from ..annotations import StoredMention
from ..decoding import Decoder
from ..document import ENTITY_TYPES
from ..nn.words import Trait
from .candidates import candidates
from .span_ranking import Prediction

LEAST_SINGLETON_PROB = 0.5


def predicted_clusters(prediction: Prediction, *, threshold: float, singletons: bool) -> list[list[StoredMention]]:
    reading, ranking, settings = prediction.reading, prediction.ranking, prediction.settings
    decoder = Decoder(threshold=threshold, calibration=settings.calibration)
    clusters = decoder.decode(candidates(prediction))
    scores, anchors = decoder.scores, decoder.anchors
    if singletons:
        linked = {span for cluster in clusters for span in cluster}
        for span in np.flatnonzero(ranking.mention_probs >= LEAST_SINGLETON_PROB).tolist():
            if span not in linked:
                clusters.append([span])
                scores[span], anchors[span] = float(ranking.mention_probs[span]), 1.0
    starts, heads = (reading.starts[ranking.traits[:, trait]].tolist() for trait in (Trait.START, Trait.HEAD))
    ends, types = reading.ends[ranking.traits[:, Trait.END]].tolist(), ranking.types.tolist()
    type_names = ENTITY_TYPES if "types" in settings.side_tasks else ("",) * len(ENTITY_TYPES)
    return [
        [StoredMention(starts[i], ends[i], scores[i], anchors[i], type_names[types[i]], heads[i]) for i in cluster]
        for cluster in clusters
    ]


def predicted_word_classes(prediction: Prediction) -> bytes:
    classes = np.zeros(prediction.reading.ends[-1], np.uint8)
    if "word_classes" in prediction.settings.side_tasks:
        classes[prediction.reading.starts] = prediction.ranking.word_classes
    return classes.tobytes()
