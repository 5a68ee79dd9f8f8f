"""From ranked antecedents to clusters.

Each span joins the entity that its antecedents together make likeliest. Unlike links chosen one by
one, an entity can't then contradict itself, and a name finds its entity at any distance.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from .profiles import Profile

LEAST_VOTE = 0.005


@dataclass(eq=False)
class Entity:
    profile: Profile
    members: dict[int, float] = field(default_factory=dict)  # span, and the probability that it belongs here


def decode(
    antecedents: Sequence[Sequence[int]],
    link_probs: Sequence[Sequence[float]],
    profile_of: Callable[[int], Profile],
    *,
    names: dict[int, float],
    threshold: float = 0.0,
    calibration: tuple[float, float] = (1.0, 0.0),
) -> list[Entity]:
    """Return the entities with two mentions or more.

    Each span has its antecedents with their probabilities, best first. `names` holds the spans that may be
    names, with the probability that each is a mention.
    """
    entities: dict[int, Entity] = {}
    by_name: dict[object, Entity] = {}

    def entity_of(span: int) -> Entity:
        if span not in entities:
            entities[span] = Entity(profile_of(span), {span: 0.0})
        return entities[span]

    def join(entity: Entity, other: Entity, span: int, probability: float) -> None:
        entity.profile = entity.profile.merged(other.profile)
        other.members[span] = max(other.members[span], probability)
        first = next(iter(entity.members))
        if len(entity.members) == 1:
            entity.members[first] = probability
        entity.members |= other.members
        entities.update(dict.fromkeys(other.members, entity))

    for span, (candidates, probs) in enumerate(zip(antecedents, link_probs, strict=True)):
        no_link = max(0.0, 1 - sum(probs))
        if no_link > 0.9 and span not in names:
            continue
        own = entity_of(span)
        name = own.profile.key if span in names else None
        if (known := by_name.get(name)) and names[span] >= threshold:
            join(known, own, span, names[span])
            own = known
        votes: dict[Entity, float] = {}
        for candidate, probability in zip(candidates, probs, strict=True):
            if probability >= LEAST_VOTE:
                entity = entity_of(candidate)
                votes[entity] = votes.get(entity, 0.0) + probability
        votes = {entity: vote for entity, vote in votes.items() if entity is own or entity.profile.fits(own.profile)}
        best = max(votes, key=votes.__getitem__, default=None)
        if best and votes[best] > no_link:
            probability = calibrated(votes[best] / (no_link + sum(votes.values())), *calibration)
            if best is own:
                own.members[span] = max(own.members[span], probability)
            elif probability >= threshold and own is not known:
                join(best, own, span, probability)
            elif probability >= threshold and not best.profile.names:
                join(own, best, next(iter(best.members)), probability)
        if name is not None:
            by_name[name] = entities[span]
    return [entity for entity in dict.fromkeys(entities.values()) if len(entity.members) > 1]


def calibrated(probability: float, slope: float, bias: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return 1 / (1 + math.exp(-(slope * math.log(probability / (1 - probability)) + bias)))
