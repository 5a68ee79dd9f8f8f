"""Surface features of a span and a candidate antecedent."""

import torch
from torch import Tensor

from .words import PRONOUN_KINDS, Trait

WORD_DISTANCES, SENTENCE_DISTANCES = 18, 8
# How many values each feature takes, in the order of `pair_features`.
FEATURE_SIZES = (WORD_DISTANCES, SENTENCE_DISTANCES, 8, 10, PRONOUN_KINDS**2, 15, 15, 4)


def pair_features(span: Tensor, other: Tensor) -> Tensor:
    """From traits [traits, spans, 1] and [traits, spans, antecedents] to [spans, antecedents, features]."""

    def same(trait: Trait) -> Tensor:
        return (span[trait] == other[trait]).long()

    is_pronoun = (span[Trait.PRONOUN] > 0).long()
    both_pronouns = is_pronoun + is_pronoun * (other[Trait.PRONOUN] > 0).long()  # 0, 1 or 2
    gap = span[Trait.START] - other[Trait.END]
    features = (
        _log_bucket(span[Trait.START] - other[Trait.START], 2.6, WORD_DISTANCES),
        _log_bucket(span[Trait.SENTENCE] - other[Trait.SENTENCE], 2.0, SENTENCE_DISTANCES),
        same(Trait.STRING) + 2 * same(Trait.HEAD_FORM) + 4 * is_pronoun,
        _overlap(span[Trait.WORD_SET], other[Trait.WORD_SET]) + 5 * same(Trait.HEAD_FORM),
        span[Trait.PRONOUN] * PRONOUN_KINDS + other[Trait.PRONOUN],
        _speakers(span, other) + 5 * both_pronouns,
        _quotations(span[Trait.QUOTATION], other[Trait.QUOTATION]) + 5 * both_pronouns,
        torch.where(gap <= 0, 2 + same(Trait.HEAD), (gap <= 2).long()),  # apart, adjacent, nested, sharing the head
    )
    return torch.stack(features, dim=2)


def _log_bucket(distance: Tensor, steps_per_e: float, buckets: int) -> Tensor:
    return ((distance.float().clamp(min=0.0) + 1).log() * steps_per_e).clamp(max=buckets - 1.0).long()


def _overlap(words: Tensor, others: Tensor) -> Tensor:
    """None, some, all of the span's words, all of the antecedent's, or both."""
    shared = words & others
    return (shared != 0).long() * (1 + (shared == words).long() + 2 * (shared == others).long())


def _speakers(span: Tensor, other: Tensor) -> Tensor:
    """Unknown; another speaker or the same; the antecedent labels another's turn or the speaker's own."""
    known = ((span[Trait.SPEAKER] > 0) & (other[Trait.SPEAKER] > 0)).long()
    return known * (1 + (span[Trait.SPEAKER] == other[Trait.SPEAKER]).long() + 2 * (other[Trait.LABEL] > 0).long())


def _quotations(own: Tensor, others: Tensor) -> Tensor:
    """Neither is quoted, one is, the other is, both are apart, or both together."""
    return (own > 0).long() + 2 * (others > 0).long() + ((own > 0) & (own == others)).long()
