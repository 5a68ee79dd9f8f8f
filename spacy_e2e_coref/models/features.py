"""From a Doc to what the network reads."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

import numpy as np
from spacy.attrs import IDX, LENGTH, SENT_START
from spacy.tokens import Doc
from tokenizers import Tokenizer

from ..language import Lexicon
from ..nn.windows import MAX_PIECES_PER_WORD
from ..nn.words import Ints, Words
from ..tokens import PLAIN_QUOTES, line_breaks
from ..voices import find_quotations, find_speakers

CACHED_WORDS = 50_000
LONGEST_WORD = 40  # characters; the rest of a longer token would not fit its pieces anyway
_SENTENCE_ENDS = frozenset(".!?…。！？")
_NO_GAP, _SPACE, _LINE_BREAK, _BLANK_LINE = range(4)


@dataclass(frozen=True)
class Reading:
    """A Doc's words, and the way back from them to its text."""

    words: Words
    forms: list[str]  # in lower case, with straight quotes
    starts: Ints  # character offsets
    ends: Ints


class _Entry(NamedTuple):
    form: str
    pieces: list[int]
    numbers: tuple[int, ...]  # piece count, case, form hash, content hash, pronoun, ends a sentence


class WordReader:
    def __init__(self, tokenizer: Tokenizer, lexicon: Lexicon) -> None:
        self.tokenizer, self.lexicon = tokenizer, lexicon
        self._look_up = lru_cache(CACHED_WORDS)(self._entry)
        probe = tokenizer.encode("a")
        first, last = probe.special_tokens_mask.index(0), len(probe) - probe.special_tokens_mask[::-1].index(0)
        self._brackets = probe.ids[:first], probe.ids[last:]
        self._filler = tokenizer.encode("_", add_special_tokens=False).ids[:1]
        tokenizer.encode_special_tokens = True  # "[SEP]" in a text is text

    def _entry(self, word: str, after_space: bool) -> _Entry:
        word = word.translate(PLAIN_QUOTES).encode(errors="replace").decode()  # a lone surrogate has no UTF-8
        form = word.lower()
        pieces = self.tokenizer.encode(" " * after_space + word, add_special_tokens=False).ids
        pieces = pieces[:MAX_PIECES_PER_WORD] or self._filler
        case = 0 if word.islower() else 2 if word.isupper() and len(word) > 1 else 1 if word[0].isupper() else 3
        form_hash = 1 + int.from_bytes(blake2b(form.encode(), digest_size=5).digest())
        is_content = form not in self.lexicon.function_words and any(map(str.isalnum, form))
        pronoun = self.lexicon.pronouns.get(form, 0) if word != "US" else 0
        ends_sentence = _SENTENCE_ENDS.issuperset(word)
        return _Entry(form, pieces, (len(pieces), case, form_hash, form_hash * is_content, pronoun, ends_sentence))

    def read(self, doc: Doc) -> Reading | None:
        """Returns None if the Doc has no words."""
        text = doc.text
        table = doc.to_array([IDX, LENGTH, SENT_START]).astype(np.int64).reshape(-1, 3)
        is_shouted = text.isupper()  # capitals throughout say nothing about any one word
        kept: list[int] = []
        entries, gaps, position = [], [], 0
        for i, (start, length) in enumerate(table[:, :2].tolist()):
            word = text[start : start + length]
            if word.isspace():
                continue
            gap = text[position:start]
            kind = _SPACE if gap == " " or not kept else _SPACE + min(line_breaks(gap), 2) if gap else _NO_GAP
            word = word[:LONGEST_WORD]
            entries.append(self._look_up(word.lower() if is_shouted else word, kind != _NO_GAP))
            gaps.append(kind)
            kept.append(i)
            position = start + length
        if not entries:
            return None

        forms, pieces, numbers = zip(*entries, strict=True)
        piece_counts, case, form, content, pronoun, ends_sentence = np.array(numbers, np.int64).T
        gap_kinds, starts = np.array(gaps), table[kept, 0]
        speaker, label = find_speakers(doc, text, starts, self.lexicon)
        paragraphs = ((gap_kinds == _BLANK_LINE) | (np.diff(speaker, prepend=speaker[0]) != 0)).cumsum()
        if (table[1:, 2] == 1).any():
            sentence = segment = (table[:, 2] == 1).cumsum()[kept] + paragraphs
        else:
            segment = paragraphs
            sentence = np.concatenate([[0], ends_sentence[:-1] | np.diff(paragraphs)]).cumsum()
        words = Words(
            pieces=np.fromiter(chain.from_iterable(pieces), np.int64),
            piece_offsets=np.concatenate([[0], piece_counts.cumsum()]),
            brackets=self._brackets,
            shape=4 * gap_kinds + case,
            form=form,
            content=content,
            pronoun=pronoun,
            sentence=sentence,
            segment=segment,
            speaker=speaker,
            label=label,
            quotation=find_quotations(list(forms), gap_kinds != _NO_GAP, paragraphs),
        )
        return Reading(words, list(forms), starts, starts + table[kept, 1])
