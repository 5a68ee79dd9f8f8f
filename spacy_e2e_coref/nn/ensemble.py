"""Several span rankers as one (Lee et al. 2017, section 7.2). Their vectors travel side by side."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from .antecedents import AntecedentRanker


def _mean(tensors: Sequence[Tensor]) -> Tensor:
    return torch.stack(list(tensors)).mean(0)


class MeanRanker(AntecedentRanker):
    def __init__(self, members: Sequence[AntecedentRanker], span_sizes: list[int]) -> None:
        super().__init__(max(member.limit for member in members))
        self.members = list(members)
        self.span_sizes = span_sizes

    def coarse_scores(self, spans: Tensor, log_probs: Tensor, traits: Tensor, rows: Tensor) -> Tensor:
        pairs = zip(self.members, spans.split(self.span_sizes, dim=1), strict=True)
        return _mean([member.coarse_scores(own, log_probs, traits, rows) for member, own in pairs])

    def fine_scores(self, spans: Tensor, traits: Tensor, rows: Tensor, antecedents: Tensor) -> Tensor:
        pairs = zip(self.members, spans.split(self.span_sizes, dim=1), strict=True)
        return _mean([member.fine_scores(own, traits, rows, antecedents) for member, own in pairs])


class Ensemble(nn.Module):
    """Mention scores are averaged before pruning, so that all members rank the same spans."""

    def __init__(self, members: Sequence[Any]) -> None:
        super().__init__()
        self.members: Any = nn.ModuleList(members)
        self.word_sizes = [member.word_size for member in members]
        self.antecedents = MeanRanker([member.antecedents for member in members], [m.span_size for m in members])
        self.eval()

    def mentions(self, words: Tensor) -> tuple[Tensor, Tensor]:
        pairs = zip(self.members, words.split(self.word_sizes, dim=1), strict=True)
        scores, class_logits = zip(*(member.mentions(own) for member, own in pairs), strict=True)
        return _mean(scores), _mean(class_logits)

    def spans(self, words: Tensor, starts: Tensor, ends: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        pairs = zip(self.members, words.split(self.word_sizes, dim=1), strict=True)
        spans, attention, type_logits = zip(*(member.spans(own, starts, ends) for member, own in pairs), strict=True)
        return torch.cat(spans, dim=1), _mean(attention).log_softmax(1), _mean(type_logits)
