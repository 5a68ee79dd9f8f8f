"""Label plain text with a teacher model, for a student to train on."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from random import Random

from spacy.tokens import Doc

from ..document import Document, Phrase, Token
from ..mention_index import require_index
from ..word_classes import WordClass, example_tags
from .excerpts import excerpts

PASSAGE_WORDS = (30, 120, 400, 400, 600)


def choose_passages(
    sources: Iterable[Sequence[Document]], words: int | None, pattern: re.Pattern[str]
) -> Iterator[Document]:
    """Passages from one sentence to a few pages, from each source in turn, and always in the same order."""
    random, queues = Random(0), []
    for documents in sources:
        queue = [part for whole in documents for part in excerpts(whole, random.choice(PASSAGE_WORDS), random)]
        random.shuffle(queue)
        queues.append([passage for passage in queue if pattern.search(passage.text)])
    total = 0
    for passage in (passage for turn in zip_longest(*queues) for passage in turn if passage and passage.text.strip()):
        if words is not None and total >= words:
            return
        total += len(passage.text.split())
        yield passage


def as_labelled(doc: Doc, name: str) -> Document:
    """All that the teacher predicted for a Doc, which it ran on with singletons."""
    index = require_index(doc)
    tokens = index.tokens
    tags = (example_tags(WordClass(tokens.word_class(i))) for i in range(len(tokens)))
    return Document(
        name,
        tokens.text,
        [[(mention.start, mention.end) for mention in cluster] for cluster in index.clusters if len(cluster) > 1],
        [
            Token(start, end, pos, "", morph)
            for start, end, (pos, morph) in zip(tokens.starts, tokens.ends, tags, strict=True)
        ],
        phrases=sorted(Phrase(m.start, m.end, m.type, m.head) for cluster in index.clusters for m in cluster),
    )
