"""CoNLL-U with CorefUD's `Entity` attribute, as in OntoGUM."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conllu.exceptions import ParseException
from conllu.parser import parse_comment_line, parse_dict_value, parse_id_value

from ..document import Document, Phrase, Token
from .assembly import Assembly
from .brackets import OpenMentions
from .errors import InputError, Losses
from .text import numbered_lines

_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_PART = re.compile(r"(.*?)(?:\[(\d+)/(\d+)\])?")
_COLUMNS = 10
SPACE_ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n"}


@dataclass(frozen=True)
class _Row:
    line: int
    id: int | tuple[int, str, int]
    columns: list[str]
    misc: dict[str, str | None]


def read_conllu(path: Path, losses: Losses) -> Iterator[Document]:
    reader = _DocumentReader(path, path.stem, ["eid", "etype", "head"], losses)
    for comments, rows in _sentences(path):
        if "newdoc id" in comments or "newdoc" in comments:
            yield from reader.finish()
            reader = _DocumentReader(path, comments.get("newdoc id") or path.stem, reader.fields, losses)
        reader.add_sentence(comments, rows)
    yield from reader.finish()


def _sentences(path: Path) -> Iterator[tuple[dict[str, str | None], list[_Row]]]:
    comments: dict[str, str | None] = {}
    rows: list[_Row] = []
    for number, line in numbered_lines(path):
        line = line.strip(" \t")
        if rows and (not line or line.startswith("#")):
            yield comments, rows
            comments, rows = {}, []
        if line.startswith("#"):
            comments.update(parse_comment_line(line))
        elif line:
            columns = line.split("\t")
            if len(columns) != _COLUMNS:
                raise InputError(path, number, f"expected {_COLUMNS} columns between tabs, but found {len(columns)}")
            try:
                word_id = parse_id_value(columns[0])
            except ParseException:
                word_id = None
            if word_id is None or not columns[1].strip():
                raise InputError(path, number, "a row must start with a word's number and then the word")
            rows.append(_Row(number, word_id, columns, parse_dict_value(columns[9]) or {}))
    if rows:
        yield comments, rows


class _DocumentReader:
    def __init__(self, path: Path, name: str, fields: list[str], losses: Losses) -> None:
        self.path, self.fields, self.losses = path, fields, losses
        self.assembly, self.mentions = Assembly(name), OpenMentions(path)
        self.parents: list[int | None] = []  # of each token, as token numbers
        self.first_parts: dict[str, tuple[int, list[str], int]] = {}  # token, fields and line
        self.gap = ""

    def finish(self) -> Iterator[Document]:
        self.mentions.check_closed()
        for cluster, (_, _, line) in self.first_parts.items():
            raise InputError(
                self.path, line, f"a mention of cluster {cluster} starts here but never gets its last part"
            )
        self.losses["documents' lemmas, dependency trees and other attributes"] += any(self.parents)
        if self.assembly.tokens:
            yield self.assembly.finish()

    def add_sentence(self, comments: dict[str, str | None], rows: list[_Row]) -> None:
        self.assembly.genre = comments.get("meta::genre") or self.assembly.genre
        self.fields = (comments.get("global.Entity") or "-".join(self.fields)).split("-")
        if ("newpar" in comments or "newpar id" in comments) and "\n" not in self.gap:
            self.gap = "\n\n"
        speaker, first_token = comments.get("speaker") or "", len(self.assembly.tokens)
        words = {row.id: row.columns[1] for row in rows}
        places: dict[int, tuple[int, int]] = {}
        for row in rows:
            if isinstance(row.id, int):
                place = places.get(row.id) or self._add_text(row, speaker)
                pos, tag, morph, parent = ("" if value == "_" else value for value in row.columns[3:7])
                self.assembly.tokens.append(Token(*place, pos, tag, morph))
                self.parents.append(first_token + int(parent) - 1 if parent.isdecimal() and int(parent) else None)
            elif row.id[1] == "-":
                start, end = self._add_text(row, speaker)
                parts = {number: words.get(number, "") for number in range(row.id[0], min(row.id[2], len(rows)) + 1)}
                # Words that don't spell their token, as "de le" for "du", each stand for all of it.
                is_spelled_out = "".join(parts.values()) == row.columns[1]
                self.losses["multiword tokens' own words"] += not is_spelled_out
                for number, part in parts.items():
                    places[number] = (start, start + len(part)) if is_spelled_out else (start, end)
                    start += len(part) * is_spelled_out
            self._add_brackets(row)
        self.assembly.end_sentence()

    def _add_text(self, row: _Row, speaker: str) -> tuple[int, int]:
        place = self.assembly.add_text(row.columns[1], self.gap, speaker)
        self.gap = row.misc.get("SpacesAfter") or ("" if row.misc.get("SpaceAfter") == "No" else " ")
        for space, escape in SPACE_ESCAPES.items():
            self.gap = self.gap.replace(escape, space)
        return place

    def _add_brackets(self, row: _Row) -> None:
        value = row.misc.get("Entity") or ""
        if _BRACKET.sub("", value):
            raise InputError(self.path, row.line, f"can't read the brackets in Entity={value}")
        last = len(self.assembly.tokens) - 1
        for opening, closes, closing in _BRACKET.findall(value):
            cluster, *fields = (opening or closing).split("-")
            if opening:  # on an empty node, a mention starts with the next real word
                self.mentions.open(cluster, last if isinstance(row.id, int) else last + 1, row.line, fields)
            if closes or closing:
                self._add_mention(cluster, *self.mentions.close(cluster, row.line), last, row.line)

    def _add_mention(self, cluster: str, first: int, fields: list[str], last: int, line: int) -> None:
        match = _PART.fullmatch(cluster)
        assert match is not None
        cluster, part, parts = match.groups()
        if part:
            first, fields, _ = self.first_parts.setdefault(cluster, (first, fields, line))
            if part != parts:
                return
            del self.first_parts[cluster]
            self.losses["discontinuous mentions, each kept as one span with its gaps"] += 1
        if first > last:
            self.losses["mentions of empty nodes alone, which have no text"] += 1
            return
        mention = self.assembly.add_mention(cluster, first, last)
        values = dict(zip(self.fields[1:], fields, strict=False))
        has_tree = any(self.parents[i] is not None for i in range(max(first - 1, 0), last + 1))
        if values.get("etype") or values.get("head") or has_tree:
            outward = (i for i in range(first, last + 1) if not first <= _or(self.parents[i], -1) <= last)
            given = first + int(values["head"]) - 1 if values.get("head", "").isdecimal() else None
            head = min(_or(given, next(outward, last)), last)
            self.assembly.phrases.append(Phrase(*mention, values.get("etype", ""), self.assembly.tokens[head].start))


def _or(number: int | None, default: int) -> int:
    return default if number is None else number
