"""What training minimises."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..document import Coverage
from .pruning import allowed_spans, prune
from .settings import Settings
from .span_ranker import SpanRanker
from .windows import cut_window, window_bounds
from .words import Ints, Words, span_traits

UNKNOWN = -1
COARSE_WEIGHT, MENTION_WEIGHT, SIDE_WEIGHT = 0.3, 0.5, 0.15


@dataclass(frozen=True)
class Targets:
    """Gold labels on the words. Arrays are [gold spans], in text order, and hold UNKNOWN for no label."""

    starts: Ints
    ends: Ints  # inclusive
    clusters: Ints
    types: Ints
    heads: Ints
    word_classes: Ints  # [words]
    coverage: Coverage


def marginal_log_likelihood(scores: Tensor, is_gold: Tensor) -> Tensor:
    """Log probability of picking any correct antecedent, or the dummy if there is none (Lee et al. 2017).

    Both are [spans, antecedents]; the dummy scores 0.
    """
    scores = functional.pad(scores.float(), (1, 0))
    is_gold = torch.cat([~is_gold.any(1, keepdim=True), is_gold], dim=1)
    return (scores.masked_fill(~is_gold, -torch.inf).logsumexp(1) - scores.logsumexp(1)).sum()


def batch_loss(network: SpanRanker, settings: Settings, batch: Sequence[tuple[Words, Targets]]) -> Tensor:
    windows = [
        [cut_window(words, *bounds, settings.encoder.context) for bounds in window_bounds(words, settings.encoder)]
        for words, _ in batch
    ]
    encoded = iter(network.encoder.encode_words([window for own in windows for window in own]))
    losses = [
        text_loss(network, settings, torch.cat([next(encoded) for _ in own]), words, targets)
        for own, (words, targets) in zip(windows, batch, strict=True)
    ]
    return torch.stack(losses).sum()


def text_loss(network: SpanRanker, settings: Settings, vectors: Tensor, words: Words, gold: Targets) -> Tensor:
    """The loss on one text, from its word vectors [words, size]."""

    def tensor(array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=vectors.device)

    max_width = settings.head.max_span_width
    gold_spans = gold.starts * max_width + gold.ends - gold.starts  # flat indices, as `prune` returns
    with torch.autocast(vectors.device.type, enabled=False):  # running sums need full precision
        scores, class_logits = network.mentions(vectors)
    loss = SIDE_WEIGHT * _cross_entropy(class_logits, tensor(gold.word_classes))
    if gold.coverage == "partial":
        # Only labelled spans compete, and they teach nothing about where mentions start and end.
        kept = gold_spans
        log_probs = scores.new_zeros(len(kept))
    else:
        allowed = allowed_spans(words.segment, len(words), max_width)
        kept = np.union1d(prune(scores.detach().cpu().numpy(), allowed, settings.head.spans_per_word), gold_spans)
        log_probs = functional.logsigmoid(scores.flatten()[tensor(kept)])
        is_mention = np.zeros(allowed.shape, dtype=np.float32)
        is_mention.flat[gold_spans] = 1
        known = np.maximum(is_mention, allowed & (gold.coverage == "full"))
        loss = loss + MENTION_WEIGHT * functional.binary_cross_entropy_with_logits(
            scores, tensor(is_mention), weight=tensor(known), reduction="sum"
        )
    if not len(kept):
        return loss

    starts, widths = np.divmod(kept, max_width)
    spans, attention, type_logits = network.spans(vectors, tensor(starts), tensor(starts + widths))
    gold_rows = tensor(kept.searchsorted(gold_spans))
    head_offsets = np.where(gold.heads == UNKNOWN, UNKNOWN, gold.heads - gold.starts)
    loss = loss + SIDE_WEIGHT * _cross_entropy(attention[gold_rows], tensor(head_offsets))
    loss = loss + SIDE_WEIGHT * _cross_entropy(type_logits[gold_rows], tensor(gold.types))

    if gold.coverage == "partial":
        spans = spans + network.antecedents.other_scheme
    traits = span_traits(words, starts, starts + widths, starts + attention.argmax(1).cpu().numpy())
    rows = tensor(np.arange(len(kept)))
    antecedents, fine, coarse = network.antecedents(spans, log_probs, tensor(traits), rows)
    clusters = torch.full_like(rows, UNKNOWN).index_copy(0, gold_rows, tensor(gold.clusters))
    is_gold = (clusters[:, None] == clusters) & (clusters != UNKNOWN) & (rows < rows[:, None])  # [spans, spans]
    return (
        loss
        - marginal_log_likelihood(fine, is_gold.gather(1, antecedents))
        - COARSE_WEIGHT * marginal_log_likelihood(coarse, is_gold)
    )


def _cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(logits.float(), labels, ignore_index=UNKNOWN, reduction="sum")
