"""Corpus formats, chosen by a file's extension."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ..document import Document
from .conll import read_conll, write_conll
from .conllu import read_conllu
from .conllu_writer import write_conllu
from .docbin import read_docbin, write_docbin
from .errors import InputError, Losses
from .gap import read_gap
from .jsonl import read_jsonl, write_jsonl, write_token_jsonl
from .output import replacing

__all__ = ["InputError", "Losses", "corpus_files", "read_corpus", "visible_files", "write_corpus"]

_log = logging.getLogger(__name__)

Reader = Callable[[Path, Losses], Iterator[Document]]
Writer = Callable[[Iterable[Document], str, Losses], Iterator[bytes]]

READERS: dict[str, Reader] = {
    ".conll": read_conll,
    ".key": read_conll,  # the reference scorer's names
    ".response": read_conll,
    ".conllu": read_conllu,
    ".jsonl": read_jsonl,
    ".jsonlines": read_jsonl,
    ".spacy": read_docbin,
    ".tsv": read_gap,
}
WRITERS: dict[str, Writer] = {
    ".conll": write_conll,
    ".conllu": write_conllu,
    ".jsonl": write_jsonl,
    ".jsonlines": write_token_jsonl,
    ".spacy": write_docbin,
}


def _extension(path: Path) -> str:
    suffix = path.suffix.lower()
    return ".conll" if suffix.endswith("_conll") else suffix  # OntoNotes has .v4_gold_conll and the like


def corpus_files(path: Path) -> tuple[list[Path], list[Path]]:
    """A file itself, or those anywhere in a folder: first those of a known format, and then the others."""
    if not path.exists():
        raise InputError(path, None, "there is no such file or folder")
    found = visible_files(path) if path.is_dir() else [path]
    if not (files := [file for file in found if _extension(file) in READERS]):
        raise InputError(path, None, f"expected files that end in one of {', '.join(READERS)}")
    return files, [file for file in found if _extension(file) not in READERS]


def visible_files(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("*") if not file.is_dir())
    return sorted(file for file in files if not any(part.startswith(".") for part in file.relative_to(folder).parts))


def read_corpus(path: Path, losses: Losses) -> Iterator[Document]:
    files, others = corpus_files(path)
    for suffix, count in Counter(file.suffix for file in others).items():  # whoever reads, the user must know
        _log.warning("%s: left out %d files ending in %r, which is no corpus format", path, count, suffix)
    for file in files:
        documents = READERS[_extension(file)](file, losses)
        if (first := next(documents, None)) is None:
            raise InputError(file, None, "this file holds no document")
        yield first
        yield from documents


def write_corpus(documents: Iterable[Document], path: Path, language: str, losses: Losses) -> None:
    if not (writer := WRITERS.get(_extension(path))):
        raise InputError(path, None, f"the output's name must end in one of {', '.join(WRITERS)}")
    with replacing(path) as output:
        output.writelines(writer(documents, language, losses))
