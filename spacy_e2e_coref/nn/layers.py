"""Small parts that the networks share."""

from torch import nn


class HeadDropout(nn.Dropout):
    """Follows `[training] dropout`, while a pretrained encoder's dropout keeps its own rate."""


def set_dropout(network: nn.Module, rate: float) -> None:
    for module in network.modules():
        if isinstance(module, HeadDropout):
            module.p = rate


def feedforward(hidden_size: int, layers: int) -> nn.Sequential:
    """Scores what the first of `layers` hidden layers has summed. Callers compute that one, each part only once."""
    parts: list[nn.Module] = []
    for outputs in (*[hidden_size] * (layers - 1), 1):
        parts += [nn.ReLU(), HeadDropout(), nn.Linear(hidden_size, outputs)]
    return nn.Sequential(*parts)
