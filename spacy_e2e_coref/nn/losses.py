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
from .words import Floats, Ints, Words, span_traits

UNKNOWN = -1


class Objective(NamedTuple):
    """Weights of the losses beside the marginal likelihood. With all at 0, training is as in Lee et al. (2017)."""

    mentions: float = 0.5  # above 0, gold mentions also join the spans that pruning keeps
    coarse: float = 0.3
    side_tasks: float = 0.15


ALL_LOSSES = Objective()


@dataclass(frozen=True)
class Targets:
    """Gold labels on the words. Arrays are [gold spans], in text order, and hold UNKNOWN for no label."""

    starts: Ints
    ends: Ints  # inclusive
    clusters: Ints
    types: Ints
    heads: Ints
    mention_probs: Floats  # 1 unless a teacher model made the labels
    links: Ints  # [gold spans, options]: the span's own cluster, or those that a teacher considers
    link_probs: Floats  # [gold spans, options]
    word_classes: Ints  # [words]
    coverage: Coverage


def marginal_log_likelihood(scores: Tensor, is_gold: Tensor) -> Tensor:
    """Each span's log probability of a correct antecedent, or of the dummy if there is none (Lee et al. 2017).

    Both are [..., spans, antecedents]; the dummy scores 0.
    """
    scores = functional.pad(scores.float(), (1, 0))
    is_gold = torch.cat([~is_gold.any(-1, keepdim=True), is_gold], dim=-1)
    return torch.where(is_gold, scores, -torch.inf).logsumexp(-1) - scores.logsumexp(-1)


@dataclass(frozen=True)
class GoldLinks:
    """The targets of the spans that a model ranks. An option of UNKNOWN stands for the dummy."""

    clusters: Tensor  # [spans]
    options: Tensor  # [options, spans]
    probs: Tensor  # [options, spans], adding up to 1 for each span

    @classmethod
    def of(cls, gold: Targets, gold_rows: Ints, spans: int, device: torch.device) -> "GoldLinks":
        """`gold_rows` has each gold span's place among the ranked ones, or UNKNOWN."""
        rows, is_ranked = gold_rows[gold_rows != UNKNOWN], gold_rows != UNKNOWN
        clusters, options = np.full(spans, UNKNOWN), np.full((1 + gold.links.shape[1], spans), UNKNOWN)
        probs = np.zeros(options.shape, np.float32)
        clusters[rows], options[1:, rows] = gold.clusters[is_ranked], gold.links[is_ranked].T
        probs[1:, rows] = gold.link_probs[is_ranked].T
        probs[0] = np.maximum(1 - probs.sum(0), 0)
        return cls(*(torch.as_tensor(array, device=device) for array in (clusters, options, probs)))

    def is_gold(self, scores: Tensor, antecedents: Tensor) -> Tensor:
        """From [spans, antecedents] to [options, spans, antecedents]."""
        options = self.options[:, :, None]
        return (options == self.clusters[antecedents]) & (options != UNKNOWN) & (scores > IMPOSSIBLE / 2)

    def loss(self, scores: Tensor, antecedents: Tensor) -> Tensor:
        return -(self.probs * marginal_log_likelihood(scores, self.is_gold(scores, antecedents))).sum()


def text_loss(
    network: Any, search: Search, vectors: Tensor, words: Words, gold: Targets, weights: Objective = ALL_LOSSES
) -> Tensor:
    """The loss on one text, from its word vectors [words, size]."""

    def tensor(array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=vectors.device)

    max_width = search.max_span_width
    gold_spans = gold.starts * max_width + gold.ends - gold.starts  # flat indices, as `prune` returns
    with torch.autocast(vectors.device.type, enabled=False):  # running sums need full precision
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
            known = (allowed & (gold.coverage == "full")).astype(np.float32)
            is_mention.flat[gold_spans], known.flat[gold_spans] = gold.mention_probs, 1
            loss = loss + weights.mentions * functional.binary_cross_entropy_with_logits(
                scores, tensor(is_mention), weight=tensor(known), reduction="sum"
            )
        log_probs = functional.logsigmoid(scores.flatten()[tensor(kept)])
    if not len(kept):
        return loss

    starts, widths = np.divmod(kept, max_width)
    spans, attention, type_logits = network.spans(vectors, tensor(starts), tensor(starts + widths))
    gold_rows = find_rows(gold, starts, starts + widths)
    if weights.side_tasks:
        head_offsets = np.where(gold.heads == UNKNOWN, UNKNOWN, gold.heads - gold.starts)
        loss = loss + weights.side_tasks * _cross_entropy(attention[gold_rows], tensor(head_offsets))
        loss = loss + weights.side_tasks * _cross_entropy(type_logits[gold_rows], tensor(gold.types))
        if gold.coverage == "partial":
            spans = spans + network.antecedents.other_scheme

    traits = span_traits(words, starts, starts + widths, starts + attention.argmax(1).cpu().numpy())
    rows = tensor(np.arange(len(kept)))
    antecedents, fine, coarse = network.antecedents(spans, log_probs, tensor(traits), rows)
    links = GoldLinks.of(gold, gold_rows, len(kept), vectors.device)
    return loss + links.loss(fine, antecedents) + weights.coarse * links.loss(coarse, rows[None])


def find_rows(gold: Targets, starts: Ints, ends: Ints) -> Ints:
    """Each gold span's place among these spans, or UNKNOWN."""
    rows = {span: row for row, span in enumerate(zip(starts.tolist(), ends.tolist(), strict=True))}
    spans = zip(gold.starts.tolist(), gold.ends.tolist(), strict=True)
    return np.array([rows.get(span, UNKNOWN) for span in spans], np.int64)


def _cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(logits.float(), labels, ignore_index=UNKNOWN, reduction="sum")
