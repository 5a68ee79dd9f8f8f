"""Everything but the weights that is needed to rebuild a network."""

from dataclasses import asdict, dataclass, field
from typing import Any

from ..calibration import Calibration


@dataclass(frozen=True, kw_only=True)
class EncoderSettings:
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


@dataclass(frozen=True, kw_only=True)
class HeadSettings:
    max_span_width: int = 30  # L
    spans_per_word: float = 0.4  # lambda
    antecedents: int = 24  # K
    mention_size: int = 96
    span_size: int = 192
    pair_size: int = 128


@dataclass(frozen=True, kw_only=True)
class Settings:
    encoder: EncoderSettings
    head: HeadSettings
    language: str = "xx"
    trained: bool = False
    side_tasks: tuple[str, ...] = ()  # those that the training data had labels for
    dummy_score: float = 0.0  # at prediction; lower values link more
    calibration: Calibration = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Settings":
        parts: dict[str, Any] = {
            "encoder": EncoderSettings(**data["encoder"]),
            "head": HeadSettings(**data["head"]),
            "side_tasks": tuple(data["side_tasks"]),
        }
        return cls(**(data | parts))
