"""Corpus formats, chosen by a file's extension."""

from collections.abc import Iterator
from pathlib import Path

from ..document import Document
from .conll import read_conll
from .conllu import read_conllu
from .docbin import read_docbin
from .errors import InputError, Losses

READERS = {".conll": read_conll, ".conllu": read_conllu, ".spacy": read_docbin}


def read_corpus(path: Path, losses: Losses) -> Iterator[Document]:
    yield from READERS[path.suffix](path, losses)
