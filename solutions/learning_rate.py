"""Lesson 04: choosing the learning rate and knowing when to stop."""

import numpy as np

from solutions.multivariate import gradient_descent


def sweep_rates(X: np.ndarray, y: np.ndarray, alphas: list[float], iterations: int) -> np.ndarray:
    """Run descent from zeros at each rate; return the cost histories, one row for each rate."""
    start = np.zeros(X.shape[1])
    return np.array([gradient_descent(X, y, start, alpha, iterations)[1] for alpha in alphas])


def steps_to_settle(history: np.ndarray, tolerance: float) -> int:
    """The first step that changes the cost by less than `tolerance` times the cost before it.

    history[0] is the cost after step 1. If no step settles, return len(history).
    """
    for i in range(1, len(history)):
        if abs(history[i] - history[i - 1]) < tolerance * history[i - 1]:
            return i + 1
    return len(history)


def largest_stable_rate(X: np.ndarray) -> float:
    """The learning rate above which descent on X diverges."""
    curvatures = np.linalg.eigvalsh(X.T @ X / len(X))
    return float(2 / curvatures.max())
