"""The 2017 model as a system: it reads sentence by sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from ..nn.bilstm import CHARACTERS, CHARACTERS_PER_WORD
from ..nn.inference import Search
from ..nn.lee2017 import Lee2017
from ..nn.losses import Objective, text_loss
from ..nn.settings import Lee2017Settings
from ..nn.words import Floats, Ints, Words
from .features import Reading
from .span_system import SpanSystem
from .system import Batch
from .vectors import vectors_shape, word_vectors

LONGEST_SENTENCE = 120  # words; text without full stops is read in pieces of this length
BLOCK_WORDS = 1500  # a longer text is pruned block by block


class Lee2017System(SpanSystem[Lee2017Settings]):
    name, settings_class = "lee2017", Lee2017Settings

    @property
    def search(self) -> Search:
        settings = self.settings
        return Search(settings.max_span_width, settings.spans_per_word, -np.inf, settings.antecedents)

    def initialize(self, samples: Sequence[Reading]) -> None:
        if self.settings.word_vectors:
            self.change_settings(vectors_shape=vectors_shape(samples))
        super().initialize(samples)

    def new_network(self) -> Lee2017:
        return Lee2017(self.settings)

    def words(self, reading: Reading) -> Words:
        return replace(reading.words, segment=reading.words.sentence)

    @torch.inference_mode()
    def word_vectors(self, reading: Reading) -> Iterator[Floats]:
        bounds = _sentence_bounds(reading.words)
        cuts = np.unique([*bounds.searchsorted(np.arange(0, bounds[-1], BLOCK_WORDS)), len(bounds) - 1])
        for first, last in pairwise(cuts):
            yield self._encode(reading, bounds[first : last + 1]).cpu().numpy()

    def loss(self, batch: Batch) -> Tensor:
        objective = Objective(mentions=self.settings.mention_loss, coarse=0.0, side_tasks=0.0)
        losses = []
        for reading, gold in batch:
            vectors = self._encode(reading, _sentence_bounds(reading.words))
            losses.append(text_loss(self.network(), self.search, vectors, self.words(reading), gold, objective))
        return torch.stack(losses).sum()

    def _encode(self, reading: Reading, bounds: Ints) -> Tensor:
        spellings = list(map(reading.spelling, range(bounds[0], bounds[-1])))
        code_points = np.array(spellings, f"U{CHARACTERS_PER_WORD}").view(np.uint32).reshape(len(spellings), -1)
        characters = np.where(code_points, code_points % (CHARACTERS - 1) + 1, 0).astype(np.int64)
        vectors = word_vectors(reading.doc.vocab, spellings, self.settings.vectors_shape)
        return self.network().encoder(self.tensor(vectors), self.tensor(characters), np.diff(bounds).tolist())


def _sentence_bounds(words: Words) -> Ints:
    positions = np.arange(len(words)) - words.sentence.searchsorted(words.sentence)
    return np.append(np.flatnonzero(positions % LONGEST_SENTENCE == 0), len(words))
