"""Lesson 01: a line with a scalar intercept and slope."""

import numpy as np


def predict_line(x: np.ndarray, intercept: float, slope: float) -> np.ndarray:
    """The height of the line at each of the (m,) values in x."""
    return intercept + slope * x


def line_cost(x: np.ndarray, y: np.ndarray, intercept: float, slope: float) -> float:
    """The sum of the line's squared errors, divided by 2m. x and y are (m,)."""
    errors = predict_line(x, intercept, slope) - y
    return float(np.sum(errors**2) / (2 * len(y)))


def line_gradient(
    x: np.ndarray, y: np.ndarray, intercept: float, slope: float
) -> tuple[float, float]:
    """How fast the cost rises with each parameter: (d_intercept, d_slope)."""
    errors = predict_line(x, intercept, slope) - y
    return float(np.mean(errors)), float(np.mean(errors * x))


def fit_line(
    x: np.ndarray, y: np.ndarray, intercept: float, slope: float, alpha: float, iterations: int
) -> tuple[float, float]:
    """Take `iterations` steps downhill from the given line; return (intercept, slope)."""
    for _ in range(iterations):
        d_intercept, d_slope = line_gradient(x, y, intercept, slope)
        intercept = intercept - alpha * d_intercept
        slope = slope - alpha * d_slope
    return intercept, slope


def profit_in_dollars(people: float, intercept: float, slope: float) -> float:
    """A town's profit in dollars, from a line fitted in 10,000s of people and of dollars."""
    population = people / 10_000
    return (intercept + slope * population) * 10_000
