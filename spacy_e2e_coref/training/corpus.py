"""Readers for `spacy train`. spaCy's own drops span groups and whole documents when it shortens texts."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..document import Document
from ..formats import InputError, Losses, read_corpus
from ..gold import SPEAKERS_KEY, to_doc
from ..language.english.stories import generate_story
from ..spans import covering_span
from .augmentation import augment
from .excerpts import excerpts

GENERATED = "generated"


def raw_doc(document: Document, nlp: Language, *, speakers: bool) -> Doc:
    """The pipeline gets no gold tokens or sentences, as it won't in use."""
    doc = nlp.tokenizer(document.text)
    if speakers and document.turns:
        doc.spans[SPEAKERS_KEY] = [covering_span(doc, *turn) for turn in document.turns]
    return doc


def make_example(document: Document, nlp: Language, *, speakers: bool) -> Example:
    return Example(raw_doc(document, nlp, speakers=speakers), to_doc(document, nlp))


def load_documents(path: str | Path | None, losses: Losses | None = None) -> list[Document]:
    if path is None:
        raise ValueError("A corpus has no path. Pass --paths.train and --paths.dev.")
    documents = [d for d in read_corpus(Path(path), Losses() if losses is None else losses) if d.text.strip()]
    if not documents:
        raise InputError(path, None, "there is no text to learn from or to score")
    return documents


def corpus_tags(path: str | Path | None) -> list[str]:
    """A tagger's labels. From an endless stream, spaCy would take only those of the first hundred examples."""
    if tags := {token.tag for document in load_documents(path) for token in document.tokens} - {""}:
        return sorted(tags)
    warnings.warn(f"{path} has no tags, so the tagger learns nothing and tags every word X.", stacklevel=1)
    return ["X"]


@dataclass
class WholeDocuments:
    """Each document once, for scoring."""

    path: str | Path | None
    speakers: bool

    @cached_property
    def documents(self) -> list[Document]:
        return load_documents(self.path)

    def __call__(self, nlp: Language) -> Iterator[Example]:
        return (make_example(document, nlp, speakers=self.speakers) for document in self.documents)


@dataclass
class TrainingStream:
    """An endless, repeatable mix of varied excerpts, for `max_epochs = -1`."""

    shares: Mapping[str, float]  # of the words, by corpus path or GENERATED
    excerpt_words: Sequence[int]  # each document is cut to one of these lengths
    augmentation: Mapping[str, float] = field(default_factory=dict)
    seed: int = 0

    @cached_property
    def corpora(self) -> dict[str, list[Document]]:
        return {path: load_documents(path) for path, share in self.shares.items() if share and path != GENERATED}

    def __call__(self, nlp: Language) -> Iterator[Example]:
        random = Random(self.seed)
        sources: dict[str, Callable[[], Document]] = {
            path: self._excerpts(documents, random).__next__ for path, documents in self.corpora.items()
        }
        if self.shares.get(GENERATED):
            sources[GENERATED] = lambda: generate_story(random)
        words = dict.fromkeys(sources, 0)
        while True:
            source = min(words, key=lambda name: words[name] / self.shares[name])
            example = make_example(augment(sources[source](), self.augmentation, random), nlp, speakers=True)
            words[source] += len(example)
            yield example

    def _excerpts(self, documents: list[Document], random: Random) -> Iterator[Document]:
        while True:
            parts = [part for whole in documents for part in excerpts(whole, random.choice(self.excerpt_words), random)]
            random.shuffle(parts)
            yield from parts
