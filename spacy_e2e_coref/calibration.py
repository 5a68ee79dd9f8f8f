"""Turn the network's probabilities into ones that mean what they say (Platt 1999)."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

# For each kind of probability, a slope and a bias on its log odds. A kind without an entry stays as it is.
Calibration = Mapping[str, Sequence[float]]
BINS = 10
_MARGIN = 1e-4


def check_threshold(threshold: float) -> None:
    if not 0 <= threshold <= 1:
        raise ValueError(f"The threshold is a probability from 0 to 1, not {threshold}.")


def calibrated(probability: float, line: Sequence[float] | None) -> float:
    if line is None:
        return probability
    probability = min(max(probability, _MARGIN), 1 - _MARGIN)
    return 1 / (1 + math.exp(-(line[0] * math.log(probability / (1 - probability)) + line[1])))


def fit_line(probabilities: Sequence[float], is_right: Sequence[bool]) -> list[float]:
    """Drawn slightly towards no change, for when data is scarce."""
    from scipy.optimize import minimize  # slow to import
    from scipy.special import logit

    log_odds, signs = logit(np.clip(probabilities, _MARGIN, 1 - _MARGIN)), np.where(is_right, 1, -1)

    def loss(line: np.ndarray) -> float:
        return float(np.logaddexp(0, -signs * (line[0] * log_odds + line[1])).sum() + np.square(line - [1, 0]).sum())

    return minimize(loss, [1.0, 0.0], bounds=[(0.05, None), (None, None)]).x.round(3).tolist()


def calibration_error(probabilities: Sequence[float], is_right: Sequence[bool]) -> float:
    """The mean gap between probability and share right, over equally wide bins weighted by their size."""
    bins = np.minimum((np.array(probabilities) * BINS).astype(int), BINS - 1)
    return float(np.abs(np.bincount(bins, np.array(probabilities) - np.array(is_right))).sum() / max(len(bins), 1))
