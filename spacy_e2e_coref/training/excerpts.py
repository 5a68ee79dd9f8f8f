"""Long documents train in parts, so that none is skipped and memory stays bounded."""

import math
import re
from itertools import pairwise
from random import Random

from ..document import Document

_PARTS = 8


def excerpts(document: Document, words: int, random: Random) -> list[Document]:
    """Cut a whole document into stretches of about `words` words or fewer, between sentences where it can."""
    starts = [match.start() for match in re.finditer(r"\S+", document.text)]
    if len(starts) <= words:
        return [document]
    sentence_starts = {start for start, _ in document.sentences} or {
        match.end() for match in re.finditer(r"(?<=[^\W\d_]{3})[.!?]\s+|\n\s+", document.text)
    }
    cuts, position = [0], random.randint(words // 2, words)
    while position < len(starts) - words // 4:
        nearby = (*range(position, position - words // 3, -1), *range(position, min(position + 60, len(starts))))
        position = next((i for i in nearby if starts[i] in sentence_starts), position)
        cuts.append(starts[position])
        position += words
    bounds = pairwise([*cuts, len(document.text)])
    return _cut(document, [(start, start + len(document.text[start:end].rstrip())) for start, end in bounds])


def _cut(document: Document, bounds: list[tuple[int, int]]) -> list[Document]:
    """By way of a few large parts, since each cut reads all of a document's labels."""
    if len(bounds) <= _PARTS:
        return [document.excerpt(start, end) for start, end in bounds]
    parts, size = [], math.ceil(len(bounds) / _PARTS)
    for group in (bounds[i : i + size] for i in range(0, len(bounds), size)):
        offset = group[0][0]
        parts += _cut(document.excerpt(offset, group[-1][1]), [(start - offset, end - offset) for start, end in group])
    return parts
