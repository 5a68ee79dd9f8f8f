"""CoNLL-2012, and the variants of it with other columns between the word and the last one."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..document import Document
from .assembly import Assembly
from .brackets import OpenMentions
from .errors import InputError, Losses
from .text import numbered_lines

_BEGIN = re.compile(r"#\s*begin document\s*(?:\((.*)\)|([^;]*));?\s*(?:part\s+(\d+))?.*", re.IGNORECASE)
_END = re.compile(r"#\s*end document", re.IGNORECASE)
_BRACKET = re.compile(r"\(([^()|]+)(\))?|([^()|]+)\)")
_BLANK = ("-", "_", "*", "")
_WORD_COLUMN, _SPEAKER_COLUMN, _ONTONOTES_COLUMNS = 3, 9, 12
_ONTONOTES_GENRES = ("bc", "bn", "mz", "nw", "pt", "tc", "wb")
_PENN_ESCAPES = {
    "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}", "/.": ".", "/?": "?", "/-": "-",
}  # fmt: skip


def read_conll(path: Path, losses: Losses) -> Iterator[Document]:
    assembly, mentions = None, OpenMentions(path)
    for number, line in numbered_lines(path):
        begin = _BEGIN.fullmatch(line.strip())
        if begin or _END.match(line.strip()):
            mentions.check_closed()
            if assembly:
                yield assembly.finish()
            assembly = _begin(begin, path) if begin else None
        elif not line.strip():
            if assembly:
                assembly.end_sentence()
        elif not line.startswith("#"):
            assembly = assembly or Assembly(path.stem)
            _add_row(assembly, mentions, line, path, number)
    mentions.check_closed()
    if assembly:
        yield assembly.finish()


def _begin(match: re.Match[str], path: Path) -> Assembly:
    name, part = (match[1] or match[2] or path.stem).strip(), int(match[3] or 0)
    genre = name.partition("/")[0]
    return Assembly(f"{name}#{part}" if part else name, genre if genre in _ONTONOTES_GENRES else "")


def _add_row(assembly: Assembly, mentions: OpenMentions, line: str, path: Path, number: int) -> None:
    # Where tabs separate columns, a word may hold a space. LitBank leaves the last column empty.
    columns = [column.strip() for column in line.rstrip(" \t").split("\t")] if "\t" in line.strip() else line.split()
    position = _WORD_COLUMN if len(columns) > _WORD_COLUMN + 1 else 1
    if len(columns) not in (3, *range(_WORD_COLUMN + 2, len(columns) + 1)) or not columns[position - 1].isdecimal():
        cause = "expected the columns `document part number word … clusters`, or `number word clusters`"
        raise InputError(path, number, cause)
    if not columns[position]:
        raise InputError(path, number, "the word is empty")
    speaker = columns[_SPEAKER_COLUMN] if len(columns) >= _ONTONOTES_COLUMNS else ""
    assembly.add_word(_PENN_ESCAPES.get(columns[position], columns[position]), "" if speaker in _BLANK else speaker)
    brackets = "" if columns[-1] in _BLANK else columns[-1]
    if _BRACKET.sub("", brackets).strip("|") or "*" in brackets:
        raise InputError(path, number, f"the last column should hold brackets like (1, 1) or (1), but is {brackets!r}")
    token = len(assembly.tokens) - 1
    for opening, closes, closing in _BRACKET.findall(brackets):
        cluster = opening or closing
        if opening:
            mentions.open(cluster, token, number)
        if closes or closing:
            assembly.add_mention(cluster, mentions.close(cluster, number)[0], token)
