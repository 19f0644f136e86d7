"""Lesson 08: fitting data that is too large to take all at once."""

from collections.abc import Iterable

import numpy as np

from solutions.multivariate import compute_gradient


def minibatch_epoch(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
) -> np.ndarray:
    """One step for each batch of rows, in order; return theta. The last batch may be short."""
    for start in range(0, len(y), batch_size):
        batch = slice(start, start + batch_size)
        theta = theta - alpha * compute_gradient(X[batch], y[batch], theta)
    return theta


def add_up_sums(chunks: Iterable) -> tuple[np.ndarray, np.ndarray]:
    """Return (XᵀX, Xᵀy) for all the rows. `chunks` gives each (X, y) pair once."""
    gram, moment = np.array(0.0), np.array(0.0)
    for X, y in chunks:
        gram = gram + X.T @ X
        moment = moment + X.T @ y
    return gram, moment


def fit_in_one_pass(chunks: Iterable) -> np.ndarray:
    """The best theta from (X, y) chunks, each given once, even if a column has a huge offset."""
    gram, moment, shift = np.array(0.0), np.array(0.0), None
    for X, y in chunks:
        if shift is None:
            shift = np.append(0, X[:, 1:].mean(axis=0))  # 0 leaves the ones alone
        shifted = X - shift
        gram = gram + shifted.T @ shifted
        moment = moment + shifted.T @ y
    theta = np.linalg.solve(gram, moment)
    theta[0] -= shift @ theta
    return theta
