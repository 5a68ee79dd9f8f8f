"""The scorers of the models that take their mentions from a parser."""

from itertools import accumulate

import torch
from torch import Tensor, nn

from .layers import HeadDropout, feedforward

TABLE_SIZE = 2**19 - 1  # a prime
_MIXERS = (1_000_003, 7_919, 104_729)
WORDS_PER_MENTION, HIDDEN_LAYERS = 5, 3


class FeatureScorer(nn.Module):
    """A linear model, with a weight for each value of each feature in each context, found by hashing."""

    def __init__(self) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(TABLE_SIZE))

    def forward(self, features: Tensor, contexts: Tensor) -> Tensor:
        """From [mentions, antecedents, features] and [mentions, antecedents, contexts] to [mentions, antecedents]."""
        templates = torch.arange(features.shape[2] * contexts.shape[2], device=features.device)
        keys = (features[..., None] * _MIXERS[0] + contexts[..., None, :] * _MIXERS[1]).flatten(2)
        keys = (keys + templates * _MIXERS[2]) % TABLE_SIZE
        return self.weights.index_select(0, keys.flatten()).view(keys.shape).sum(2)


class FeedForwardScorer(nn.Module):
    """Three hidden layers over vectors of each mention's words, and the pair's features (Clark and Manning 2016)."""

    offsets: Tensor

    def __init__(self, vector_size: int, feature_sizes: tuple[int, ...], hidden_size: int) -> None:
        super().__init__()
        self.project = nn.Linear(WORDS_PER_MENTION * vector_size, 2 * hidden_size)
        # Embedding a feature and multiplying it by the first layer is one look-up.
        self.features = nn.EmbeddingBag(sum(feature_sizes), hidden_size, mode="sum")
        self.register_buffer("offsets", torch.tensor([0, *accumulate(feature_sizes[:-1])]), persistent=False)
        self.score = feedforward(hidden_size, HIDDEN_LAYERS)
        self.dropout = HeadDropout()
        nn.init.normal_(self.features.weight, std=0.1)

    def forward(self, vectors: Tensor, rows: Tensor, antecedents: Tensor, features: Tensor) -> Tensor:
        """`rows` and `antecedents` [rows, K] index `vectors` [mentions, words, size]. Returns [rows, K]."""
        own, other = self.project(self.dropout(nn.functional.normalize(vectors, dim=2).flatten(1))).chunk(2, dim=1)
        embedded = self.features((features + self.offsets).flatten(0, 1)).unflatten(0, antecedents.shape)
        return self.score(own[rows, None] + nn.functional.embedding(antecedents, other) + embedded).squeeze(2)


class MergeScorer(nn.Module):
    """Corrects the log odds of a link by evidence about the two whole clusters. It starts at no correction."""

    def __init__(self, features: int, hidden_size: int = 32) -> None:
        super().__init__()
        self.hidden = nn.Linear(features, hidden_size)
        self.score = nn.Linear(hidden_size, 1)
        nn.init.zeros_(self.score.weight)
        nn.init.zeros_(self.score.bias)

    def forward(self, evidence: Tensor) -> Tensor:
        """From [..., features], of which the first is those log odds, to [...]."""
        return evidence[..., 0] + self.score(self.hidden(evidence).tanh()).squeeze(-1)
