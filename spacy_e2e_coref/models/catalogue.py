"""Every system, by the name that its saved models hold."""

from typing import Any

from ..nn.checkpoint import Checkpoint, ModelError
from .baselines.clustering import EntityClustering
from .baselines.learned import MentionPair, MentionRanking
from .baselines.rules import Rules
from .ensemble import EnsembleSystem
from .lee2017 import Lee2017System
from .listener import ListenerSystem
from .system import System
from .transformer import TransformerSystem

_KINDS: tuple[type[System[Any]], ...] = (
    TransformerSystem, ListenerSystem, Lee2017System, EnsembleSystem, Rules, MentionPair, MentionRanking,
    EntityClustering,
)  # fmt: skip
SYSTEMS = {kind.name: kind for kind in _KINDS}


def system_class(checkpoint: Checkpoint) -> type[System[Any]]:
    if (name := checkpoint.system()) not in SYSTEMS:
        raise ModelError(f"{checkpoint.origin} holds a {name!r} model. Upgrade spacy-e2e-coref to load it.")
    return SYSTEMS[name]
