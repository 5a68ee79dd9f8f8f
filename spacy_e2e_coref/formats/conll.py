"""CoNLL-2012, and the variants of it with other columns between the word and the last one."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..document import Document
from .assembly import Assembly
from .brackets import OpenMentions, bracket_marks
from .errors import InputError, Losses
from .rows import count_token_losses, sentence_rows, token_speakers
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
            _add_row(assembly, mentions, line, path, number, losses)
    mentions.check_closed()
    if assembly:
        yield assembly.finish()


def _begin(match: re.Match[str], path: Path) -> Assembly:
    name, part = (match[1] or match[2] or path.stem).strip(), int(match[3] or 0)
    genre = name.partition("/")[0]
    return Assembly(f"{name}#{part}" if part else name, genre if genre in _ONTONOTES_GENRES else "")


def _add_row(assembly: Assembly, mentions: OpenMentions, line: str, path: Path, number: int, losses: Losses) -> None:
    # Where tabs separate columns, a word may hold a space. LitBank leaves the last column empty.
    columns = [column.strip() for column in line.rstrip(" \t").split("\t")] if "\t" in line.strip() else line.split()
    position = _WORD_COLUMN if len(columns) > _WORD_COLUMN else len(columns) - 2
    is_numbered = position == 0 or columns[position - 1].isdecimal()
    if len(columns) in (1, _WORD_COLUMN + 1) or not is_numbered:
        cause = "expected the columns `document part number word … clusters`, or `number word clusters`"
        raise InputError(path, number, cause)
    if not columns[position]:
        if columns[-1] not in _BLANK:
            raise InputError(path, number, "a mention starts or ends on an empty word")
        losses["rows without a word"] += 1
        return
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


def write_conll(documents: Iterable[Document], language: str, losses: Losses) -> Iterator[bytes]:
    for document, sentences in sentence_rows(documents, language):
        count_token_losses(document, losses)
        losses["documents' parts of speech and features"] += any(token.pos for token in document.tokens)
        name, part = match.groups() if (match := re.fullmatch(r"(.+)#(\d+)", document.name)) else (document.name, "0")
        name = _one_column(name.lstrip("#") or "document", losses)
        losses["documents' genre"] += document.genre not in ("", name.partition("/")[0])
        marks, speakers = bracket_marks(document, losses), token_speakers(document)
        lines = [f"#begin document ({name}); part {int(part):03}"]
        for sentence in sentences:
            for i in sentence:
                token = document.tokens[i]
                word = " ".join(document.text[token.start : token.end].split())
                brackets = "|".join("(" * ("(" in kind) + str(n) + ")" * (")" in kind) for kind, n, _ in marks[i])
                speaker = _one_column(speakers[i], losses) or "-"
                row = (
                    name,
                    part,
                    str(i - sentence.start),
                    word,
                    token.tag or "-",
                    *"*---",
                    speaker,
                    "*",
                    brackets or "-",
                )
                lines.append("\t".join(row))
            lines.append("")
        yield "\n".join([*lines, "#end document\n"]).encode()


def _one_column(name: str, losses: Losses) -> str:
    joined = "_".join(name.split())
    losses["uses of a name whose spaces became underscores"] += joined != name
    return joined
