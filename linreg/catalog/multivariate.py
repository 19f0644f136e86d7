"""Lesson 02."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

import solutions
from linreg.catalog.descent_slips import descend, downhill, loop_slips, stepping
from linreg.catalog.inputs import PROBLEMS, TABLES, floats, numbers, problem
from linreg.catalog.slips import (
    MATRIX_PREDICTION,
    cost_slips,
    divisor_slips,
    gradient_slips,
    on_errors,
    recast,
)
from linreg.grading.exercise import Exercise, Mistake
from linreg.grading.results import Result, close
from solutions import add_intercept, compute_cost, gradient_descent

COST = [
    *cost_slips(MATRIX_PREDICTION),
    *divisor_slips(compute_cost, "The sum"),
    Mistake(
        "never-summed-into-predictions",
        "`X * theta` multiplies entry by entry, "
        "so each row is never added up into a prediction. Use `@`.",
        lambda X, y, theta: np.sum((X * theta - y[:, None]) ** 2) / (2 * len(y)),
    ),
    Mistake(
        "loops-over-n",
        "The loop runs once for each parameter. It should run once for each example.",
        lambda X, y, t: sum((X[i] @ t - y[i]) ** 2 for i in range(len(t))) / (2 * len(y)),
    ),
]
# More columns than rows, and more rows than the lessons have: m must come from the right place.
ANY_SIZE = [*PROBLEMS, problem(2, 4), problem(120, 3)]
GRADIENT = [
    *gradient_slips(MATRIX_PREDICTION),
    *divisor_slips(solutions.compute_gradient, "The gradient"),
    Mistake(
        "missing-transpose",
        "X is not transposed. Each column of X, not each row, must meet the m errors.",
        on_errors(lambda e, X, m: X @ e / m),
    ),
    Mistake(
        "star-with-errors",
        "`*` multiplies X by the errors entry by entry, and nothing is added up. Use `@`.",
        on_errors(lambda e, X, m: X.T * e / m),
        on_errors(lambda e, X, m: X * e / m),
        on_errors(lambda e, X, m: X * e[:, None] / m),
    ),
    Mistake(
        "summed-over-parameters",
        "Everything is added into one number. Each parameter needs its own sum.",
        on_errors(lambda e, X, m: np.sum(e @ X) / m),
        on_errors(lambda e, X, m: np.mean(e @ X)),
    ),
    Mistake(
        "indexes-rows",
        "`X[j]` is row j. Feature j is a column, `X[:, j]`.",
        on_errors(lambda e, X, m: np.array([np.mean(e * X[j]) for j in range(X.shape[1])])),
    ),
    Mistake(
        "two-parameters-only",
        "Only the first two parameters get a gradient. There may be any number.",
        on_errors(lambda e, X, m: e @ X[:, :2] / m),
        on_errors(lambda e, X, m: e @ X / m * (np.arange(X.shape[1]) < 2)),
    ),
]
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


def table(features: np.ndarray) -> np.ndarray:
    return features.reshape(len(features), -1)


def with_history(change: Callable) -> Callable:
    """A twin with the right theta, whose history is change(history, starting cost)."""

    def twin(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> tuple:
        final, history = gradient_descent(X, y, theta, alpha, steps)
        return final, change(history, compute_cost(X, y, theta))

    return twin


def first_slot_empty(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int
) -> tuple:
    final, history = gradient_descent(X, y, theta, alpha, n - 1)
    return final, np.append(0, history)


def update_not_kept(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int) -> tuple:
    final, history = gradient_descent(X, y, theta, alpha, 1)
    return final, history.repeat(n)


def one_slot_filled(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int) -> tuple:
    final, history = gradient_descent(X, y, theta, alpha, 1)
    return final, np.append(history, np.zeros(n - 1))


def history_sized_by_m(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int
) -> tuple:
    final, costs = gradient_descent(X, y, theta, alpha, n)
    history = np.zeros(len(y))
    for i, cost in enumerate(costs):
        history[i] = cost
    return final, history


def grows_between_calls(results: Sequence[Result]) -> bool:
    lengths = [result.arrays[1].size if len(result.arrays) == 2 else 0 for result in results]
    return np.diff(lengths[: len(RUNS)]).tolist() == [steps for _, steps in RUNS[1:]]


def stops_early(results: Sequence[Result]) -> bool:
    """Each history is a true beginning of the right one, and some longer runs are cut short."""
    cut = whole = 0
    for result, (X, y, start, alpha, steps) in zip(results, DESCENTS, strict=False):
        if len(result.arrays) != 2:
            return False
        history = np.trim_zeros(result.arrays[1].ravel(), "b")
        theta, right = gradient_descent(X, y, start, alpha, min(len(history), steps))
        moved = gradient_descent(X, y, start, alpha, len(right) + 1)[0]
        ends_there = any(close(result.arrays[0], end, 1e-6) for end in (theta, moved))
        if not (ends_there and close(history, right, 1e-6)):
            return False
        cut += len(history) < steps
        whole += len(history) == steps > 1
    return bool(cut and whole)


def stopping(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> tuple:
    history = gradient_descent(X, y, theta, alpha, steps)[1]
    return gradient_descent(X, y, theta, alpha, solutions.steps_to_settle(history, 1e-4))


HISTORY = [
    Mistake(
        "cost-before-update",
        "Each cost is recorded before its step, or from the errors of before it. Record it after.",
        with_history(lambda history, start: np.append(start, history[:-1])),
    ),
    Mistake(
        "history-includes-start",
        "The history begins with the starting cost, so it has one entry too many.",
        with_history(lambda history, start: np.append(start, history)),
    ),
    Mistake(
        "last-cost-only",
        "Only the last cost is kept. Add one to the history on every pass, inside the loop.",
        with_history(lambda history, start: history[-1]),
        with_history(lambda history, start: np.append(0 * history[1:], history[-1])),
        with_history(lambda history, start: np.append(history[-1], 0 * history[1:])),
        with_history(lambda history, start: np.full_like(history, history[-1])),
    ),
    Mistake(
        "history-of-start",
        "Every recorded cost is that of the starting theta. Use the theta that has just moved.",
        with_history(lambda history, start: np.full_like(history, start)),
    ),
    Mistake(
        "history-empty",
        "No cost is ever stored in the history. Note that `np.append` returns a new array.",
        with_history(lambda history, start: []),
        with_history(lambda history, start: 0 * history),
    ),
    Mistake(
        "history-has-gaps",
        "The cost is recorded only now and then. The history needs one for every step.",
        *(with_history(lambda history, start, k=k: history[::k]) for k in (2, 10, 50, 100)),
    ),
    Mistake(
        "history-after-zeros",
        "The history starts out full of zeros, and the costs are appended after them.",
        with_history(lambda history, start: np.append(0 * history, history)),
    ),
    Mistake(
        "history-of-thetas",
        "The history holds the thetas. It should hold their costs.",
        partial(descend, downhill, record=lambda X, y, theta: theta),
    ),
    Mistake(
        "history-sized-by-m",
        "The history has a slot for each example. It needs one for each step.",
        history_sized_by_m,
    ),
    Mistake(
        "history-persists",
        "The history grows from call to call. Start a new list inside the function.",
        recognise=grows_between_calls,
    ),
    Mistake(
        "first-slot-empty",
        "The loop starts at 1 and not 0, so a step is missed and `history[0]` stays 0.",
        first_slot_empty,
    ),
    Mistake(
        "update-not-kept",
        "Every pass starts from the original theta. The new theta must replace the old one.",
        update_not_kept,
    ),
    Mistake(
        "return-before-history-fills",
        "Only one step is taken. Is `return` indented into the loop?",
        one_slot_filled,
    ),
    Mistake(
        "returns-start",
        "The history is right, but you return the starting theta and not the final one.",
        lambda X, y, theta, *run: (theta, gradient_descent(X, y, theta, *run)[1]),
    ),
    *recast(
        # A slip that raises, or records only zeros, says nothing about which line made it.
        [
            m
            for m in [*cost_slips([]), *divisor_slips(compute_cost, "The sum")]
            if m.name != "floor-division"
        ],
        lambda twin, *arguments: partial(descend, downhill, record=twin)(*arguments),
        "history-",
        "Your theta is right, but the recorded cost is not. ",
    ),
    Mistake(
        "stops-early",
        "The loop stops early, on a test of its own. It must take all `iterations` steps.",
        stopping,
        recognise=stops_early,
    ),
]

EXERCISES = [
    Exercise(
        add_intercept,
        inputs=[(features,) for features in [*TABLES, floats(5, 7, 9), numbers(6)]],
        hints=(
            "Make the ones first. How many do you need?",
            "`np.ones(len(features))` has one for each row. Now join it on, as the first column.",
            "`np.column_stack` takes a list of columns and tables, and sets them side by side.",
        ),
        mistakes=[
            Mistake(
                "ones-last",
                "The ones are the last column. They go first, to meet θ₀.",
                lambda f: np.column_stack([f, np.ones(len(f))]),
            ),
            Mistake(
                "ones-second",
                "The ones are the second column. The first column is number 0.",
                lambda f: np.insert(table(f), 1, 1, axis=1),
                lambda f: np.insert(table(f), 1, 0, axis=1),
            ),
            Mistake(
                "features-left-out",
                "You return the ones alone. The features must be joined on after them.",
                lambda f: np.ones(len(f)),
            ),
            Mistake(
                "single-one",
                "A lone 1 is not stretched into a column here. Make one for each row.",
                lambda f: np.column_stack([1, f]),
            ),
            Mistake(
                "zeros-for-ones",
                "The new column is zeros, which would wipe out θ₀. It must be ones.",
                lambda f: np.column_stack([np.zeros(len(f)), f]),
            ),
            Mistake(
                "row-of-ones",
                "The ones are added as a new row. They should be a new column.",
                lambda f: np.insert(table(f), 0, 1, axis=0),
                lambda f: np.insert(f, 0, 1, axis=0),
                lambda f: np.vstack([np.ones(f.shape[-1]), f]),
                lambda f: np.concatenate([np.ones((len(f), 1)), table(f)]),
            ),
            Mistake(
                "flat-ones",
                "Your ones are flat, (m,), and cannot be joined to a table that way. They need "
                "to be a column, (m, 1).",
                lambda f: np.hstack([np.ones(len(f)), table(f)]),
                lambda f: np.hstack([np.ones(len(f)), f]),
                lambda f: np.concatenate([np.ones(len(f)), table(f)], axis=1),
            ),
            Mistake(
                "ones-for-columns",
                "You make a 1 for each column. It is each row, each example, that needs one.",
                lambda f: np.column_stack([np.ones(f.shape[-1]), f]),
                lambda f: np.column_stack([np.ones(table(f).shape[1]), f]),
                lambda f: np.column_stack([np.ones(f.size), f]),
            ),
            Mistake(
                "only-tables",
                "It works for a table, but a flat (m,) feature is never made into a column.",
                lambda f: np.hstack([np.ones((len(f), 1)), f]),
            ),
            Mistake(
                "flattened",
                "With no `axis`, `np.append` and `np.insert` flatten everything into one row.",
                lambda f: np.append(np.ones(len(f)), f),
                lambda f: np.append(1, f),
            ),
            Mistake(
                "nothing-added",
                "No column is added. `np.insert` and its kin return a new array: keep it.",
                lambda f: f,
            ),
            Mistake(
                "overwrites-feature",
                "The ones replace the first feature. They should go in front of it.",
                lambda f: add_intercept(table(f)[:, 1:]),
            ),
            Mistake(
                "too-many-ones",
                "You add a column of ones for every feature. One is enough.",
                lambda f: np.column_stack([np.ones_like(f), f]),
            ),
            Mistake(
                "adds-one",
                "`+` adds 1 to every value. The ones must be joined on as a column of their own.",
                lambda f: f + 1,
            ),
        ],
    ),
    Exercise(
        solutions.predict,
        inputs=[(X, theta) for X, _, theta in ANY_SIZE] + [(floats([1, 3, 5]), floats(2, 1, -4))],
        hints=(
            "One house's prediction is its row times theta, entry by entry, added up.",
            "That is what a matrix product does, for all the rows at once.",
            "ŷ = Xθ: (m, n) with (n,) gives (m,). Python writes the product as `@`.",
        ),
        mistakes=[
            *MATRIX_PREDICTION,
            Mistake(
                "wrong-axis",
                "You add down the columns. A prediction adds along its row.",
                lambda X, theta: (X * theta).sum(axis=0),
            ),
        ],
    ),
    Exercise(
        compute_cost,
        inputs=ANY_SIZE,
        hints=(
            "It is lesson 01's cost. Only the way of predicting has changed.",
            "The errors are `predict(X, theta)` minus y. Square them, then add them up.",
            "J = Σ(Xθ − y)² / (2m), where m is the number of rows.",
        ),
        mistakes=COST,
    ),
    Exercise(
        solutions.compute_gradient,
        inputs=ANY_SIZE,
        hints=(
            "Entry j is the average of each error times that house's feature j.",
            "Feature j is a column of X, and so a row of `X.T`.",
            "∇J = Xᵀ(Xθ − y) / m: (n, m) with (m,) gives (n,).",
        ),
        mistakes=[
            *GRADIENT,
            Mistake(
                "takes-a-step",
                "You return theta after a step. Return the gradient alone.",
                lambda X, y, theta: downhill(X, y, theta, 1),
                lambda X, y, theta: downhill(X, y, theta, 0.01),
            ),
        ],
    ),
    Exercise(
        gradient_descent,
        inputs=DESCENTS,
        returns=("theta", "history"),
        loops=True,
        hints=(
            "It is `fit_line` again, with a list that collects the costs.",
            "On each pass, first move theta, then append its cost. Return both after the loop.",
            "θ ← θ − α∇J. Write it with `=`: `-=` would change the caller's array.",
        ),
        mistakes=[
            *loop_slips(GRADIENT),
            Mistake(
                "column-gradient",
                "A flat theta minus a column gradient broadcasts into a table. Keep both flat.",
                stepping(
                    lambda X, y, theta, alpha: (
                        theta
                        - alpha * solutions.compute_gradient(X, y, theta).reshape(len(theta), -1)
                    )
                ),
            ),
            *HISTORY,
        ],
    ),
]
