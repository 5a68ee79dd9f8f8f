"""Who says each word: speakers from the caller or from `Name:` lines, and quotations."""

import re
from collections import Counter

import numpy as np
from spacy.tokens import Doc

from .gold import SPEAKERS_KEY
from .language import Lexicon
from .nn.words import Ints

# Perhaps a time stamp or bold marks, then up to four words and a colon.
_TURN = re.compile(
    r"^[ \t]{0,8}(?:[\[(]?\d[\d:.]{2,11}[\])]?[ \t])?(?:\*\*)?"
    r"(?P<name>[^\W\d_][\w.'’#-]{0,30}(?: [\w.'’#-]{1,30}){0,3})(?: \([^()\n]{1,30}\))?(?:\*\*)?:(?=\*\*|\s)",
    re.MULTILINE,
)
_LINE = re.compile(r"\S[^\n]*")


def find_speakers(doc: Doc, text: str, offsets: Ints, lexicon: Lexicon) -> tuple[Ints, Ints]:
    """For the words at `offsets`, their speakers and the speakers whom they name before a turn."""
    speakers, labels = np.zeros((2, len(offsets)), np.int64)
    numbers: dict[str, int] = {}
    turns = _named_turns(text, lexicon)
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        start, name_end, end = offsets.searchsorted([*turn.span("name"), following.start() if following else len(text)])
        speakers[start:end] = labels[start:name_end] = numbers.setdefault(turn["name"].lower(), len(numbers) + 1)
    for span in doc.spans.get(SPEAKERS_KEY, ()):
        start, end = offsets.searchsorted([span.start_char, span.end_char])
        speakers[start:end] = numbers.setdefault(span.label_.lower(), len(numbers) + 1)
    return speakers, labels


def _named_turns(text: str, lexicon: Lexicon) -> list[re.Match[str]]:
    """Prose has the odd colon too. A transcript has several speakers, who start most lines or keep returning."""
    if text.count(":") < 2:
        return []
    turns = [turn for turn in _TURN.finditer(text) if turn["name"].lower() not in lexicon.field_names]
    counts = Counter(turn["name"].lower() for turn in turns)
    if len(counts) < 2:
        return []
    lines = sum(1 for _ in _LINE.finditer(text))
    returning = sum(count for count in counts.values() if count > 1)
    return turns if 2 * len(turns) >= lines or (2 * returning > len(turns) and 20 * len(turns) >= lines) else []


def find_quotations(forms: list[str], after_space: np.ndarray, paragraphs: np.ndarray) -> Ints:
    """Number the quoted stretches from 1. One that is never closed ends with its paragraph."""
    quotations = np.zeros(len(forms), np.int64)
    count, opening = 0, None
    for i in [i for i, form in enumerate(forms) if form in {'"', "'"}]:
        if opening is not None and paragraphs[opening] != paragraphs[i]:
            if forms[opening] == '"':
                quotations[opening : paragraphs.searchsorted(paragraphs[opening], "right")] = count = count + 1
            opening = None
        touches_next = i + 1 < len(forms) and not after_space[i + 1]
        if opening is None:
            if (touches_next and (after_space[i] or i == 0)) or (forms[i] == '"' and after_space[i]):
                opening = i
        # An apostrophe follows a letter, and a closing single quote follows punctuation as a rule.
        elif forms[i] == forms[opening] and (forms[i] == '"' or not forms[i - 1].isalnum()):
            quotations[opening : i + 1] = count = count + 1
            opening = None
    return quotations
