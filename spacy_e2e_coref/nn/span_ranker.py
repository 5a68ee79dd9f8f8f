"""The whole network."""

from torch import nn

from .antecedents import AntecedentScorer
from .encoder import TransformerEncoder
from .mentions import MentionScorer
from .settings import HeadSettings
from .spans import SpanEncoder


class SpanRanker(nn.Module):
    """End-to-end coreference (Lee, He, Lewis and Zettlemoyer 2017) on word vectors, as three stages in turn."""

    def __init__(self, word_size: int, settings: HeadSettings) -> None:
        super().__init__()
        self.word_size, self.span_size = word_size, settings.span_size
        self.mentions = MentionScorer(word_size, settings)
        self.spans = SpanEncoder(word_size, settings)
        self.antecedents = AntecedentScorer(settings)
        self.eval()


class TransformerSpanRanker(SpanRanker):
    """With a stage before those, which makes the word vectors."""

    def __init__(self, encoder: TransformerEncoder, settings: HeadSettings) -> None:
        super().__init__(encoder.width, settings)
        self.encoder = encoder.eval()
