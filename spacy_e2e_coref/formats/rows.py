"""What the formats that list tokens have in common when writing."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import spacy

from ..document import Document
from ..gold import with_tokens
from .errors import Losses


def sentence_rows(documents: Iterable[Document], language: str) -> Iterator[tuple[Document, list[range]]]:
    """Each document with tokens that fit its labels, and its sentences as ranges of them."""
    nlp = spacy.blank(language)
    nlp.max_length = 1 << 31  # the limit protects a parser, and there is none here
    nlp.add_pipe("sentencizer")
    for document in documents:
        document = with_tokens(document, nlp)
        starts = {start for start, _ in document.sentences}
        if not starts:
            inside = {at for cluster in document.clusters for start, end in cluster for at in range(start + 1, end)}
            guessed = (
                next((token.idx for token in sentence if not token.is_space), 0)
                for sentence in nlp(document.text).sents
            )
            starts = set(guessed) - inside
        speakers = token_speakers(document)
        firsts = [
            i
            for i, token in enumerate(document.tokens)
            if not i or token.start in starts or speakers[i] != speakers[i - 1]
        ]
        yield document, [range(*bounds) for bounds in pairwise([*firsts, len(document.tokens)])]


def token_speakers(document: Document) -> list[str]:
    speakers, turns = [], sorted(document.turns, reverse=True)
    for token in document.tokens:
        while turns and turns[-1].end <= token.start:
            turns.pop()
        speakers.append(turns[-1].speaker if turns and turns[-1].start <= token.start else "")
    return speakers


def count_token_losses(document: Document, losses: Losses) -> None:
    """For formats that hold only words and clusters."""
    losses["documents' own spacing"] += document.text != " ".join(
        document.text[t.start : t.end] for t in document.tokens
    )
    losses["documents' mention heads, entity types and unclustered phrases"] += bool(document.phrases)
    count_coverage_loss(document, losses)


def count_coverage_loss(document: Document, losses: Losses) -> None:
    losses["documents' mark of being only partly labelled"] += document.coverage != "full"
