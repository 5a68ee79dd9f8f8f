"""GAP (Webster et al. 2018): one pronoun and two candidate names to a text."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..document import Document, Mention
from .errors import InputError, Losses
from .text import numbered_lines

_COLUMNS = ("id", "text", "pronoun", "pronoun-offset", "a", "a-offset", "a-coref", "b", "b-offset", "b-coref")


@dataclass(frozen=True)
class GapExample:
    name: str
    text: str
    pronoun: Mention
    candidates: dict[Mention, bool]


def read_gap_examples(path: Path) -> Iterator[GapExample]:
    rows = _rows(path)
    number, header = next(rows, (1, []))
    header = [name.strip().lower() for name in header]
    if missing := [name for name in _COLUMNS if name not in header]:
        raise InputError(path, number, f"the first line must be GAP's header, and it lacks {', '.join(missing)}")
    for number, values in rows:
        row = dict(zip(header, values, strict=False))
        try:
            if missing := [name for name in _COLUMNS if name not in row]:
                raise ValueError(f"the row ends before {missing[0]}")
            candidates = {_locate(row, name): _truth(row, f"{name}-coref") for name in "ab"}
            yield GapExample(row["id"].strip(), row["text"], _locate(row, "pronoun"), candidates)
        except ValueError as error:
            raise InputError(path, number, str(error)) from None


def read_gap(path: Path, losses: Losses) -> Iterator[Document]:
    for example in read_gap_examples(path):
        linked = sorted([example.pronoun, *(name for name, is_right in example.candidates.items() if is_right)])
        others = [[name] for name, is_right in example.candidates.items() if not is_right]
        yield Document(example.name, example.text, sorted([linked, *others]), coverage="partial")


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The header shows whether a spreadsheet has put commas or semicolons in place of tabs."""
    separator = ""
    for number, line in numbered_lines(path):
        if line.strip(" \t,;"):
            separator = separator or max("\t,;", key=line.count)
            if separator == "\t":
                yield number, [_unquoted(cell) for cell in line.split("\t")]
            elif len(line) > csv.field_size_limit():
                raise InputError(path, number, "this line is too long for GAP")
            else:
                yield number, next(csv.reader([line], delimiter=separator))


def _unquoted(cell: str) -> str:
    """GAP itself quotes nothing, but a spreadsheet does when it saves the file."""
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', cell) else cell


def _locate(row: dict[str, str], column: str) -> Mention:
    words, offset = row[column].strip(), row[f"{column}-offset"].strip()
    if not (words and offset.isdecimal() and row["text"].startswith(words, int(offset))):
        raise ValueError(f"the text does not have {words!r} at offset {offset!r}")
    return int(offset), int(offset) + len(words)


def _truth(row: dict[str, str], column: str) -> bool:
    if (value := row[column].strip().lower()) not in ("true", "false"):
        raise ValueError(f"{column} must be TRUE or FALSE, not {row[column]!r}")
    return value == "true"
