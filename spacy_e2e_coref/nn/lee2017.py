"""The network of Lee, He, Lewis and Zettlemoyer (2017), in the same stages as the span ranker."""

import torch
from torch import Tensor, nn

from .antecedents import AntecedentRanker
from .bilstm import WordEncoder
from .layers import HeadDropout, feedforward
from .mentions import PRIOR_LOG_ODDS, span_positions
from .settings import Lee2017Settings
from .spans import IMPOSSIBLE, head_attention
from .words import Trait

FEATURE_SIZE, HIDDEN_LAYERS = 20, 2
DISTANCE_BUCKETS = (2, 3, 4, 5, 8, 16, 32, 64)  # where each starts, after that of 1
ROWS_AT_ONCE = 16  # keeps the products of span vectors in the processor's cache


class PairScorer(AntecedentRanker):
    """s(i, j) = mention(i) + mention(j) + pair(i, j) for the nearest K. A span's last number is its mention score."""

    def __init__(self, span_size: int, settings: Lee2017Settings) -> None:
        super().__init__(settings.antecedents)
        self.settings = settings
        self.own = nn.Linear(span_size, settings.hidden_size)
        self.other = nn.Linear(span_size, settings.hidden_size, bias=False)
        self.product = nn.Linear(span_size, settings.hidden_size, bias=False)
        self.distances = nn.Parameter(0.2 * torch.randn(len(DISTANCE_BUCKETS) + 1, FEATURE_SIZE))
        self.same_speaker = nn.Parameter(0.2 * torch.randn(2, FEATURE_SIZE))
        self.features = nn.Linear(2 * FEATURE_SIZE, settings.hidden_size, bias=False)
        self.score = feedforward(settings.hidden_size, HIDDEN_LAYERS)
        self.dropout = HeadDropout()

    def coarse_scores(self, spans: Tensor, log_probs: Tensor, traits: Tensor, rows: Tensor) -> Tensor:
        distances = rows[:, None] - torch.arange(len(spans), device=spans.device)
        return (spans[rows, -1:] + spans[:, -1]).masked_fill(distances > self.limit, IMPOSSIBLE)

    def fine_scores(self, spans: Tensor, traits: Tensor, rows: Tensor, antecedents: Tensor) -> Tensor:
        vectors, speakers, scores = spans[:, :-1], traits[:, Trait.SPEAKER], []
        own, other = self.own(vectors), self.other(vectors)
        for some_rows, wanted in zip(rows.split(ROWS_AT_ONCE), antecedents.split(ROWS_AT_ONCE), strict=True):
            first, last = max(int(some_rows[0]) - self.limit, 0), int(some_rows[-1])
            nearest = slice(first, last + 1)
            distances = some_rows[:, None] - torch.arange(first, last + 1, device=spans.device)
            hidden = (
                own[some_rows, None]
                + other[nearest]
                + self.product(vectors[some_rows, None] * vectors[nearest])
                + self._features(distances, speakers[some_rows, None] == speakers[nearest])
            )  # [rows, nearest spans, size]
            scores.append(self.score(hidden).squeeze(2).gather(1, wanted.clamp(first, last) - first))
        return torch.cat(scores)

    def _features(self, distances: Tensor, is_same_speaker: Tensor) -> Tensor:
        buckets = torch.bucketize(distances, distances.new_tensor(DISTANCE_BUCKETS), right=True)
        by_distance, by_speaker = self.features.weight.T.chunk(2)
        by_distance = self.dropout(self.distances) @ by_distance * self.settings.distance_and_width
        by_speaker = self.dropout(self.same_speaker) @ by_speaker * self.settings.speakers
        table = (by_distance[:, None] + by_speaker).flatten(0, 1)  # the first layer's sum for each combination
        return nn.functional.embedding(2 * buckets + is_same_speaker, table)


class Lee2017(nn.Module):
    """It has no side tasks, so its stages give a single logit for word classes and entity types."""

    def __init__(self, settings: Lee2017Settings) -> None:
        super().__init__()
        self.settings = settings
        self.encoder = WordEncoder(settings)
        self.word_parts = [2 * settings.lstm_size, self.encoder.input_size]
        self.span_parts = [2 * settings.lstm_size, *self.word_parts, FEATURE_SIZE]  # first, last, soft head, width
        self.word_size, self.span_size = sum(self.word_parts), sum(self.span_parts) + 1
        self.headedness = nn.Linear(self.word_parts[0], 1)
        self.widths = nn.Parameter(0.2 * torch.randn(settings.max_span_width, FEATURE_SIZE))
        self.mention_input = nn.Linear(sum(self.span_parts), settings.hidden_size)
        self.mention_score = feedforward(settings.hidden_size, HIDDEN_LAYERS)
        self.antecedents = PairScorer(sum(self.span_parts), settings)
        if settings.mention_loss:
            nn.init.constant_(self.mention_score.get_parameter(f"{len(self.mention_score) - 1}.bias"), PRIOR_LOG_ODDS)
        self.eval()

    def mentions(self, words: Tensor) -> tuple[Tensor, Tensor]:
        """Scores [starts, widths]. The first layer is linear, so it is applied to words and not to every span."""
        count, max_width = len(words), self.settings.max_span_width
        starts = torch.arange(count, device=words.device).repeat_interleave(max_width)
        ends = (starts + torch.arange(max_width, device=words.device).repeat(count)).clamp(max=count - 1)
        weights = self.mention_input.weight.split(self.span_parts, dim=1)
        projected = [table @ weight.T for table, weight in zip(self._tables(words), weights, strict=True)]
        first, last, head, width = self._look_up(projected, starts, ends, self._attention(words, starts, ends))
        scores = self.mention_score(first + last + head + width + self.mention_input.bias)
        return scores.view(count, max_width), words.new_zeros(count, 1)

    def spans(self, words: Tensor, starts: Tensor, ends: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Vectors with the mention score last [spans, size + 1], and log head attention [spans, widths]."""
        attention = self._attention(words, starts, ends)
        vectors = torch.cat(self._look_up(self._tables(words), starts, ends, attention), dim=1)
        scores = self.mention_score(self.mention_input(vectors))
        return torch.cat([vectors, scores], dim=1), attention, words.new_zeros(len(starts), 1)

    def _attention(self, words: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
        headedness = self.headedness(words[:, : self.word_parts[0]]) * self.settings.head_attention
        return head_attention(headedness, starts, ends, words.new_zeros(self.settings.max_span_width))

    def _tables(self, words: Tensor) -> list[Tensor]:
        outputs, inputs = words.split(self.word_parts, dim=1)
        return [outputs, outputs, inputs * self.settings.head_attention, self.widths * self.settings.distance_and_width]

    def _look_up(self, tables: list[Tensor], starts: Tensor, ends: Tensor, attention: Tensor) -> list[Tensor]:
        first, last, inside, widths = tables
        positions = span_positions(starts, len(widths), len(inside))
        head = nn.functional.embedding_bag(positions, inside, per_sample_weights=attention.exp(), mode="sum")
        width = widths.index_select(0, (ends - starts).clamp(max=len(widths) - 1))
        return [first.index_select(0, starts), last.index_select(0, ends), head, width]
