"""Cut a text into overlapping stretches that the encoder can take."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .settings import EncoderSettings
from .words import Ints, Words

MAX_PIECES_PER_WORD = 8


@dataclass(frozen=True)
class Window:
    pieces: Ints  # [length], with context and special pieces
    shapes: Ints  # [length]
    word_offsets: Ints  # [own words + 1] into `pieces`; each word belongs to one window


def window_bounds(words: Words, settings: EncoderSettings) -> list[tuple[int, int]]:
    """Ranges of words that together cover the text, about equally long and ending with a sentence if one is near."""
    offsets, room = words.piece_offsets, settings.window - sum(map(len, words.brackets))
    cuts = [0]
    while (left := offsets[-1] - offsets[cuts[-1]]) > (own_room := room - settings.context * (len(cuts) > 1)):
        start = offsets[cuts[-1]]
        # The last two windows share what is left, so that neither is short of context.
        longest = min(own_room, left * 2 // 3)
        earliest, latest = offsets.searchsorted([start + longest * 2 // 3, start + longest], side="right") - 1
        sentence_start = words.sentence.searchsorted(words.sentence[latest])
        if sentence_start < earliest:
            sentence_start = offsets.searchsorted(start + longest - settings.context, side="right") - 1
        cuts.append(max(int(sentence_start), cuts[-1] + 1))
    return list(pairwise([*cuts, len(words)]))


def cut_window(words: Words, start: int, end: int, context: int) -> Window:
    """The context after the words is needed only if they stop inside a sentence."""
    offsets = words.piece_offsets
    first, last = int(offsets.searchsorted(offsets[start] - context)), end
    if end < len(words) and words.sentence[end] == words.sentence[end - 1]:
        last = int(offsets.searchsorted(offsets[end] + context, side="right")) - 1
    before, after = words.brackets
    pieces = np.concatenate([before, words.pieces[offsets[first] : offsets[last]], after]).astype(np.int64)
    shapes = np.zeros_like(pieces)
    piece_counts = offsets[first + 1 : last + 1] - offsets[first:last]
    shapes[len(before) : len(pieces) - len(after)] = words.shape[first:last].repeat(piece_counts)
    return Window(pieces, shapes, offsets[start : end + 1] - offsets[first] + len(before))
