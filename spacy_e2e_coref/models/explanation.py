"""What the network saw in each mention, for the viewer."""

from collections.abc import Container

from ..document import Mention
from ..nn.words import Trait
from ..render.page import Explanations
from .model import Prediction

LEAST_SHOWN_PROB = 0.005


def explain(prediction: Prediction, mentions: Container[Mention]) -> Explanations:
    ranking = prediction.ranking
    word_starts, word_ends = prediction.reading.starts.tolist(), prediction.reading.ends.tolist()
    ranges = ranking.traits[:, [Trait.START, Trait.END]].tolist()
    spans = prediction.offsets()
    explanations: Explanations = {}
    for i, (span, (first, last)) in enumerate(zip(spans, ranges, strict=True)):
        if span in mentions:
            weights = zip(range(first, last + 1), ranking.attention[i].tolist(), strict=False)
            links = zip(ranking.antecedents[i].tolist(), ranking.link_probs[i].tolist(), strict=True)
            explanations[f"{span[0]},{span[1]}"] = {
                "attention": [[word_starts[word], word_ends[word], round(weight, 2)] for word, weight in weights],
                "candidates": [[*spans[other], round(prob, 3)] for other, prob in links if prob >= LEAST_SHOWN_PROB],
            }
    return explanations
