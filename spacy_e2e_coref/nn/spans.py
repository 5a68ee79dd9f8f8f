"""Vectors for the spans that survive pruning."""

import torch
from torch import Tensor, nn

from ..document import ENTITY_TYPES
from .layers import HeadDropout
from .mentions import span_positions
from .settings import HeadSettings

IMPOSSIBLE = -1e4


def head_attention(headedness: Tensor, starts: Tensor, ends: Tensor, position_bias: Tensor) -> Tensor:
    """From scores [words, 1] and a bias [widths] to a log softmax over each span's words: [spans, widths]."""
    positions = span_positions(starts, len(position_bias), headedness.shape[0])
    outside = torch.arange(len(position_bias), device=starts.device) > (ends - starts)[:, None]
    logits = nn.functional.embedding(positions, headedness).squeeze(2) + position_bias
    return logits.masked_fill(outside, IMPOSSIBLE).log_softmax(1)


class SpanEncoder(nn.Module):
    """A span is its two ends, a soft head and its width (Lee et al. 2017, section 4)."""

    def __init__(self, word_size: int, settings: HeadSettings) -> None:
        super().__init__()
        self.headedness = nn.Linear(word_size, 1)
        self.head_position = nn.Parameter(torch.zeros(settings.max_span_width))
        self.project = nn.Linear(3 * word_size, settings.span_size)
        self.widths = nn.Parameter(torch.zeros(settings.max_span_width, settings.span_size))
        self.norm = nn.LayerNorm(settings.span_size)
        self.classify = nn.Linear(settings.span_size, len(ENTITY_TYPES))
        self.dropout = HeadDropout()

    def forward(self, words: Tensor, starts: Tensor, ends: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return vectors [spans, size], log head attention [spans, widths] and type logits [spans, types].

        A span that a caller supplies may be wider than L; its head is then among its first L words.
        """
        words, max_width = self.dropout(words), len(self.widths)
        positions = span_positions(starts, max_width, words.shape[0])
        attention = head_attention(self.headedness(words), starts, ends, self.head_position)
        weights = words.new_zeros(starts.shape[0], words.shape[0]).scatter_add(1, positions, attention.exp().to(words))
        parts = [words.index_select(0, starts), words.index_select(0, ends), weights @ words]
        widths = self.widths.index_select(0, (ends - starts).clamp(max=max_width - 1))
        spans = self.norm(nn.functional.gelu(self.project(torch.cat(parts, dim=1)) + widths))
        return spans, attention, self.classify(spans)
