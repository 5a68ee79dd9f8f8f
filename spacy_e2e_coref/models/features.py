"""From a Doc to what the network reads."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
import spacy
from spacy.attrs import IDX, IS_SPACE, LENGTH, SENT_START
from spacy.tokens import Doc
from tokenizers import Tokenizer
from torch import Tensor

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
    doc: Doc
    tokens: Ints  # each word's token in the Doc; a merged token has several words
    lexicon: Lexicon
    token_vectors: Tensor | None = None  # [tokens, size], if the model has a spaCy layer that makes them

    def spelling(self, word: int) -> str:
        token = self.doc[int(self.tokens[word])]
        return token.text[self.starts[word] - token.idx : self.ends[word] - token.idx]


class _Entry(NamedTuple):
    """Numbers are packed as int64, since joining bytes is the quickest way to an array."""

    form: str
    pieces: bytes
    numbers: bytes  # piece count, case, form hash, content hash, pronoun, ends a sentence


class WordReader:
    """Without a tokenizer, each word is one piece."""

    def __init__(self, lexicon: Lexicon, tokenizer: Tokenizer | None = None) -> None:
        self.tokenizer, self.lexicon = tokenizer, lexicon
        self._look_up = lru_cache(CACHED_WORDS)(self._entry)
        self._brackets: tuple[list[int], list[int]] = [], []
        self._filler = [0]
        if tokenizer:
            probe = tokenizer.encode("a")
            first, last = probe.special_tokens_mask.index(0), len(probe) - probe.special_tokens_mask[::-1].index(0)
            self._brackets = probe.ids[:first], probe.ids[last:]
            self._filler = tokenizer.encode("_", add_special_tokens=False).ids[:1]
            tokenizer.encode_special_tokens = True  # "[SEP]" in a text is text

    def _entry(self, word: str, after_space: bool) -> _Entry:
        word = word.translate(PLAIN_QUOTES).encode(errors="replace").decode()  # a lone surrogate has no UTF-8
        form = word.lower()
        pieces = self.tokenizer.encode(" " * after_space + word, add_special_tokens=False).ids if self.tokenizer else []
        pieces = pieces[:MAX_PIECES_PER_WORD] or self._filler
        case = 0 if word.islower() else 2 if word.isupper() and len(word) > 1 else 1 if word[0].isupper() else 3
        form_hash = 1 + int.from_bytes(blake2b(form.encode(), digest_size=5).digest())
        is_content = form not in self.lexicon.function_words and any(map(str.isalnum, form))
        pronoun = self.lexicon.pronouns.get(form, 0) if word != "US" else 0
        ends_sentence = _SENTENCE_ENDS.issuperset(word)
        numbers = (len(pieces), case, form_hash, form_hash * is_content, pronoun, ends_sentence)
        return _Entry(form, array("q", pieces).tobytes(), array("q", numbers).tobytes())

    def read(self, doc: Doc) -> Reading | None:
        """Returns None if the Doc has no words."""
        text = doc.text
        table = doc.to_array([IDX, LENGTH, IS_SPACE, SENT_START]).view(np.int64).reshape(-1, 4)
        if not len(kept := np.flatnonzero(table[:, 2] == 0)):
            return None
        starts, lengths = table[kept, 0], table[kept, 1]
        if lengths.sum() > len("".join(text.split())):
            kept, starts, lengths = _unmerged(doc)
        ends = starts + lengths
        gap_kinds = np.ones(len(kept), np.int64)
        gap_kinds[1:] = starts[1:] > ends[:-1]
        for i in np.flatnonzero(kept[1:] - kept[:-1] != 1).tolist():  # after whitespace tokens, or in merged ones
            gap_kinds[i + 1] += min(line_breaks(text[ends[i] : starts[i + 1]]), 2)
        cut_ends = starts + np.minimum(lengths, LONGEST_WORD)
        spellings = (text[start:end] for start, end in zip(starts.tolist(), cut_ends.tolist(), strict=True))
        # Capitals throughout say nothing about any one word.
        entries = list(
            map(self._look_up, map(str.lower, spellings) if text.isupper() else spellings, (gap_kinds > 0).tolist())
        )
        forms = [entry.form for entry in entries]
        numbers = np.frombuffer(b"".join([entry.numbers for entry in entries]), np.int64).reshape(len(kept), -1)
        piece_counts, case, form, content, pronoun, ends_sentence = numbers.T
        speaker, label = find_speakers(doc, text, starts, self.lexicon)
        starts_paragraph = gap_kinds == _BLANK_LINE
        starts_paragraph[1:] |= speaker[1:] != speaker[:-1]
        paragraphs = starts_paragraph.cumsum()
        if (is_marked := table[:, 3] == 1)[1:].any():
            sentence = segment = is_marked.cumsum()[kept] + paragraphs
        else:
            starts_paragraph[1:] |= ends_sentence[:-1] > 0
            sentence, segment = starts_paragraph.cumsum(), paragraphs
        words = Words(
            pieces=np.frombuffer(b"".join([entry.pieces for entry in entries]), np.int64),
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
            quotation=find_quotations(forms, gap_kinds != _NO_GAP, paragraphs),
        )
        return Reading(words, forms, starts, ends, doc, kept, self.lexicon)


def _unmerged(doc: Doc) -> Ints:
    """The token, start and length of each word, where `merge_entities` or the like has made several into one."""
    split = _tokenizer(doc.lang_ or "xx")
    words = []
    for token in doc:
        if token.text.split() == [token.text]:
            words.append((token.i, token.idx, len(token)))
        elif not token.is_space:
            words += [(token.i, token.idx + word.idx, len(word)) for word in split(token.text) if not word.is_space]
    return np.array(words, np.int64).T


@cache
def _tokenizer(language: str) -> Callable[[str], Doc]:
    return spacy.blank(language).tokenizer
