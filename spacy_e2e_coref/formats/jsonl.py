"""JSON lines: ours, by character offset, and that of e2e-coref and fastcoref, by token number."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

from ..document import Coverage, Document, Mention, Phrase, Token, Turn
from .assembly import Assembly
from .errors import InputError, Losses
from .rows import count_token_losses, sentence_rows, token_speakers
from .text import numbered_lines, parse_json_object

_KNOWN_FIELDS = {
    "id",
    "doc_key",
    "entities",
    *("text clusters tokens sentences speakers phrases genre coverage".split()),
}


def read_jsonl(path: Path, losses: Losses) -> Iterator[Document]:
    for number, line in numbered_lines(path):
        if not line.strip():
            continue
        record = parse_json_object(line, path, number)
        name = str(record.get("id", record.get("doc_key", f"{path.stem}-{number}")))
        try:
            if "clusters" not in record:
                raise ValueError('the field "clusters" is missing; give it as [] for a text that has none')
            document = _by_offset(name, record) if "text" in record else _by_token(name, record)
            f"{document.text}{name}{document.turns}".encode()
        except ValueError as error:
            raise InputError(path, number, str(error)) from None
        losses.update(f"values of the field {field!r}" for field in record.keys() - _KNOWN_FIELDS)
        yield document


def _by_offset(name: str, record: dict[str, Any]) -> Document:
    text, coverage = record["text"], record.get("coverage", "full")
    if not isinstance(text, str):
        raise ValueError('"text" must be a string')
    if coverage not in get_args(Coverage):
        raise ValueError(f'"coverage" must be one of {", ".join(get_args(Coverage))}')

    def spans(field: str, values: Any, labels: tuple[type, ...] = (), required: int = 0) -> list[Any]:
        """Each is [start, end], and then up to as many labels as are listed."""
        found = []
        for value in _as_list(field, values):
            start, end = _as_pair(field, value, len(labels))
            if not 0 <= start < end <= len(text):
                raise ValueError(f'{value} in "{field}" is out of range, or empty, in a text of {len(text)} characters')
            inner = text[start:end]
            if inner.isspace():
                raise ValueError(f'{value} in "{field}" holds only whitespace')
            if len(value) < 2 + required or not all(map(isinstance, value[2:], labels)):
                raise ValueError(f'{value} in "{field}" has the wrong kind of label after its offsets')
            found.append((end - len(inner.lstrip()), start + len(inner.rstrip()), *value[2:]))
        return sorted(found, key=lambda span: span[:2])

    clusters = [spans("clusters", cluster) for cluster in _as_list("clusters", record["clusters"])]
    head_or_none: Any = int | None
    return Document(
        name,
        text,
        sorted(sorted(set(cluster)) for cluster in clusters if cluster),
        [Token(*token) for token in spans("tokens", record.get("tokens", []), (str, str, str))],
        spans("sentences", record.get("sentences", [])),
        [Turn(*turn) for turn in spans("speakers", record.get("speakers", []), (str,), required=1)],
        [Phrase(*phrase) for phrase in spans("phrases", record.get("phrases", []), (str, head_or_none))],
        str(record.get("genre", "")),
        coverage,
    )


def _by_token(name: str, record: dict[str, Any]) -> Document:
    if "sentences" not in record and "tokens" not in record:
        raise ValueError('a record needs "text", or "sentences" as lists of words')
    sentences = _as_list("sentences", record.get("sentences", [record.get("tokens")]))
    words = [word for sentence in sentences for word in _as_list("sentences", sentence)]
    if not all(isinstance(word, str) and word.strip() for word in words):
        raise ValueError('without "text", every token must be a word, as a string')
    nested = _as_list("speakers", record.get("speakers", []))
    speakers = [name for part in nested for name in (part if isinstance(part, list) else [part])] or [""] * len(words)
    if len(speakers) != len(words):
        raise ValueError(f'there are {len(words)} words but {len(speakers)} "speakers"')
    assembly = Assembly(name, str(record.get("genre", "")))
    for sentence in sentences:
        for word in sentence:
            speaker = speakers[len(assembly.tokens)]
            assembly.add_word(word.strip(), "" if speaker in ("-", None) else str(speaker))
        assembly.end_sentence()
    for number, cluster in enumerate(_as_list("clusters", record["clusters"])):
        for mention in _as_list("clusters", cluster):
            first, last = _as_pair("clusters", mention, 0)
            if not 0 <= first <= last < len(words):
                raise ValueError(f'{mention} in "clusters" is out of range for {len(words)} words (ends are included)')
            assembly.add_mention(str(number), first, last)
    return assembly.finish()


def _as_list(field: str, value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise ValueError(f'"{field}" should have a list where it has {value!r:.40}')
    return value


def _as_pair(field: str, value: Any, labels: int) -> Mention:
    if not (isinstance(value, list) and 2 <= len(value) <= 2 + labels and type(value[0]) is type(value[1]) is int):
        raise ValueError(f'"{field}" should have [start, end] in whole numbers where it has {value!r:.40}')
    return value[0], value[1]


def write_jsonl(documents: Iterable[Document], language: str, losses: Losses) -> Iterator[bytes]:
    for document in documents:
        optional = {
            "tokens": [token if any(token[2:]) else token[:2] for token in document.tokens],
            "sentences": document.sentences,
            "speakers": document.turns,
            "phrases": document.phrases,
            "genre": document.genre,
            "coverage": document.coverage if document.coverage != "full" else "",
        }
        record = {"id": document.name, "text": document.text, "clusters": document.clusters}
        yield _line(record | {field: value for field, value in optional.items() if value})


def write_token_jsonl(documents: Iterable[Document], language: str, losses: Losses) -> Iterator[bytes]:
    for document, sentences in sentence_rows(documents, language):
        count_token_losses(document, losses)
        losses["documents' tags"] += any(token.pos or token.tag for token in document.tokens)
        firsts = {token.start: i for i, token in enumerate(document.tokens)}
        lasts = {token.end: i for i, token in enumerate(document.tokens)}
        words, speakers = (
            [document.text[token.start : token.end] for token in document.tokens],
            token_speakers(document),
        )
        record = {
            "doc_key": document.name,
            "sentences": [[words[i] for i in sentence] for sentence in sentences],
            "speakers": [[speakers[i] or "-" for i in sentence] for sentence in sentences],
            "clusters": [[[firsts[start], lasts[end]] for start, end in cluster] for cluster in document.clusters],
        }
        yield _line(record | ({"genre": document.genre} if document.genre else {}))


def _line(record: dict[str, Any]) -> bytes:
    return (json.dumps(record, ensure_ascii=False) + "\n").encode()
