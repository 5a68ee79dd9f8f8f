"""What training minimises."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..document import Coverage
from .inference import Search
from .pruning import allowed_spans, prune
from .spans import IMPOSSIBLE
from .words import Ints, Words, span_traits

UNKNOWN = -1


class Objective(NamedTuple):
    """Weights of the losses beside the marginal likelihood. With all at 0, training is as in Lee et al. (2017)."""

    mentions: float = 0.5  # above 0, gold mentions also join the spans that pruning keeps
    coarse: float = 0.3
    side_tasks: float = 0.15  # these need the gold mentions to be kept


ALL_LOSSES = Objective()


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

    def clusters_of(self, starts: Ints, ends: Ints) -> Ints:
        """The cluster of each of these spans, or UNKNOWN."""
        clusters = dict(zip(zip(self.starts, self.ends, strict=True), self.clusters, strict=True))
        return np.array([clusters.get(span, UNKNOWN) for span in zip(starts, ends, strict=True)], np.int64)


def marginal_log_likelihood(scores: Tensor, is_gold: Tensor) -> Tensor:
    """Log probability of picking any correct antecedent, or the dummy if there is none (Lee et al. 2017).

    Both are [spans, antecedents]; the dummy scores 0.
    """
    scores = functional.pad(scores.float(), (1, 0))
    is_gold = torch.cat([~is_gold.any(1, keepdim=True), is_gold], dim=1)
    return (scores.masked_fill(~is_gold, -torch.inf).logsumexp(1) - scores.logsumexp(1)).sum()


def gold_links(clusters: Tensor, antecedents: Tensor, scores: Tensor) -> Tensor:
    """From each span's cluster to whether each antecedent that is open to it is correct: [spans, antecedents]."""
    return (clusters[:, None] == clusters[antecedents]) & (clusters[:, None] != UNKNOWN) & (scores > IMPOSSIBLE / 2)


def ranking_loss(clusters: Tensor, antecedents: Tensor, scores: Tensor) -> Tensor:
    return -marginal_log_likelihood(scores, gold_links(clusters, antecedents, scores))


def text_loss(
    network: Any, search: Search, vectors: Tensor, words: Words, gold: Targets, weights: Objective = ALL_LOSSES
) -> Tensor:
    """The loss on one text, from its word vectors [words, size]."""

    def tensor(array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=vectors.device)

    max_width = search.max_span_width
    gold_spans = gold.starts * max_width + gold.ends - gold.starts  # flat indices, as `prune` returns
    scores, class_logits = network.mentions(vectors)
    loss = scores.new_zeros(())
    if weights.side_tasks:
        loss = weights.side_tasks * _cross_entropy(class_logits, tensor(gold.word_classes))
    if gold.coverage == "partial":
        # Only labelled spans compete, and they teach nothing about where mentions start and end.
        kept = gold_spans
        log_probs = scores.new_zeros(len(kept))
    else:
        allowed = allowed_spans(words.segment, len(words), max_width)
        kept = prune(scores.detach().cpu().numpy(), allowed, search.spans_per_word)
        if weights.mentions:
            kept = np.union1d(kept, gold_spans)
            is_mention = np.zeros(allowed.shape, dtype=np.float32)
            is_mention.flat[gold_spans] = 1
            known = np.maximum(is_mention, allowed & (gold.coverage == "full"))
            loss = loss + weights.mentions * functional.binary_cross_entropy_with_logits(
                scores, tensor(is_mention), weight=tensor(known), reduction="sum"
            )
        log_probs = functional.logsigmoid(scores.flatten()[tensor(kept)])
    if not len(kept):
        return loss

    starts, widths = np.divmod(kept, max_width)
    spans, attention, type_logits = network.spans(vectors, tensor(starts), tensor(starts + widths))
    if weights.side_tasks:
        gold_rows = tensor(kept.searchsorted(gold_spans))
        head_offsets = np.where(gold.heads == UNKNOWN, UNKNOWN, gold.heads - gold.starts)
        loss = loss + weights.side_tasks * _cross_entropy(attention[gold_rows], tensor(head_offsets))
        loss = loss + weights.side_tasks * _cross_entropy(type_logits[gold_rows], tensor(gold.types))
        if gold.coverage == "partial":
            spans = spans + network.antecedents.other_scheme

    traits = span_traits(words, starts, starts + widths, starts + attention.argmax(1).cpu().numpy())
    rows = tensor(np.arange(len(kept)))
    antecedents, fine, coarse = network.antecedents(spans, log_probs, tensor(traits), rows)
    clusters = tensor(gold.clusters_of(starts, starts + widths))
    return (
        loss + ranking_loss(clusters, antecedents, fine) + weights.coarse * ranking_loss(clusters, rows[None], coarse)
    )


def _cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(logits.float(), labels, ignore_index=UNKNOWN, reduction="sum")
