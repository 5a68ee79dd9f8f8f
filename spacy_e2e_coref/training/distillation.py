"""Label plain text with a teacher model, for a student to train on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from random import Random

from spacy.language import Language

from ..component import resolver_of
from ..document import Document, Guess, Phrase, Token
from ..models.clusters import predicted_clusters, predicted_word_classes
from ..word_classes import WordClass, example_tags
from .excerpts import excerpts

PASSAGE_WORDS = (30, 120, 400, 400, 600)
LINKS_PER_GUESS, LEAST_LINK_PROB = 3, 0.02


def choose_passages(sources: Iterable[Sequence[Document]], words: int | None) -> Iterator[Document]:
    """Passages from one sentence to a few pages, from each source in turn, and always in the same order."""
    random, queues = Random(0), []
    for documents in sources:
        queue = [part for whole in documents for part in excerpts(whole, random.choice(PASSAGE_WORDS), random)]
        random.shuffle(queue)
        queues.append(queue)
    total = 0
    for passage in (passage for turn in zip_longest(*queues) for passage in turn if passage and passage.text.strip()):
        if words is not None and total >= words:
            return
        total += len(passage.text.split())
        yield passage


def label_passage(passage: Document, nlp: Language) -> Document:
    """All that the teacher predicts for a passage, with its doubts."""
    pipe = resolver_of(nlp)
    (prediction,) = pipe.predict([nlp(passage.text, disable=[pipe.name])])
    assert prediction is not None
    reading, ranking = prediction.reading, prediction.ranking
    clusters = predicted_clusters(prediction, threshold=0.0, singletons=True)
    classes = predicted_word_classes(prediction)
    tokens = []
    for start, end in zip(reading.starts.tolist(), reading.ends.tolist(), strict=True):
        pos, morph = example_tags(WordClass(classes[start]))
        tokens.append(Token(start, end, pos, "", morph))

    spans = prediction.offsets()
    numbers = {mention[:2]: number for number, cluster in enumerate(clusters) for mention in cluster}
    entities = [numbers.get(span, len(clusters) + i) for i, span in enumerate(spans)]
    guesses = []
    for i, span in enumerate(spans):
        votes: defaultdict[int, float] = defaultdict(float)
        for antecedent, prob in zip(ranking.antecedents[i].tolist(), ranking.link_probs[i].tolist(), strict=True):
            votes[entities[antecedent]] += prob
        best = sorted(votes.items(), key=lambda vote: -vote[1])[:LINKS_PER_GUESS]
        links = [(entity, round(prob, 3)) for entity, prob in best if prob >= LEAST_LINK_PROB]
        guesses.append(Guess(*span, round(float(ranking.mention_probs[i]), 3), entities[i], links))
    return Document(
        passage.name,
        passage.text,
        [[(mention.start, mention.end) for mention in cluster] for cluster in clusters if len(cluster) > 1],
        tokens,
        phrases=sorted(Phrase(m.start, m.end, m.type, m.head) for cluster in clusters for m in cluster),
        guesses=guesses,
    )
