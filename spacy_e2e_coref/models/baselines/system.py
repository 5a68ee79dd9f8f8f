"""What the pipeline models share: mentions from the parser, and a score for each pair of them."""

from abc import abstractmethod

import numpy as np
import torch
from torch import Tensor

from ...nn.inference import KEPT_ANTECEDENTS, Ranking, likeliest
from ...nn.settings import BaselineSettings
from ...nn.spans import IMPOSSIBLE
from ...nn.words import Floats, Ints
from ...word_classes import classify
from ..features import Reading
from ..system import System
from .mentions import Mentions, read_mentions
from .pairs import Pairs, pair_blocks


class Baseline(System[BaselineSettings]):
    settings_class = BaselineSettings

    def __init__(self, settings: BaselineSettings) -> None:
        super().__init__(settings)
        self.change_settings(side_tasks=("word_classes",))  # from the tagger

    @property
    def max_span_width(self) -> int:
        return np.iinfo(np.int32).max

    @abstractmethod
    def score(self, reading: Reading, pairs: Pairs) -> Tensor:
        """[rows, antecedents]"""

    def score_all(self, reading: Reading, mentions: Mentions) -> tuple[Tensor, Tensor]:
        """Each mention's nearest antecedents and their scores, both [mentions, antecedents]."""
        antecedents, scores = [], []
        for pairs in pair_blocks(mentions, self.settings.antecedents, self.device):
            antecedents.append(pairs.antecedents)
            scores.append(self.score(reading, pairs).masked_fill(~pairs.exists, IMPOSSIBLE))
        return torch.cat(antecedents), torch.cat(scores)

    def link(self, mentions: Mentions, antecedents: Ints, scores: Floats) -> tuple[Ints, Floats]:
        """The likeliest antecedents and their probabilities, for the decoder."""
        return likeliest(antecedents, scores - self.settings.dummy_score)

    @torch.inference_mode()
    def rank(self, reading: Reading, given: Ints | None = None) -> Ranking:
        mentions = read_mentions(reading, given)
        links = np.zeros((0, KEPT_ANTECEDENTS), np.int64), np.zeros((0, KEPT_ANTECEDENTS), np.float32)
        if count := len(mentions):
            antecedents, scores = self.score_all(reading, mentions)
            links = self.link(mentions, antecedents.cpu().numpy(), scores.cpu().numpy())
        tokens = (reading.doc[i] for i in reading.tokens.tolist())
        word_classes = np.array([classify(token.pos_, str(token.morph)) for token in tokens])
        no_types, no_attention = np.zeros(count, np.int64), np.zeros((count, 0), np.float32)
        return Ranking(mentions.traits, np.ones(count, np.float32), no_types, no_attention, *links, word_classes)
