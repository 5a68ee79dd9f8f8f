"""The whole network."""

from torch import nn

from .antecedents import AntecedentScorer
from .encoder import TransformerEncoder
from .mentions import MentionScorer
from .settings import HeadSettings
from .spans import SpanEncoder


class SpanRanker(nn.Module):
    """End-to-end coreference (Lee, He, Lewis and Zettlemoyer 2017), as four stages that run in turn.

    The head's three stages see only word vectors, so any encoder with a `width` can feed them.
    """

    def __init__(self, encoder: TransformerEncoder, settings: HeadSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.mentions = MentionScorer(encoder.width, settings)
        self.spans = SpanEncoder(encoder.width, settings)
        self.antecedents = AntecedentScorer(settings)
        self.eval()

    def set_head_dropout(self, rate: float) -> None:
        for stage in (self.mentions, self.spans, self.antecedents):
            stage.dropout.p = rate
