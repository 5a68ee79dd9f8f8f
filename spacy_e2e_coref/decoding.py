"""From ranked antecedents to clusters.

Each span joins the entity that its antecedents together make likeliest. Unlike with links chosen one by
one, an entity can't contradict itself, and a name finds its entity at any distance.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .calibration import Calibration, calibrated
from .profiles import Form, Profile

# The older models decide each link alone: a span takes its "best" antecedent, or all above one half ("closure").
Decoding = Literal["entities", "best", "closure"]
LEAST_VOTE = 0.02
# Two entities with names of their own merge once links between them add up to this share of the rarer's names.
# A single link would do in a short text, but in a novel every possible wrong link turns up once.
MERGING_EVIDENCE = 0.4
# Mentions that keep wavering between two entities show that they are one. Each doubt counts from a least size.
LEAST_DOUBT, MERGING_DOUBTS = 0.1, 0.8
# A link inherits its antecedents' doubt, but not all of it, or every long chain of pronouns would fade to nothing.
DOUBT_INHERITED = 0.8
_NEARLY_SURE = 1 - 1e-9  # an anchor of 1 is for the mention that names its entity


class Candidate(NamedTuple):
    """A span that may join an entity, or be joined."""

    span: int
    profile: Profile
    antecedents: Sequence[int] = ()  # spans that are candidates too
    link_probs: Sequence[float] = ()
    key: Hashable = None  # mentions with the same key are one entity, wherever they are
    key_prob: float = 1.0


@dataclass(eq=False)
class Entity:
    profile: Profile
    spans: list[int]
    keyed_mentions: int = 0
    evidence: dict["Entity", float] = field(default_factory=lambda: defaultdict(float))

    def add_evidence(self, other: "Entity", probability: float) -> float:
        """Returns all that speaks for merging the two."""
        self.evidence[other] += probability
        return self.evidence[other] + other.evidence.get(self, 0.0)

    def evidence_needed(self, other: "Entity") -> float:
        return MERGING_EVIDENCE * min(self.keyed_mentions, other.keyed_mentions)


class Decoder:
    """Takes candidates in text order."""

    def __init__(
        self, decoding: Decoding = "entities", *, threshold: float = 0.0, calibration: Calibration | None = None
    ) -> None:
        self.decoding, self.threshold, self.calibration = decoding, threshold, calibration or {}
        self.kinds: dict[int, str] = {}
        self.scores: dict[int, float] = {}  # the probability of each span's link
        self.anchors: dict[int, float] = {}  # that of the chain of links from it to its entity's best name
        self._entity_of: dict[int, Entity] = {}
        self._by_key: dict[Hashable, int] = {}

    def decode(self, candidates: Iterable[Candidate]) -> list[list[int]]:
        """Return the entities that have two mentions or more, and calibrate their spans' probabilities."""
        for candidate in candidates:
            self._add(candidate)
        entities = [entity for entity in dict.fromkeys(self._entity_of.values()) if len(entity.spans) > 1]
        for entity in entities:
            for span in entity.spans:
                self.scores[span] = self._calibrated(self.scores[span], span)
                if self.anchors[span] < 1:
                    self.anchors[span] = calibrated(self.anchors[span], self.calibration.get(self.anchor_kind(span)))
        return [entity.spans for entity in entities]

    def anchor_kind(self, span: int) -> str:
        return f"{self.kinds[span]} to {self._entity_of[span].profile.form.name.lower()}"

    def _add(self, candidate: Candidate) -> None:
        span, key = candidate.span, candidate.key
        own = self._entity_of[span] = Entity(candidate.profile, [span], keyed_mentions=key is not None)
        self.kinds[span], self.scores[span], self.anchors[span] = candidate.profile.kind, 0.0, 1.0
        if self.decoding != "entities":
            self._follow_links(candidate)
            return
        votes = self._votes(candidate)
        best, probability, anchor = self._best_entity(candidate, votes)
        known = self._entity_of[self._by_key[key]] if key in self._by_key else None
        # Of two people with one surname, the context knows better than the memory who is meant.
        is_namesake = known and best and own.profile.name & best.profile.name and not best.profile.fits(known.profile)
        key_prob = max(candidate.key_prob, probability * (best is known))
        if known and not is_namesake and self._is_enough(key_prob, span):
            known = self._join(known, own, key_prob, 1.0)
            if best and best is not known and best.profile.fits(known.profile):
                self._weigh_merge(known, best, probability)
        elif best:
            self._join(best, own, probability, anchor)
        if best and len(votes) > 1:
            self._weigh_doubts(span, {entity: vote[0] for entity, vote in votes.items() if entity is not best})
        if key is not None:
            self._by_key[key] = span

    def _follow_links(self, candidate: Candidate) -> None:
        links, least = list(zip(candidate.antecedents, candidate.link_probs, strict=True)), 0.5
        if self.decoding == "best":
            links, least = links[:1], max(1 - sum(candidate.link_probs), LEAST_VOTE)
        for antecedent, probability in links:
            if probability > least and self._is_enough(probability, candidate.span):
                entity, own = self._entity_of[antecedent], self._entity_of[candidate.span]
                if entity is not own:
                    self._join(entity, own, probability, self.anchors[antecedent])

    def _votes(self, candidate: Candidate) -> dict[Entity, list[float]]:
        """For each entity that fits, its antecedents' probabilities added up, and the same weighted by anchors."""
        votes: dict[Entity, list[float]] = {}
        for antecedent, probability in zip(candidate.antecedents, candidate.link_probs, strict=True):
            if probability < LEAST_VOTE:
                break
            vote = votes.setdefault(self._entity_of[antecedent], [0.0, 0.0])
            vote[0] += probability
            vote[1] += probability * self.anchors[antecedent]
        return {entity: vote for entity, vote in votes.items() if entity.profile.fits(candidate.profile)}

    def _best_entity(
        self, candidate: Candidate, votes: dict[Entity, list[float]]
    ) -> tuple[Entity | None, float, float]:
        """The likeliest entity if it beats no link, its probability, and the mean anchor of its voters."""
        total = weight = max(0.0, 1 - sum(candidate.link_probs))
        best, anchored = None, 0.0
        for entity, vote in votes.items():
            total += vote[0]
            if vote[0] > weight:
                best, (weight, anchored) = entity, vote
        if best and self._is_enough(weight / total, candidate.span):
            return best, weight / total, anchored / weight
        return None, 0.0, 0.0

    def _is_enough(self, probability: float, span: int) -> bool:
        return not self.threshold or self._calibrated(probability, span) >= self.threshold

    def _calibrated(self, probability: float, span: int) -> float:
        return calibrated(probability, self.calibration.get(self.kinds[span]))

    def _weigh_merge(self, known: Entity, other: Entity, probability: float) -> None:
        if known.add_evidence(other, probability) >= known.evidence_needed(other):
            self._join(known, other, probability, 1.0)

    def _weigh_doubts(self, span: int, doubts: dict[Entity, float]) -> None:
        for other, doubt in doubts.items():
            own = self._entity_of[span]
            is_apart = self._entity_of[other.spans[0]] is not own
            if doubt > LEAST_DOUBT and is_apart and other.profile.fits(own.profile):
                evidence = own.add_evidence(other, doubt)
                probability = -math.expm1(-evidence)  # about that of any one of the doubts being right
                if evidence >= max(MERGING_DOUBTS, own.evidence_needed(other)) and self._is_enough(probability, span):
                    earlier, later = sorted([own, other], key=lambda entity: entity.spans[0])
                    self._join(earlier, later, probability, 1.0)

    def _join(self, entity: Entity, other: Entity, probability: float, anchor: float) -> Entity:
        for side in (entity, other):  # a first mention, with no link of its own, takes that of the second
            if len(side.spans) == 1:
                self.scores[side.spans[0]] = probability
        # The side with the poorer name now hangs on this link. Two named sides each stand on their own.
        if other.profile.form > entity.profile.form:
            self._cap_anchors(entity, probability)
        elif other.profile.form < Form.NAME or len(other.spans) == 1:
            self._cap_anchors(other, probability * anchor**DOUBT_INHERITED)
        profile = entity.profile.merged(other.profile)
        if len(other.spans) > len(entity.spans):
            entity, other = other, entity
        entity.profile = profile
        entity.spans += other.spans
        entity.keyed_mentions += other.keyed_mentions
        for span in other.spans:
            self._entity_of[span] = entity
        return entity

    def _cap_anchors(self, entity: Entity, most: float) -> None:
        for span in entity.spans:
            self.anchors[span] = min(self.anchors[span], most, _NEARLY_SURE)
