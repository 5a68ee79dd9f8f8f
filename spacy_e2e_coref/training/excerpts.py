"""Long documents train in parts, so that none is skipped and memory stays bounded."""

import re
from itertools import pairwise
from random import Random

from ..document import Document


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
    return [document.excerpt(start, start + len(document.text[start:end].rstrip())) for start, end in bounds]
