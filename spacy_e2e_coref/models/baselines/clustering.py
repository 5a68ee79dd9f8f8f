"""Start from singletons, and merge clusters by what is known of each whole one (after Clark and Manning 2015)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from ...nn.baselines import MergeScorer
from ...nn.inference import likeliest
from ...nn.losses import ranking_loss
from ...nn.spans import IMPOSSIBLE
from ...nn.words import Floats, Ints, Trait
from .learned import MentionRanking
from .mentions import Fact, Kind, Mentions

LEAST_LINK_PROB = 0.01
_AGREEMENT = (Fact.NUMBER, Fact.GENDER, Fact.IS_PERSON, Fact.ENTITY_LABEL)
# The link's log odds, the two sizes and the mention's kind; then a match and a clash for each kind of value.
_VALUE_KINDS = len(_AGREEMENT) + 3
EVIDENCE_SIZE = 3 + len(Kind) + 2 * _VALUE_KINDS


@dataclass(eq=False)
class _Cluster:
    members: list[int]
    values: list[set[int]]  # of the agreement facts, pronouns, heads of names and heads of nouns

    def evidence(self, other: "_Cluster") -> list[float]:
        shared = [not own.isdisjoint(theirs) for own, theirs in zip(self.values, other.values, strict=True)]
        known = [bool(own and theirs) for own, theirs in zip(self.values, other.values, strict=True)]
        sizes = math.log(len(self.members)) / 2, math.log(len(other.members)) / 2
        return [*sizes, *shared, *(both and not match for both, match in zip(known, shared, strict=True))]


class _Decision(NamedTuple):
    """One mention's turn to merge its cluster with that of an antecedent."""

    mention: int
    antecedents: list[int]  # one for each cluster that it may merge with
    evidence: Tensor  # [antecedents, features]
    scores: Tensor  # [antecedents]


class EntityClustering(MentionRanking):
    """A mention ranker proposes merges, the surest first. Training follows the model's own decisions."""

    name = "entity_clustering"

    def new_network(self) -> nn.ModuleDict:
        network = super().new_network()
        network["merges"] = MergeScorer(EVIDENCE_SIZE)
        return network

    def link(self, mentions: Mentions, antecedents: Ints, scores: Floats) -> tuple[Ints, Floats]:
        chosen, probs = np.zeros((len(mentions), 1), np.int64), np.zeros((len(mentions), 1), np.float32)
        for decision in self._decisions(mentions, antecedents, scores):
            chosen[decision.mention] = decision.antecedents[int(decision.scores.argmax())]
            probs[decision.mention] = float(decision.scores.max().sigmoid())
        return chosen, probs

    def text_loss(self, mentions: Mentions, clusters: Tensor, antecedents: Tensor, scores: Tensor) -> Tensor:
        loss = super().text_loss(mentions, clusters, antecedents, scores)
        with torch.no_grad():
            decisions = list(self._decisions(mentions, antecedents.cpu().numpy(), scores.detach().cpu().numpy()))
        width = max((len(decision.antecedents) for decision in decisions), default=1)
        evidence, options = (
            scores.new_zeros(len(mentions), width, EVIDENCE_SIZE),
            antecedents.new_zeros(len(mentions), width),
        )
        evidence[..., 0] = IMPOSSIBLE
        for mention, candidates, own_evidence, _ in decisions:
            evidence[mention, : len(candidates)] = own_evidence
            options[mention, : len(candidates)] = options.new_tensor(candidates)
        return loss + ranking_loss(clusters, options, self.network()["merges"](evidence))

    def _decisions(self, mentions: Mentions, antecedents: Ints, scores: Floats) -> Iterator[_Decision]:
        antecedents, probs = likeliest(antecedents, scores)
        unlinked = np.maximum(1 - probs.sum(1), 1e-4).tolist()
        clusters, kinds, scorer = _singletons(mentions), np.eye(len(Kind)).tolist(), self.network()["merges"]
        for mention in np.argsort(unlinked, kind="stable").tolist():
            own, votes = clusters[mention], dict[_Cluster, list[float]]()
            for antecedent, prob in zip(antecedents[mention].tolist(), probs[mention].tolist(), strict=True):
                if prob >= LEAST_LINK_PROB and clusters[antecedent] is not own:
                    votes.setdefault(clusters[antecedent], [antecedent, 0.0])[1] += prob
            if not votes:
                continue
            kind = kinds[mentions.facts[mention, Fact.KIND]]
            rows = [[math.log(p / unlinked[mention]), *kind, *own.evidence(other)] for other, (_, p) in votes.items()]
            evidence = torch.tensor(rows, device=self.device)
            merge_scores = scorer(evidence) - self.settings.dummy_score
            yield _Decision(mention, [int(antecedent) for antecedent, _ in votes.values()], evidence, merge_scores)
            if merge_scores.max() > 0:
                _merge(own, list(votes)[int(merge_scores.argmax())], clusters)


def _singletons(mentions: Mentions) -> list[_Cluster]:
    kinds, lemmas = mentions.facts[:, Fact.KIND], mentions.facts[:, Fact.LEMMA]
    heads = lemmas * (kinds == Kind.NAME), lemmas * (kinds > Kind.NAME)
    table = np.column_stack([mentions.facts[:, _AGREEMENT], mentions.traits[:, Trait.PRONOUN], *heads])
    return [_Cluster([i], [{value} - {0} for value in values]) for i, values in enumerate(table.tolist())]


def _merge(cluster: _Cluster, other: _Cluster, clusters: list[_Cluster]) -> None:
    smaller, larger = sorted((cluster, other), key=lambda side: len(side.members))
    larger.members += smaller.members
    for values, more in zip(larger.values, smaller.values, strict=True):
        values |= more
    for member in smaller.members:
        clusters[member] = larger
