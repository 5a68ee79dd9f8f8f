"""Contextual word vectors from any bidirectional Hugging Face model."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from .linear import EncoderLinear, replace_modules
from .windows import Window
from .words import SHAPES

MIN_FILL = 0.8  # windows share a padded batch if they are at least this part of its longest
LENGTH_STEP = 16


class TransformerEncoder(nn.Module):
    """Adds an embedding of letter case and spacing to the input, since word pieces may hide both."""

    def __init__(self, transformer: Any, adapter_rank: int) -> None:
        super().__init__()
        self.transformer = transformer
        self.width: int = transformer.config.hidden_size
        if getattr(transformer, "pooler", None) is not None:
            transformer.pooler = None
        transformer.requires_grad_(not adapter_rank)
        transformer.get_input_embeddings().requires_grad_(False)
        replace_modules(transformer, nn.Linear, lambda linear: EncoderLinear(linear, adapter_rank))
        self.shapes = nn.Parameter(torch.zeros(SHAPES, transformer.get_input_embeddings().embedding_dim))

    def forward(self, pieces: Tensor, shapes: Tensor, mask: Tensor | None = None) -> Tensor:
        """[windows, length] to [windows, length, width]."""
        embedded = self.transformer.get_input_embeddings()(pieces) + nn.functional.embedding(shapes, self.shapes)
        return self.transformer(inputs_embeds=embedded, attention_mask=mask).last_hidden_state

    def encode_words(self, windows: Sequence[Window], round_up_within: int = 0) -> list[Tensor]:
        """The mean of each word's pieces: [own words, width] for each window.

        Lengths up to `round_up_within` are padded to one of a few, so that compiled kernels get reused.
        """
        vectors: dict[int, Tensor] = {}
        waiting = sorted(range(len(windows)), key=lambda i: -len(windows[i].pieces))
        while waiting:
            batch = [i for i in waiting if len(windows[i].pieces) >= MIN_FILL * len(windows[waiting[0]].pieces)]
            waiting = waiting[len(batch) :]
            longest = len(windows[batch[0]].pieces)
            length = max(longest, min(longest + -longest % LENGTH_STEP, round_up_within))
            states = self(
                self._pad([windows[i].pieces for i in batch], length),
                self._pad([windows[i].shapes for i in batch], length),
                self._pad([windows[i].pieces >= 0 for i in batch], length),
            )
            for i, window_states in zip(batch, states, strict=True):
                offsets = torch.as_tensor(windows[i].word_offsets, device=states.device)
                vectors[i] = torch.segment_reduce(
                    window_states[offsets[0] : offsets[-1]].float(), "mean", lengths=offsets.diff()
                )
        return [vectors[i] for i in range(len(windows))]

    def _pad(self, rows: list[Any], length: int) -> Tensor:
        padded = [nn.functional.pad(torch.as_tensor(row), (0, length - len(row))) for row in rows]
        return torch.stack(padded).to(self.shapes.device)
