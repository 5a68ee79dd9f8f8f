"""Write CoNLL-U with CorefUD's `Entity` attribute."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from ..document import Document, Mention
from .brackets import bracket_marks
from .conllu import SPACE_ESCAPES
from .errors import Losses
from .rows import count_coverage_loss, sentence_rows, token_speakers


def write_conllu(documents: Iterable[Document], language: str, losses: Losses) -> Iterator[bytes]:
    for document, sentences in sentence_rows(documents, language):
        if not sentences:
            losses["documents without a word"] += 1
            continue
        count_coverage_loss(document, losses)
        text, tokens, name = document.text, document.tokens, _one_line(document.name)
        entities, speakers = _entities(document, losses), token_speakers(document)
        losses["documents' whitespace at either end"] += text != text.strip()
        lines = [f"# newdoc id = {name}", "# global.Entity = eid-etype-head"]
        lines += [f"# meta::genre = {_one_line(document.genre)}"] * bool(document.genre)
        for number, sentence in enumerate(sentences, 1):
            lines.append(f"# sent_id = {name}-{number}")
            lines += [f"# speaker = {_one_line(speakers[sentence.start])}"] * bool(speakers[sentence.start])
            lines.append(f"# text = {_one_line(text[tokens[sentence.start].start : tokens[sentence.stop - 1].end])}")
            for i in sentence:
                token = tokens[i]
                gap = text[token.end : tokens[i + 1].start] if i + 1 < len(tokens) else " "
                misc = "|".join(filter(None, (entities[i], _spacing(gap))))
                word = _one_line(text[token.start : token.end])
                row = (str(i - sentence.start + 1), word, "", token.pos, token.tag, token.morph, "", "", "", misc)
                lines.append("\t".join(column or "_" for column in row))
            lines.append("")
        yield "\n".join([*lines, ""]).encode()


def _entities(document: Document, losses: Losses) -> list[str]:
    phrases = {phrase[:2]: phrase for phrase in document.phrases}
    losses["phrases that are in no cluster"] += len(phrases.keys() - {m for c in document.clusters for m in c})
    starts = [token.start for token in document.tokens]

    def fields(mention: Mention) -> str:
        if not (phrase := phrases.get(mention)):
            return ""
        head = "" if phrase.head is None else bisect_right(starts, phrase.head) - bisect_left(starts, phrase.start)
        kind = re.sub(r"\W", "_", phrase.type)
        return f"-{kind}-{head}".rstrip("-")

    def bracket(kind: str, cluster: int, mention: Mention) -> str:
        return f"e{cluster})" if kind == ")" else f"(e{cluster}{fields(mention)}{kind[1:]}"

    return [
        "Entity=" * bool(marks) + "".join(bracket(*mark) for mark in marks) for marks in bracket_marks(document, losses)
    ]


def _spacing(gap: str) -> str:
    if gap in ("", " "):
        return "" if gap else "SpaceAfter=No"
    return "SpacesAfter=" + "".join(SPACE_ESCAPES.get(space, space) for space in gap)


def _one_line(text: str) -> str:
    return " ".join(text.split())
