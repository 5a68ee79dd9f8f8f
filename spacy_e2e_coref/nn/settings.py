"""Everything but the weights that is needed to rebuild a network."""

import math
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import ConfigDict, TypeAdapter

from ..calibration import Calibration
from ..decoding import Decoding


class _Checked:
    __pydantic_config__ = ConfigDict(extra="forbid")


@dataclass(frozen=True, kw_only=True)
class EncoderSettings(_Checked):
    name: str  # on the Hugging Face hub, or a folder
    layers: int | None = None  # keep only the lowest ones
    feedforward: int | None = None  # narrow each feed-forward block to this many units
    adapter_rank: int = 0  # above 0, train low-rank adapters in place of the encoder's own weights
    window: int = 256  # word pieces, with the context
    context: int = 16  # word pieces that a window repeats from its neighbours
    smoothing: float = 0.5  # for int8, how much of an input's range moves into its weights (Xiao et al. 2023)
    learn_rate_factor: float = 0.3  # times the optimizer's rate, which is the head's
    architecture: dict[str, Any] = field(default_factory=dict)  # the transformers config, filled on initialization

    def __post_init__(self) -> None:
        if not 0 <= 4 * self.context <= self.window or self.window < 32:
            raise ValueError("The encoder's window must hold at least 32 word pieces, and four times its context.")

    def check_window(self) -> None:
        # RoBERTa numbers its positions from one past that of padding.
        unusable = 2 * ("roberta" in self.architecture.get("model_type", ""))
        if self.window > (most := self.architecture.get("max_position_embeddings", math.inf) - unusable):
            raise ValueError(f"{self.name} reads at most {most} word pieces, so its window can't be {self.window}.")


@dataclass(frozen=True, kw_only=True)
class HeadSettings(_Checked):
    max_span_width: int = 30  # L
    spans_per_word: float = 0.4  # lambda
    antecedents: int = 24  # K
    mention_size: int = 96
    span_size: int = 192
    pair_size: int = 128


@dataclass(frozen=True, kw_only=True)
class Settings(_Checked):
    """What every system has."""

    language: str = "xx"
    trained: bool = False
    side_tasks: tuple[str, ...] = ()  # those that the training data had labels for
    decoding: Decoding = "entities"
    dummy_score: float = 0.0  # at prediction; lower values link more
    calibration: Calibration = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class TransformerSettings(Settings):
    encoder: EncoderSettings
    head: HeadSettings


@dataclass(frozen=True, kw_only=True)
class ListenerSettings(Settings):
    head: HeadSettings
    learn_rate_factor: float = 1.0  # times the optimizer's rate, which is the shared component's
    word_size: int = 0  # filled on initialization


@dataclass(frozen=True, kw_only=True)
class Lee2017Settings(Settings):
    decoding: Decoding = "best"
    max_span_width: int = 10  # L
    spans_per_word: float = 0.4  # lambda
    antecedents: int = 250  # K
    lstm_size: int = 200
    hidden_size: int = 150
    lexical_dropout: float = 0.5
    mention_loss: float = 0.0  # the weight of a binary loss on mention scores, which the paper does without
    word_vectors: bool = True
    characters: bool = True
    head_attention: bool = True
    distance_and_width: bool = True
    speakers: bool = True
    vectors_shape: tuple[int, int] = (0, 0)  # filled on initialization


@dataclass(frozen=True, kw_only=True)
class EnsembleSettings(Settings):
    members: tuple[str, ...]  # where they were when the ensemble was made; a saved one has its own copies


@dataclass(frozen=True, kw_only=True)
class BaselineSettings(Settings):
    decoding: Decoding = "best"
    scorer: Literal["features", "feedforward"] = "features"
    antecedents: int = 150
    hidden_size: int = 128  # of the feed-forward scorer
    vectors_shape: tuple[int, int] = (0, 0)  # filled on initialization


Kind = TypeVar("Kind", bound=Settings)


def parse_settings(kind: type[Kind], values: dict[str, Any]) -> Kind:
    """Raises a ValueError that names any unknown key or wrong value."""
    return TypeAdapter(kind).validate_python(values)
