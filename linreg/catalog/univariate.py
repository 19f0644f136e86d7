"""Lesson 01."""

from collections.abc import Callable

import numpy as np

import solutions
from linreg.catalog.descent_slips import loop_slips
from linreg.catalog.inputs import LINES
from linreg.catalog.slips import NO_INTERCEPT, cost_slips, divisor_slips, gradient_slips, recast
from linreg.grading.exercise import Exercise, Mistake

PREDICTION = [
    NO_INTERCEPT,
    Mistake(
        "intercept-slope-swapped",
        "The intercept and the slope have changed places. It is the slope that multiplies x.",
        lambda X, theta: X @ theta[::-1],
    ),
    Mistake(
        "intercept-multiplied",
        "The intercept is multiplied too. It should only be added, at the end.",
        lambda X, theta: theta.sum() * X[:, 1],
        lambda X, theta: theta[1] * (X[:, 1] + theta[0]),
    ),
]
GRADIENT = gradient_slips(PREDICTION)
RUNS = [(0.1, 2), (0.25, 1), (0.05, 12), (0.002, 5), (1.5, 4), (0.3, 70), (0.01, 3)]


def as_line(
    twin: Callable, x: np.ndarray, y: np.ndarray, intercept: float, slope: float, *more: float
) -> tuple:
    return twin(solutions.add_intercept(x), y, np.array([intercept, slope]), *more)


EXERCISES = [
    Exercise(
        solutions.predict_line,
        inputs=[(x, intercept, slope) for x, _, intercept, slope in LINES],
        hints=(
            "Start with one town. How high is the line above a single x?",
            "The line starts at the intercept and rises by the slope for each unit of x.",
            "ŷ = θ₀ + θ₁x. NumPy applies that to every entry of x, with no loop.",
        ),
        mistakes=recast(
            PREDICTION, lambda twin, x, *line: twin(solutions.add_intercept(x), np.array(line))
        ),
    ),
    Exercise(
        solutions.line_cost,
        inputs=LINES,
        hints=(
            "Start from the errors: your `predict_line`, minus y.",
            "Square every error, then add the squares up. m is `len(y)`.",
            "J = Σ(ŷ − y)² / (2m). Mind the brackets round 2m.",
        ),
        mistakes=recast(cost_slips(PREDICTION), as_line),
    ),
    Exercise(
        solutions.line_gradient,
        inputs=LINES,
        returns=("d_intercept", "d_slope"),
        hints=(
            "Both numbers are averages, and both start from the errors ŷ − y.",
            "For the slope, each error is first multiplied by its own x.",
            "d_intercept = Σ(ŷ − y) / m, and d_slope = Σ(ŷ − y)x / m.",
        ),
        mistakes=[
            *recast(GRADIENT, as_line),
            Mistake(
                "feature-outside-mean",
                "x multiplies the mean error. It belongs inside the mean, "
                "with each town's own error.",
                lambda x, y, a, b: (np.mean(a + b * x - y), np.mean(a + b * x - y) * x),
            ),
        ],
    ),
    Exercise(
        solutions.fit_line,
        inputs=[(*line, *run) for line, run in zip(LINES, RUNS, strict=True)],
        returns=("intercept", "slope"),
        loops=True,
        hints=(
            "Write one step first. Then put it in a loop that runs `iterations` times.",
            "Each pass calls `line_gradient` once, at the current line, and then moves both.",
            "θ₀ ← θ₀ − α · d_intercept and θ₁ ← θ₁ − α · d_slope. Return after the loop.",
        ),
        mistakes=recast(
            loop_slips([*GRADIENT, divisor_slips(solutions.compute_gradient, "The gradient")[0]]),
            lambda *arguments: as_line(*arguments)[0],
        ),
    ),
    Exercise(
        solutions.profit_in_dollars,
        inputs=[
            (20_000, 1.0, 2.0),
            (50_000, -3.0, 1.5),
            (123_456, -3.8957, 1.1931),
            (900, 0.1, 7.3),
        ],
        hints=(
            "The line knows nothing of people or dollars. What are its own units?",
            "Convert on the way in, use the line, and convert on the way out.",
            "x = people / 10,000, and dollars = 10,000 × ŷ.",
        ),
        mistakes=[
            Mistake(
                "no-conversion",
                "The line expects 10,000s of people and gives 10,000s of dollars. You convert "
                "neither, or convert the slope's part but not the intercept.",
                solutions.predict_line,
            ),
            Mistake(
                "people-not-converted",
                "The line expects the population in 10,000s, and you give it people.",
                lambda people, intercept, slope: (intercept + slope * people) * 10_000,
            ),
            Mistake(
                "profit-not-converted",
                "Your profit is still in 10,000s of dollars.",
                lambda people, intercept, slope: intercept + slope * people / 10_000,
            ),
        ],
    ),
]
