"""Rank each span's antecedents, coarse to fine (Lee, He and Zettlemoyer 2018)."""

from abc import ABC, abstractmethod
from itertools import accumulate

import torch
from torch import Tensor, nn

from .layers import HeadDropout
from .pair_features import FEATURE_SIZES, pair_features
from .settings import HeadSettings
from .spans import IMPOSSIBLE
from .words import Trait

FEATURE_WIDTH = 8
LONGEST_DISTANCE = 700.0  # words; training excerpts show nothing longer, so the score stays level from here


class CoarseScorer(nn.Module):
    """A bilinear score, with weights for distance and matching words that depend on the span."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.bilinear = nn.Linear(size, size)
        self.weights = nn.Linear(size, 4)
        nn.init.zeros_(self.weights.weight)
        self.weights.bias.data = torch.tensor([0.0, -0.7, 2.0, 2.0])

    def forward(self, spans: Tensor, traits: Tensor, earlier: Tensor, earlier_traits: Tensor) -> Tensor:
        """Traits are [traits, spans]. Returns [spans, earlier spans]."""
        own, others = traits[:, :, None], earlier_traits[:, None, :]
        bias, per_distance, per_head, per_string = self.weights(spans).split(1, dim=1)
        distance = (own[Trait.START].float() - others[Trait.START].float() + 1).clamp(1.0, LONGEST_DISTANCE).log()
        return (
            (self.bilinear(spans) * spans.shape[1] ** -0.5) @ earlier.T
            + bias
            + per_distance * distance
            + per_head * (own[Trait.HEAD_FORM] == others[Trait.HEAD_FORM])
            + per_string * (own[Trait.STRING] == others[Trait.STRING])
        )


class FineScorer(nn.Module):
    """One hidden layer over both spans, their product and the pair's features."""

    def __init__(self, settings: HeadSettings) -> None:
        super().__init__()
        self.own = nn.Linear(settings.span_size, settings.pair_size)
        self.other = nn.Linear(settings.span_size, settings.pair_size, bias=False)
        self.product = nn.Linear(settings.span_size, settings.pair_size, bias=False)
        self.feature_table = nn.Parameter(torch.randn(sum(FEATURE_SIZES), FEATURE_WIDTH))
        self.features = nn.Linear(len(FEATURE_SIZES) * FEATURE_WIDTH, settings.pair_size, bias=False)
        self.score = nn.Linear(settings.pair_size, 1)

    def forward(self, spans: Tensor, earlier: Tensor, antecedents: Tensor, features: Tensor) -> Tensor:
        """`antecedents` [spans, antecedents] indexes `earlier`; the result has the same shape."""
        lookup = nn.functional.embedding
        offsets = torch.tensor([0, *accumulate(FEATURE_SIZES[:-1])], device=spans.device)
        hidden = (
            self.own(spans)[:, None]
            + lookup(antecedents, self.other(earlier))
            + self.product(spans[:, None] * lookup(antecedents, earlier))
            + self.features(lookup(features + offsets, self.feature_table).flatten(2))
        )  # [spans, antecedents, size]
        return self.score(hidden.relu()).squeeze(2)


class AntecedentRanker(nn.Module, ABC):
    """A cheap score picks K antecedents, and a dearer one is added for those.

    Spans are in text order, with traits [spans, traits]; `rows` are those whose antecedents are wanted.
    """

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    @abstractmethod
    def coarse_scores(self, spans: Tensor, log_probs: Tensor, traits: Tensor, rows: Tensor) -> Tensor:
        """[rows, spans]"""

    @abstractmethod
    def fine_scores(self, spans: Tensor, traits: Tensor, rows: Tensor, antecedents: Tensor) -> Tensor:
        """[rows, K]"""

    def forward(self, spans: Tensor, log_probs: Tensor, traits: Tensor, rows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Returns the best antecedents and their scores, both [rows, K], and coarse scores [rows, spans]."""
        coarse = self.coarse_scores(spans, log_probs, traits, rows)
        coarse = coarse.masked_fill(torch.arange(spans.shape[0], device=spans.device) >= rows[:, None], IMPOSSIBLE)
        best, antecedents = coarse.topk(torch.sym_min(self.limit, spans.shape[0]), dim=1)
        return antecedents, best + self.fine_scores(spans, traits, rows, antecedents), coarse


class AntecedentScorer(AntecedentRanker):
    """s(i, j) = log p(i is a mention) + log p(j is a mention) + coarse(i, j) + fine(i, j).

    With log probabilities, a mention that is given and not found simply adds 0.
    """

    def __init__(self, settings: HeadSettings) -> None:
        super().__init__(settings.antecedents)
        self.coarse = CoarseScorer(settings.span_size)
        self.fine = FineScorer(settings)
        self.dropout = HeadDropout()
        # Added to the spans of partly labelled corpora, to absorb what their schemes do differently.
        self.other_scheme = nn.Parameter(torch.zeros(settings.span_size))

    def forward(self, spans: Tensor, log_probs: Tensor, traits: Tensor, rows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return super().forward(self.dropout(spans), log_probs, traits, rows)

    def coarse_scores(self, spans: Tensor, log_probs: Tensor, traits: Tensor, rows: Tensor) -> Tensor:
        scores = self.coarse(spans.index_select(0, rows), traits.index_select(0, rows).T, spans, traits.T)
        return scores + log_probs.index_select(0, rows)[:, None] + log_probs

    def fine_scores(self, spans: Tensor, traits: Tensor, rows: Tensor, antecedents: Tensor) -> Tensor:
        other_traits = traits.T.index_select(1, antecedents.flatten()).unflatten(1, antecedents.shape)
        features = pair_features(traits.index_select(0, rows).T[:, :, None], other_traits)
        return self.fine(spans.index_select(0, rows), spans, antecedents, features)
