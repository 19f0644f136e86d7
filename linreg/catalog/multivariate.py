"""Lesson 02."""

import numpy as np

import solutions
from linreg.catalog.descent_slips import downhill, loop_slips, stepping
from linreg.catalog.history_slips import HISTORY
from linreg.catalog.inputs import ANY_SIZE, DESCENTS, TABLES, floats, numbers
from linreg.catalog.slips import (
    MATRIX_PREDICTION,
    cost_slips,
    divisor_slips,
    gradient_slips,
    on_errors,
)
from linreg.grading.exercise import Exercise, Mistake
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


def table(features: np.ndarray) -> np.ndarray:
    return features.reshape(len(features), -1)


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
