"""spaCy's own `.spacy` files."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import spacy
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from ..annotations import read_clusters
from ..document import Document
from ..gold import CLUSTERS_KEY, from_doc, gold_clusters, to_doc
from .errors import InputError, Losses


def read_docbin(path: Path, losses: Losses) -> Iterator[Document]:
    try:
        docs = DocBin().from_bytes(path.read_bytes()).get_docs(Vocab())
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(path, None, "this is not a whole DocBin file") from error
    for number, doc in enumerate(docs, 1):
        clusters = gold_clusters(doc)
        if clusters is None and (predicted := read_clusters(doc)) is not None:
            clusters = [[(mention.start, mention.end) for mention in cluster] for cluster in predicted]
        if clusters is None:
            cause = (
                f"document {number} has no doc.spans[{CLUSTERS_KEY!r}]; give it an empty group if it has no clusters"
            )
            raise InputError(path, None, cause)
        losses["documents' named entities"] += bool(doc.ents)
        losses["documents' dependency parses"] += len(doc) > 0 and doc.has_annotation("DEP")
        yield from_doc(doc, clusters, f"{path.stem}-{number}")


def write_docbin(documents: Iterable[Document], language: str, losses: Losses) -> Iterator[bytes]:
    nlp = spacy.blank(language)
    docs = (to_doc(document, nlp) for document in documents)
    yield DocBin(attrs=["SENT_START", "POS", "TAG", "MORPH"], docs=docs).to_bytes()
