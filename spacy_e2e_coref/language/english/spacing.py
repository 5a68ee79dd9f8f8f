"""Undo the spaces that tokenised corpora put around punctuation."""

import re

from ...document import Document, Edit

_NEEDLESS_SPACE = re.compile(
    r" (?=[,.;:!?)\]”%]|(?:n['’]t|['’](?:s|d|ll|m|re|ve))\b|’ )|(?<=[(\[“‘$]) | (?=--|—)|(?<=--) |(?<=—) "
)
_STRAIGHT_QUOTATION = re.compile(r'"( )[^"]*?( )"')


def natural_spacing(document: Document) -> Document:
    spaces = {match.start() for match in _NEEDLESS_SPACE.finditer(document.text)}
    spaces |= {match.start(side) for match in _STRAIGHT_QUOTATION.finditer(document.text) for side in (1, 2)}
    return document.edited(Edit(space, space + 1, "") for space in spaces)
