"""Each mention beside its nearest earlier ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from ...nn.pair_features import FEATURE_SIZES, pair_features
from ...nn.words import Trait
from .mentions import Fact, Kind, Mentions, Role

ROWS_AT_ONCE = 256
PLAIN_FEATURE_SIZES = (*FEATURE_SIZES, len(Kind) ** 2)


@dataclass(frozen=True)
class Pairs:
    """Results are [rows, antecedents], with the nearest antecedent first, or broadcast to that."""

    traits: Tensor  # [traits, mentions]
    facts: Tensor  # [facts, mentions]
    rows: Tensor
    distances: Tensor  # [antecedents], in mentions

    @cached_property
    def antecedents(self) -> Tensor:
        return (self.rows[:, None] - self.distances).clamp(min=0)

    @property
    def exists(self) -> Tensor:
        return self.rows[:, None] >= self.distances

    def own(self, column: Trait | Fact) -> Tensor:
        return (self.traits if isinstance(column, Trait) else self.facts)[column][self.rows, None]

    def other(self, column: Trait | Fact) -> Tensor:
        return (self.traits if isinstance(column, Trait) else self.facts)[column][self.antecedents]

    def same(self, column: Trait | Fact) -> Tensor:
        return self.own(column) == self.other(column)

    def clash(self, fact: Fact) -> Tensor:
        return ~self.same(fact) & (self.own(fact) > 0) & (self.other(fact) > 0)

    def both(self, column: Trait | Fact) -> Tensor:
        """A number for each combination of the two values."""
        return self.own(column) * 31 + self.other(column)

    def plain_features(self) -> Tensor:
        """Distance, matching words, pronouns, speakers and the kinds of the two: [rows, antecedents, features]."""
        surface = pair_features(self.traits[:, self.rows, None], self.traits[:, self.antecedents])
        return torch.cat([surface, (self.own(Fact.KIND) * len(Kind) + self.other(Fact.KIND))[..., None]], dim=2)

    def linguistic_features(self) -> Tensor:
        def rank_among(mask: Tensor) -> Tensor:
            return mask * mask.cumsum(1).clamp(max=4)

        own, other, both, same = self.own, self.other, self.both, self.same
        agrees = ~(self.clash(Fact.NUMBER) | self.clash(Fact.GENDER) | self.clash(Fact.IS_PERSON))
        sentences = (own(Trait.SENTENCE) - other(Trait.SENTENCE)).clamp(max=3)
        features = (
            # Agreement
            *map(both, (Fact.NUMBER, Fact.GENDER, Fact.IS_PERSON)),
            # Semantic compatibility
            both(Fact.ENTITY_LABEL),
            other(Fact.LEMMA) * (own(Fact.KIND) == Kind.PRONOUN),
            own(Fact.LEMMA) * (same(Fact.LEMMA) | (own(Fact.KIND) == Kind.PRONOUN)),
            same(Fact.LEMMA) + 2 * same(Fact.NUMBER),
            # Syntactic constraints
            same(Fact.GOVERNOR) * (1 + 2 * both(Fact.ROLE) + own(Fact.IS_REFLEXIVE)),
            (own(Fact.GOVERNOR) == other(Fact.HEAD_TOKEN)) * (1 + own(Fact.ROLE)),
            own(Fact.IS_IMPERSONAL) + 2 * other(Fact.IS_IMPERSONAL),
            own(Fact.REPORTS_SPEECH) + 2 * other(Fact.REPORTS_SPEECH) + 4 * sentences,
            # Recency
            self.distances.float().log2().mul(2).long(),
            rank_among(agrees),
            rank_among(agrees & (other(Fact.ROLE) == Role.SUBJECT)),
            rank_among(same(Fact.LEMMA)),
            # Grammatical role and parallelism
            other(Fact.ROLE) * 4 + sentences,
            both(Fact.ROLE),
            same(Fact.GOVERNOR_LEMMA) + 2 * same(Fact.ROLE),
            # Length, which tells a new entity from a known one
            (own(Trait.END) - own(Trait.START)).clamp(max=6) * 7 + (other(Trait.END) - other(Trait.START)).clamp(max=6),
        )
        return torch.stack(torch.broadcast_tensors(*(feature.long() for feature in features)), dim=2)

    def contexts(self) -> Tensor:
        """Each feature has one weight for any pair, and one for each of these kinds of pair."""
        same_head = self.same(Fact.LEMMA).long()
        by_pronoun = self.own(Trait.PRONOUN) * 4 + 2 * (self.other(Trait.PRONOUN) > 0) + same_head
        return torch.stack([torch.zeros_like(same_head), 2 * self.both(Fact.KIND) + same_head, by_pronoun], dim=2)


def pair_blocks(mentions: Mentions, antecedents: int, device: torch.device) -> Iterator[Pairs]:
    traits, facts = (torch.as_tensor(table.T.copy(), device=device) for table in (mentions.traits, mentions.facts))
    distances = torch.arange(1, min(antecedents, len(mentions)) + 1, device=device)
    for rows in torch.arange(len(mentions), device=device).split(ROWS_AT_ONCE):
        yield Pairs(traits, facts, rows, distances)
