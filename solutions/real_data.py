"""Lesson 09: judging and bending a model on real sales."""

import numpy as np


def rmse(y: np.ndarray, predictions: np.ndarray) -> float:
    """The root of the mean squared error, in the units of y. Both inputs are (m,)."""
    return float(np.sqrt(np.mean((predictions - y) ** 2)))


def percent_change(coefficient: float, increase: float) -> float:
    """By how many percent a log-price model's price moves when a feature rises by `increase`."""
    return float(100 * (np.exp(coefficient * increase) - 1))


def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
    """The columns x, x², ... up to the power `degree`: (m,) in, (m, degree) out."""
    return np.column_stack([x**power for power in range(1, degree + 1)])
