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
    """Ranges of words with about equally many pieces, which together cover the text."""
    total = int(words.piece_offsets[-1])
    room = settings.window - sum(map(len, words.brackets))
    if total <= room:
        return [(0, len(words))]
    count = -(-total // (room - 2 * settings.context - MAX_PIECES_PER_WORD))
    cuts = np.searchsorted(words.piece_offsets, np.linspace(0, total, count + 1))
    return list(pairwise(np.unique(cuts).tolist()))


def cut_window(words: Words, start: int, end: int, context: int) -> Window:
    offsets = words.piece_offsets
    first = int(offsets.searchsorted(offsets[start] - context))
    last = int(offsets.searchsorted(offsets[end] + context, side="right")) - 1
    before, after = words.brackets
    pieces = np.concatenate([before, words.pieces[offsets[first] : offsets[last]], after]).astype(np.int64)
    shapes = np.zeros_like(pieces)
    piece_counts = offsets[first + 1 : last + 1] - offsets[first:last]
    shapes[len(before) : len(pieces) - len(after)] = words.shape[first:last].repeat(piece_counts)
    return Window(pieces, shapes, offsets[start : end + 1] - offsets[first] + len(before))
