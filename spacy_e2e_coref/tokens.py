"""A text's words as plain lists, for rules that look at neighbours."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from spacy.attrs import IDX, IS_SPACE, LENGTH
from spacy.tokens import Doc

from .word_classes import WordClass

PLAIN_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')


def line_breaks(gap: str) -> int:
    return gap.count("\n") or gap.count("\r")


@dataclass(frozen=True)
class Tokens:
    """Whitespace tokens are left out. Looking past either end gives an empty word."""

    text: str
    starts: list[int]
    ends: list[int]
    word_classes: bytes  # by character

    @classmethod
    def of(cls, doc: Doc, word_classes: bytes) -> "Tokens":
        table = doc.to_array([IDX, LENGTH, IS_SPACE]).astype(np.int64).reshape(-1, 3)
        starts, lengths, _ = table[table[:, 2] == 0].T
        return cls(doc.text, starts.tolist(), (starts + lengths).tolist(), word_classes)

    def __len__(self) -> int:
        return len(self.starts)

    def word(self, i: int) -> str:
        return self.text[self.starts[i] : self.ends[i]] if 0 <= i < len(self.starts) else ""

    def form(self, i: int) -> str:
        """In lower case, with straight quotes."""
        word = self.word(i).lower()
        return word if word.isascii() else word.translate(PLAIN_QUOTES)

    def word_class(self, i: int) -> int:
        return self.word_classes[self.starts[i]] if 0 <= i < len(self.starts) else WordClass.OTHER

    def gap_before(self, i: int) -> str:
        return self.text[self.ends[i - 1] : self.starts[i]] if 0 < i < len(self.starts) else "\n"

    def starts_sentence(self, i: int) -> bool:
        """Whether a capital here might be due only to the word's place."""
        return line_breaks(self.gap_before(i)) > 0 or not (
            self.word(i - 1)[-1].isalnum() or self.word(i - 1) in (",", ";")
        )

    @cached_property
    def is_shouted(self) -> bool:
        return self.text.isupper()

    @cached_property
    def apostrophe(self) -> str:
        return "’" if self.text.count("’") > self.text.count("'") else "'"
