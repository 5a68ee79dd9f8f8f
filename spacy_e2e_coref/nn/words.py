"""What the network reads of a text."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

SHAPES = 16  # four letter cases times four kinds of gap before the word
PRONOUN_KINDS = 10


@dataclass(frozen=True)
class Words:
    """The tokens of a text that are not whitespace. Arrays are [words] unless stated."""

    pieces: Ints  # [pieces]
    piece_offsets: Ints  # [words + 1]; every word has a piece
    brackets: tuple[list[int], list[int]]  # special pieces before and after each window
    shape: Ints
    form: Ints  # hash of the lower-cased word
    content: Ints  # the same, but 0 for articles, punctuation and the like
    pronoun: Ints  # 0 for other words
    sentence: Ints  # running number, guessed from punctuation where the Doc has no marks
    segment: Ints  # running number of stretches that no mention leaves
    speaker: Ints  # 0 if unknown
    label: Ints  # the speaker whom this word names at the start of a turn, or 0
    quotation: Ints  # running number, 0 outside quotation marks

    def __len__(self) -> int:
        return len(self.shape)


class Trait(IntEnum):
    """Columns of `span_traits`."""

    START = 0
    END = 1
    HEAD = 2
    HEAD_FORM = 3
    STRING = 4
    WORD_SET = 5
    PRONOUN = 6
    SENTENCE = 7
    SPEAKER = 8
    LABEL = 9
    QUOTATION = 10


def span_traits(words: Words, starts: Ints, ends: Ints, heads: Ints) -> Ints:
    """Surface facts that pairs of spans are compared by: [spans, traits]. Ends are inclusive."""
    # Reducing from each start to its end, and from there to the next start, of which every other result is wanted.
    first, last = starts.min(), ends.max()
    bounds = np.empty(2 * len(starts), np.int64)
    bounds[::2], bounds[1::2] = starts - first, ends + 1 - first
    content = np.append(words.content[first : last + 1], 0)
    string = np.add.reduceat(content, bounds)[::2]
    # A Bloom filter with two bits to a word, so that overlap is one AND.
    bits = ((1 << content % 62) | (1 << content // 62 % 62)) * (content != 0)
    columns = (
        starts,
        ends,
        heads,
        words.form[heads],
        np.where(string != 0, string, words.form[heads]),
        np.bitwise_or.reduceat(bits, bounds)[::2],
        words.pronoun[starts] * (starts == ends),
        words.sentence[starts],
        words.speaker[starts],
        words.label[starts],
        words.quotation[starts],
    )
    return np.array(columns).T.copy()
