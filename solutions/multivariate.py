"""Lesson 02: any number of features, with matrices."""

import numpy as np


def add_intercept(features: np.ndarray) -> np.ndarray:
    """Put a column of ones first: (m, n) gives (m, n + 1), and (m,) gives (m, 2)."""
    return np.column_stack([np.ones(len(features)), features])


def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """One prediction for each row of X, as (m,). X already holds the column of ones."""
    return X @ theta


def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """The sum of squared errors, divided by 2m. y is (m,)."""
    errors = predict(X, theta) - y
    return float(errors @ errors / (2 * len(y)))


def compute_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """How fast the cost rises with each entry of theta, in the shape of theta."""
    errors = predict(X, theta) - y
    return X.T @ errors / len(y)


def gradient_descent(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, iterations: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return (theta, history), where history holds the cost after each step.

    The caller's theta is left as it was.
    """
    history = []
    for _ in range(iterations):
        theta = theta - alpha * compute_gradient(X, y, theta)
        history.append(compute_cost(X, y, theta))
    return theta, np.array(history)
