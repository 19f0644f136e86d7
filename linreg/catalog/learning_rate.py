"""Lesson 04."""

from collections.abc import Callable

import numpy as np

import solutions
from linreg.catalog.inputs import PROBLEMS, floats
from linreg.grading.exercise import Exercise, Mistake
from solutions import gradient_descent, steps_to_settle, sweep_rates

SWEEPS = [([0.1, 0.01], 3), ([0.05, 0.2], 2), ([0.3], 6), ([0.001, 0.01, 0.003], 4), ([2, 0.1], 5)]


def carrying_on(X: np.ndarray, y: np.ndarray, alphas: list[float], iterations: int) -> list:
    theta, histories = np.zeros(X.shape[1]), []
    for alpha in alphas:
        theta, history = gradient_descent(X, y, theta, alpha, iterations)
        histories.append(history)
    return histories


def settling(is_settled: Callable, shift: int = 0) -> Callable:
    def twin(history: np.ndarray, tolerance: float) -> int:
        settled = is_settled(history[:-1], history[1:], tolerance)
        return settled.argmax() + 2 + shift if settled.any() else len(history)

    return twin


def relative(before: np.ndarray, after: np.ndarray, tolerance: float) -> np.ndarray:
    return np.abs(before - after) < tolerance * before


def curvatures(X: np.ndarray) -> np.ndarray:
    return np.linalg.eigvalsh(X.T @ X / len(X))


EXERCISES = [
    Exercise(
        sweep_rates,
        inputs=[(X, y, *sweep) for (X, y, _), sweep in zip(PROBLEMS, SWEEPS, strict=False)],
        loops=True,
        hints=(
            "Loop over the rates, and call `gradient_descent` once for each.",
            "Every run starts from `np.zeros(X.shape[1])`. Keep its history, not its theta.",
            "Collect the histories in a list; `np.array` of that list has one row for each rate.",
        ),
        mistakes=[
            Mistake(
                "start-carried-over",
                "Each run starts where the last one ended. A fair race starts them all at zeros.",
                carrying_on,
            ),
            Mistake(
                "keeps-thetas",
                "You keep each run's theta. The history is the second value that descent returns.",
                lambda X, y, alphas, steps: [
                    gradient_descent(X, y, np.zeros(X.shape[1]), a, steps)[0] for a in alphas
                ],
            ),
            Mistake(
                "keeps-pairs",
                "`gradient_descent` returns theta and the history. Keep the history alone.",
                lambda X, y, alphas, steps: np.array(
                    [gradient_descent(X, y, 0 * X[0], a, steps) for a in alphas]
                ),
            ),
            Mistake(
                "starts-from-ones",
                "The runs start from ones. They should start from zeros.",
                lambda X, y, alphas, steps: [
                    gradient_descent(X, y, np.ones(X.shape[1]), a, steps)[1] for a in alphas
                ],
            ),
            Mistake(
                "final-costs-only",
                "You keep only each run's last cost. Keep its whole history.",
                lambda *arguments: sweep_rates(*arguments)[:, -1],
            ),
            Mistake(
                "return-in-loop",
                "Only the first rate is tried. Is `return` indented into the loop?",
                lambda *arguments: sweep_rates(*arguments)[0],
            ),
        ],
    ),
    Exercise(
        steps_to_settle,
        inputs=[
            (floats(100, 50, 48, 47.9, 47.9), 0.1),
            (floats(9, 6, 4, 3, 2.99), 0.01),
            (floats(80, 40, 20, 10), 0.001),
            (floats(10, 20, 40, 41, 90), 0.05),
            (floats(5, 4.999, 3, 1), 0.01),
            (floats(100, 99.9, 99.8), 0.01),
            (floats(1000, 500, 260, 250, 249, 1), 0.49),
            (1e-4 + 0.5 ** np.arange(30), 1e-3),
            (2e9 + 6e10 * 0.8 ** np.arange(120), 1e-6),
        ],
        loops=True,
        hints=(
            "Walk along the history, comparing each cost with the one before it.",
            "`history[i]` is the cost after step i + 1. A rise is a change too: use `abs`.",
            "Return i + 1 for the first i with |Jᵢ − Jᵢ₋₁| < tolerance × Jᵢ₋₁.",
        ),
        mistakes=[
            Mistake(
                "index-for-step",
                "You return a position in the history. `history[i]` comes after step i + 1.",
                settling(relative, -1),
                settling(relative, -2),
            ),
            Mistake(
                "absolute-tolerance",
                "You compare the change with the tolerance itself. It is a share of the cost.",
                settling(lambda before, after, tolerance: np.abs(before - after) < tolerance),
            ),
            Mistake(
                "rise-counts-as-settled",
                "A rising cost counts as settled, since a negative change is small. Use `abs`.",
                settling(lambda before, after, tolerance: before - after < tolerance * before),
            ),
            Mistake(
                "fall-counts-as-settled",
                "Any fall counts as settled, since a negative change is small. Use `abs`.",
                settling(lambda before, after, tolerance: after - before < tolerance * before),
            ),
            Mistake(
                "share-of-later-cost",
                "You measure the change against the cost after the step. Use the one before it.",
                settling(lambda before, after, tolerance: relative(after, before, tolerance)),
            ),
            Mistake(
                "wraps-round",
                "At position 0, the cost before is `history[-1]`, the last one. Start from 1.",
                lambda h, tol: 1 if relative(h[-1], h[0], tol) else steps_to_settle(h, tol),
            ),
            Mistake(
                "gives-up-in-loop",
                "It gives up after one comparison. The last `return` belongs after the loop.",
                lambda h, tol: 2 if relative(h[0], h[1], tol) else len(h),
            ),
            Mistake(
                "no-answer-if-unsettled",
                "When no step settles, nothing is returned. Return the length of the history.",
                lambda h, tol: (
                    steps_to_settle(h, tol) if relative(h[:-1], h[1:], tol).any() else None
                ),
            ),
        ],
    ),
    Exercise(
        solutions.largest_stable_rate,
        inputs=[(X,) for X, _, _ in PROBLEMS],
        hints=(
            "The limit is set by the direction in which the bowl curves most.",
            "`np.linalg.eigvalsh` of XᵀX / m gives the curvatures.",
            "The limit is 2 / λmax, where λmax is the largest of them.",
        ),
        mistakes=[
            Mistake(
                "smallest-curvature",
                "You use the smallest curvature. The steepest direction is the first to diverge.",
                lambda X: 2 / curvatures(X)[0],
            ),
            Mistake(
                "every-curvature",
                "You return a limit for every curvature. Only the largest curvature matters.",
                lambda X: 2 / curvatures(X),
            ),
            Mistake(
                "curvatures-of-x",
                "The curvatures are the eigenvalues of XᵀX / m, and not of X itself.",
                lambda X: 2 / np.linalg.eigvalsh(X).max(),
            ),
            Mistake(
                "missing-m",
                "XᵀX is not divided by m, though the cost is an average.",
                lambda X: 2 / curvatures(X)[-1] / len(X),
            ),
            Mistake(
                "missing-two",
                "At 1 / λ a step lands on the bottom. It takes twice that to diverge.",
                lambda X: 1 / curvatures(X)[-1],
            ),
            Mistake(
                "best-rate",
                "2 / (λmin + λmax) is the best rate. The limit depends on λmax alone.",
                lambda X: 2 / (curvatures(X)[0] + curvatures(X)[-1]),
            ),
        ],
    ),
]
