"""Lesson 05: the best fit in one step."""

import numpy as np


def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The theta with the lowest cost. X already holds the column of ones; y is (m,)."""
    return np.linalg.solve(X.T @ X, X.T @ y)


def least_squares(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The best theta, even when columns of X (nearly) repeat. Of equal fits, the shortest."""
    theta, *_ = np.linalg.lstsq(X, y)
    return theta


def line_from_sums(
    m: int, sum_x: float, sum_y: float, sum_xx: float, sum_xy: float
) -> tuple[float, float]:
    """The best (intercept, slope) for m points that are known only by their sums."""
    gram = np.array([[m, sum_x], [sum_x, sum_xx]])
    intercept, slope = np.linalg.solve(gram, [sum_y, sum_xy])
    return float(intercept), float(slope)
