"""The span ranker on word vectors from a spaCy layer, such as a transformer that other components share."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from ..nn.checkpoint import ModelError
from ..nn.inference import Search
from ..nn.losses import text_loss
from ..nn.settings import ListenerSettings
from ..nn.span_ranker import SpanRanker
from ..nn.words import Floats
from .features import Reading
from .span_system import SpanSystem
from .system import Batch

BLOCK_WORDS = 500


class ListenerSystem(SpanSystem[ListenerSettings]):
    name, settings_class = "listener", ListenerSettings
    side_tasks = ("types", "word_classes")

    @property
    def search(self) -> Search:
        return Search.of(self.settings.head)

    def initialize(self, samples: Sequence[Reading]) -> None:
        if not samples or samples[0].token_vectors is None:
            raise ModelError("A listening e2e_coref needs examples to initialize, to find the size of its vectors.")
        self.change_settings(word_size=samples[0].token_vectors.shape[1])
        super().initialize(samples)

    def new_network(self) -> SpanRanker:
        return SpanRanker(self.settings.word_size, self.settings.head)

    def word_vectors(self, reading: Reading) -> Iterator[Floats]:
        return (block.cpu().numpy() for block in self._vectors(reading).split(BLOCK_WORDS))

    def loss(self, batch: Batch) -> Tensor:
        losses = [text_loss(self.network(), self.search, self._vectors(r), r.words, gold) for r, gold in batch]
        return torch.stack(losses).sum()

    def learn_rate_factor(self, parameter: str) -> float:
        return self.settings.learn_rate_factor

    def _vectors(self, reading: Reading) -> Tensor:
        # A listener whose component has not run gives zeros, and no error.
        if reading.token_vectors is None or not reading.token_vectors.any():
            raise ModelError(
                "This e2e_coref model listens to another component, which has not run on the Doc. "
                "Load its whole pipeline with spacy.load(), and leave the transformer or tok2vec enabled."
            )
        return reading.token_vectors.to(self.device)[self.tensor(reading.tokens)]
