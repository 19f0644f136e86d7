"""Seeded inputs for the probes. Data may be integers; theta never is."""

import numpy as np

from solutions import add_intercept


def floats(*rows: object) -> np.ndarray:
    return np.array(rows, dtype=float)


def numbers(*shape: int, seed: int = 0, whole: bool = False) -> np.ndarray:
    # RandomState's stream is frozen, so the probes are the same on every NumPy.
    values = np.random.RandomState([seed, *shape]).normal(0.4, 1.2, shape)
    return (4 * values).round().astype(np.int64) if whole else values.round(3)


def problem(m: int, n: int, whole: bool = False, scale: float = 1) -> tuple:
    """(X, y, theta), with the ones among X's n columns."""
    X = add_intercept(numbers(m, n - 1, whole=whole))
    y, theta = numbers(m, seed=1, whole=whole), numbers(n, seed=2)
    return (X.astype(np.int64), y, theta) if whole else (X, scale * y, scale * theta)


BY_HAND = [
    (floats([1, 1], [1, 2], [1, 4]), floats(1, 6, 2), floats(1, 2)),
    (floats([1, 3], [1, 0], [1, -2]), floats(4, -1, 5.3), floats(-2, 0.7)),
]
# Square X lets a missing transpose run; tiny values expose rounding.
PROBLEMS = [
    *BY_HAND,
    problem(3, 3),
    problem(5, 3, whole=True),
    problem(7, 4),
    problem(6, 2, scale=1e-3),
    problem(23, 5, scale=1e3),
]
# More columns than rows, and more rows than the lessons have: m must come from the right place.
ANY_SIZE = [*PROBLEMS, problem(2, 4), problem(120, 3)]
# (alpha, iterations): among them a run that diverges and one that fully converges.
RUNS = [
    (0.1, 2),
    (0.25, 1),
    (0.05, 12),
    (0.002, 5),
    (1.5, 4),
    (0.6, 60),
    (0.01, 3),
    (0.1, 3),
    (0.03, 2),
]
DESCENTS: list[tuple] = [(*start, *run) for start, run in zip(ANY_SIZE, RUNS, strict=True)]
LINES = [(X[:, 1], y, float(theta[0]), float(theta[1])) for X, y, theta in PROBLEMS]
TABLES = [
    floats([1, 10], [2, 40], [6, 10]),
    floats([4, 3], [0, 5], [-1, 13]),
    numbers(3, 3),
    numbers(5, 2, whole=True),
    numbers(4, 1),
    floats([1, 8, -3], [4, 2, 7]),
    numbers(9, 4) * [1, 50, 3000, 2],
]
PREDICTIONS = [
    (floats(1, 2, 6), floats(2, 2, 4)),
    (floats(4, -1, 3), floats(5, 0, 1)),
    (numbers(5, whole=True), numbers(5, seed=1, whole=True)),
    (numbers(6) / 100, numbers(6) / 100 + 0.05),
    (numbers(11) * 1000, numbers(11, seed=1) * 3000),
]
