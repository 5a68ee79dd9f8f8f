"""Mention-pair and mention-ranking models, each with either scorer."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from ...nn.baselines import FeatureScorer, FeedForwardScorer
from ...nn.inference import best_antecedents
from ...nn.losses import gold_links, ranking_loss
from ...nn.spans import IMPOSSIBLE
from ...nn.words import Floats, Ints, Trait
from ..features import Reading
from ..system import Batch
from ..vectors import vectors_shape, word_vectors
from .mentions import Mentions, read_mentions
from .pairs import PLAIN_FEATURE_SIZES, Pairs
from .system import Baseline

PAIR_LINKS = 32  # the most that one mention passes to the closure
FEATURE_RATE_FACTOR = 3.0  # a linear model's weights can move faster than a network's


class Learned(Baseline):
    def initialize(self, samples: Sequence[Reading]) -> None:
        if self.settings.scorer == "feedforward":
            self.change_settings(vectors_shape=vectors_shape(samples))
        super().initialize(samples)

    def new_network(self) -> nn.ModuleDict:
        if self.settings.scorer == "features":
            return nn.ModuleDict({"pairs": FeatureScorer()})
        scorer = FeedForwardScorer(self.settings.vectors_shape[1], PLAIN_FEATURE_SIZES, self.settings.hidden_size)
        return nn.ModuleDict({"pairs": scorer})

    def learn_rate_factor(self, parameter: str) -> float:
        return FEATURE_RATE_FACTOR if self.settings.scorer == "features" else 1.0

    def score(self, reading: Reading, pairs: Pairs) -> Tensor:
        scorer, features = self.network()["pairs"], pairs.plain_features()
        if self.settings.scorer == "features":
            return scorer(torch.cat([features, pairs.linguistic_features()], dim=2), pairs.contexts())
        first = int(pairs.antecedents.min())
        traits = pairs.traits[:, first : int(pairs.rows[-1]) + 1]
        start = traits[Trait.START]
        positions = torch.stack([traits[Trait.HEAD], start, traits[Trait.END], start - 1, start - 2], dim=1)
        words, places = positions.unique(return_inverse=True)
        spellings = [reading.spelling(i) if i >= 0 else "" for i in words.tolist()]
        vectors = self.tensor(word_vectors(reading.doc.vocab, spellings, self.settings.vectors_shape))[places]
        return scorer(vectors, pairs.rows - first, pairs.antecedents - first, features)

    def loss(self, batch: Batch) -> Tensor:
        loss = torch.zeros((), device=self.device)
        for reading, gold in batch:
            labelled = np.stack([gold.starts, gold.ends], axis=1) if gold.coverage == "partial" else None
            if mentions := read_mentions(reading, labelled):
                clusters = gold.clusters_of(mentions.traits[:, Trait.START], mentions.traits[:, Trait.END])
                loss = loss + self.text_loss(mentions, self.tensor(clusters), *self.score_all(reading, mentions))
        return loss

    @abstractmethod
    def text_loss(self, mentions: Mentions, clusters: Tensor, antecedents: Tensor, scores: Tensor) -> Tensor: ...


class MentionPair(Learned):
    """A yes or no for each pair alone, and then the transitive closure (Soon, Ng and Lim 2001)."""

    name = "mention_pair"

    def text_loss(self, mentions: Mentions, clusters: Tensor, antecedents: Tensor, scores: Tensor) -> Tensor:
        targets = gold_links(clusters, antecedents, scores).float()
        exists = scores > IMPOSSIBLE / 2
        return nn.functional.binary_cross_entropy_with_logits(scores[exists], targets[exists], reduction="sum")

    def link(self, mentions: Mentions, antecedents: Ints, scores: Floats) -> tuple[Ints, Floats]:
        antecedents, scores = best_antecedents(antecedents, scores, PAIR_LINKS)
        return antecedents, np.exp(-np.logaddexp(0, self.settings.dummy_score - scores))


class MentionRanking(Learned):
    """The earlier mentions and a dummy compete in one softmax (Denis and Baldridge 2008; Durrett and Klein 2013)."""

    name = "mention_ranking"

    def text_loss(self, mentions: Mentions, clusters: Tensor, antecedents: Tensor, scores: Tensor) -> Tensor:
        return ranking_loss(clusters, antecedents, scores)
