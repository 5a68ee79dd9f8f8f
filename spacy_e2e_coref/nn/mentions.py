"""Score every span as a mention, without building a vector for each."""

import torch
from torch import Tensor, nn

from ..word_classes import WordClass
from .layers import HeadDropout
from .settings import HeadSettings

PRIOR_LOG_ODDS = -4.0  # about one span in a hundred is a mention


def span_positions(starts: Tensor, max_width: int, words: int) -> Tensor:
    """The words from each start onwards, held inside the text: [starts, widths]."""
    return (starts[:, None] + torch.arange(max_width, device=starts.device)).clamp(max=words - 1)


class MentionScorer(nn.Module):
    """One hidden layer over a span's first word, last word, summed words and width. Also tags the words."""

    def __init__(self, word_size: int, settings: HeadSettings) -> None:
        super().__init__()
        self.project = nn.Linear(word_size, 3 * settings.mention_size)
        self.widths = nn.Parameter(torch.zeros(settings.max_span_width, settings.mention_size))
        self.score = nn.Linear(settings.mention_size, 1)
        self.classify = nn.Linear(word_size, len(WordClass))
        self.dropout = HeadDropout()
        nn.init.constant_(self.score.bias, PRIOR_LOG_ODDS)

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        """From [words, size] to log odds [starts, widths] and class logits [words, classes]."""
        words = self.dropout(words)
        first, last, inside = self.project(words).chunk(3, dim=1)
        # The sum over a span is a difference of running sums, so it folds into the two ends.
        inside = inside / 4
        running = inside.cumsum(0)
        first, last = first - running + inside, last + running
        ends = span_positions(torch.arange(words.shape[0], device=words.device), len(self.widths), words.shape[0])
        hidden = (nn.functional.embedding(ends, last) + first[:, None] + self.widths).relu()  # [starts, widths, size]
        return self.score(hidden).squeeze(2), self.classify(words)
