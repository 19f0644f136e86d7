"""Mistakes in the errors, the cost, the gradient and the descent loop.

Lessons 01, 02 and 08 meet the same slips in different forms, so each is written once, for
(X, y, theta), and `recast` carries it into the function at hand.
"""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from linreg.grading.exercise import Mistake
from solutions import add_intercept, compute_cost, compute_gradient, predict


def recast(
    mistakes: Iterable[Mistake], wrap: Callable, prefix: str = "", intro: str = ""
) -> list[Mistake]:
    """The same mistakes, with each twin passed as the first argument of `wrap`."""
    return [
        Mistake(prefix + m.name, intro + m.explanation, *(partial(wrap, twin) for twin in m.twins))
        for m in mistakes
    ]


def errors(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    return X @ theta - y


def on_errors(formula: Callable) -> Callable:
    """A twin from a formula in the errors e, the table X and its length m."""
    return lambda X, y, theta: formula(errors(X, y, theta), X, len(y))


def on_rows(function: Callable, rows: slice) -> Callable:
    """A twin that adds up only some of the rows, yet still divides by all m."""
    return lambda X, y, theta: function(X[rows], y[rows], theta) * len(y[rows]) / len(y)


def row_slips(function: Callable) -> list[Mistake]:
    return [
        Mistake(
            "first-example-only",
            "Only the first example counts. Is `return` indented into the loop?",
            on_rows(function, slice(1)),
        ),
        Mistake(
            "last-example-only",
            "Only the last example counts. The total must grow, with `+=`, inside the loop.",
            on_rows(function, slice(-1, None)),
        ),
        Mistake(
            "skips-first-example",
            "The first example is left out. Python counts from 0, not from 1.",
            on_rows(function, slice(1, None)),
        ),
        Mistake(
            "skips-last-example",
            "The last example is left out. `range(m)` already stops at m − 1.",
            on_rows(function, slice(-1)),
        ),
    ]


NO_INTERCEPT = Mistake(
    "no-intercept",
    "The prediction leaves out the intercept.",
    lambda X, theta: X[:, 1:] @ theta[1:],
)
MATRIX_PREDICTION = [
    Mistake(
        "star-for-matmul",
        "`*` multiplies entry by entry and adds nothing up. The matrix product is `@`.",
        lambda X, theta: X * theta,
    ),
    Mistake(
        "operands-swapped",
        "θᵀx is the formula for one house. X holds a house in each row, so X goes on the left "
        "of the product, and is not transposed.",
        lambda X, theta: theta @ X,
    ),
    Mistake(
        "ones-added-again",
        "X already holds the column of ones, and you add another.",
        lambda X, theta: add_intercept(X) @ theta,
        lambda X, theta: theta[0] + X @ theta[1:],
    ),
    Mistake(
        "ones-dropped",
        "You drop the column of ones from X, but theta still holds the intercept.",
        lambda X, theta: X[:, 1:] @ theta,
    ),
    Mistake(
        "line-formula",
        "θ₀ + θ₁x is the formula for one flat feature. X is a table, with the ones in it.",
        lambda X, theta: theta[0] + theta[1] * X,
    ),
    Mistake(
        "intercept-twice",
        "The intercept is counted twice: the column of ones in X already brings it in.",
        lambda X, theta: theta[0] + X @ theta,
    ),
    Mistake(
        "one-feature-only",
        "Only the intercept and the first feature are used. X may have any number of columns.",
        lambda X, theta: X[:, :2] @ theta[:2],
    ),
    Mistake(
        "sum-without-axis",
        "The products are added up over the whole table. Each row needs its own sum.",
        lambda X, theta: np.sum(X * theta),
    ),
    Mistake(
        "sigmoid",
        "The sigmoid belongs to logistic regression. Here the weighted sum is the prediction.",
        lambda X, theta: 1 / (1 + np.exp(-X @ theta)),
    ),
    NO_INTERCEPT,
]


def error_slips(predictions: list[Mistake]) -> list[Mistake]:
    return [
        *recast(predictions, lambda twin, X, y, theta: twin(X, theta) - y),
        Mistake(
            "broadcast",
            "A column, (m, 1), minus a flat vector, (m,), broadcasts into an m × m table of "
            "errors. Keep the predictions and y the same shape.",
            lambda X, y, theta: predict(X, theta)[:, None] - y,
            lambda X, y, theta: predict(X, theta) - y[:, None],
        ),
        Mistake(
            "adds-y",
            "An error is the prediction minus y, and you add y.",
            lambda X, y, theta: X @ theta + y,
        ),
        Mistake(
            "y-unused",
            "y is never subtracted, so these are the predictions and not their errors.",
            lambda X, y, theta: X @ theta,
        ),
    ]


def cost_slips(predictions: list[Mistake]) -> list[Mistake]:
    def cost(twin: Callable, X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        return np.sum(twin(X, y, theta) ** 2) / (2 * len(y))

    def mean_cost(twin: Callable, X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        return np.mean(twin(X, y, theta) ** 2) / 2

    wrong_errors = error_slips(predictions)
    return [
        Mistake(
            "missing-half",
            "You divide by m; the cost divides by 2m, so that the 2 cancels in the gradient.",
            on_errors(lambda e, X, m: e @ e / m),
        ),
        Mistake(
            "missing-m",
            "You halve the sum but do not divide by m, so more data would mean a higher cost.",
            on_errors(lambda e, X, m: e @ e / 2),
        ),
        Mistake(
            "bare-sum",
            "This is the plain sum of squared errors. It still has to be divided by 2m.",
            on_errors(lambda e, X, m: e @ e),
        ),
        Mistake(
            "half-times-m",
            "`/ 2 * m` divides by 2 and then multiplies by m. The divisor needs brackets.",
            on_errors(lambda e, X, m: e @ e / 2 * m),
        ),
        Mistake(
            "averaged-twice",
            "You divide by m twice. A mean has already divided by it.",
            on_errors(lambda e, X, m: e @ e / (2 * m * m)),
        ),
        Mistake(
            "not-squared",
            "The errors are not squared, so misses above and below the line cancel out.",
            on_errors(lambda e, X, m: e.mean() / 2),
            on_errors(lambda e, X, m: -e.mean() / 2),
        ),
        Mistake(
            "times-for-power",
            "`* 2` doubles the errors. Squaring them is `** 2`.",
            on_errors(lambda e, X, m: e.mean()),
            on_errors(lambda e, X, m: -e.mean()),
        ),
        Mistake(
            "absolute-errors",
            "You take the absolute value of each error. This cost squares it.",
            on_errors(lambda e, X, m: np.abs(e).mean() / 2),
            on_errors(lambda e, X, m: np.abs(e).mean()),
        ),
        Mistake(
            "square-of-sum",
            "You add the errors and then square. Square each one first, then add.",
            on_errors(lambda e, X, m: (e.mean() / 2) ** 2),
            on_errors(lambda e, X, m: e.sum() ** 2 / (2 * m)),
            on_errors(lambda e, X, m: e.mean() ** 2 / 2),
        ),
        Mistake(
            "extra-root",
            "There is a square root in your cost, perhaps inside `norm`. The cost has none.",
            on_errors(lambda e, X, m: np.sqrt(e @ e) / (2 * m)),
            on_errors(lambda e, X, m: np.sqrt(e @ e / m)),
        ),
        Mistake(
            "square-misplaced",
            "The square is on the prediction or on y. It belongs on their difference: check "
            "your brackets.",
            lambda X, y, theta: np.mean(X @ theta - y**2) / 2,
            lambda X, y, theta: np.mean((X @ theta) ** 2 - y) / 2,
            lambda X, y, theta: np.mean((X @ theta) ** 2 - y**2) / 2,
        ),
        Mistake(
            "regularised",
            "You add a penalty on theta. That is regularisation, which this cost does not have.",
            lambda X, y, t: compute_cost(X, y, t) + t[1:] @ t[1:] / (2 * len(y)),
            lambda X, y, t: compute_cost(X, y, t) + t @ t / (2 * len(y)),
        ),
        Mistake(
            "variance-of-errors",
            "A variance subtracts the mean error first. The cost squares the errors as they are.",
            on_errors(lambda e, X, m: e.var() / 2),
        ),
        Mistake(
            "floor-division",
            "`1 // (2 * m)`, or `int` of a fraction, is 0, "
            "and so is everything that it multiplies.",
            lambda X, y, theta: 0,
        ),
        Mistake(
            "shape-for-size",
            "m is a shape, which is a tuple, so `2 * m` repeats it. m must be a single number.",
            on_errors(lambda e, X, m: e @ e / (2 * e.shape)),
            on_errors(lambda e, X, m: e @ e / (2 * X.shape)),
        ),
        *row_slips(compute_cost),
        *(
            Mistake(summed.name, summed.explanation, *summed.twins, *averaged.twins)
            for summed, averaged in zip(
                recast(wrong_errors, cost), recast(wrong_errors, mean_cost), strict=True
            )
        ),
    ]


def gradient_slips(predictions: list[Mistake]) -> list[Mistake]:
    return [
        Mistake(
            "wrong-sign",
            "The sign is flipped. The error is the prediction minus y, and the gradient points "
            "uphill, so that a step subtracts it.",
            on_errors(lambda e, X, m: -e @ X / m),
        ),
        Mistake(
            "extra-half",
            "The gradient is divided by 2m. That 2 belongs to the cost alone.",
            on_errors(lambda e, X, m: e @ X / (2 * m)),
        ),
        Mistake(
            "extra-two",
            "The gradient has a factor of 2 left over. The half in our cost cancels it.",
            on_errors(lambda e, X, m: 2 * e @ X / m),
        ),
        Mistake(
            "missing-m",
            "The gradient is a sum over the examples that is never divided by m.",
            on_errors(lambda e, X, m: e @ X),
        ),
        Mistake(
            "averaged-twice",
            "The gradient is divided by m twice. It is already an average.",
            on_errors(lambda e, X, m: e @ X / m**2),
        ),
        Mistake(
            "missing-feature-factor",
            "The errors are not multiplied by the feature, so every parameter gets the same value.",
            on_errors(lambda e, X, m: e / m),
            on_errors(lambda e, X, m: np.full(X.shape[1], e.mean())),
            on_errors(lambda e, X, m: e.mean()),
        ),
        Mistake(
            "theta-for-feature",
            "The errors are multiplied by the parameters. They should meet the features.",
            lambda X, y, theta: theta * errors(X, y, theta).mean(),
        ),
        Mistake(
            "errors-squared",
            "The errors are squared in the gradient. That square belongs to the cost alone.",
            on_errors(lambda e, X, m: e**2 @ X / m),
        ),
        Mistake(
            "absolute-errors",
            "The errors lose their signs, but the sign is what says which way to move.",
            on_errors(lambda e, X, m: np.abs(e) @ X / m),
        ),
        Mistake(
            "product-of-sums",
            "You add up the errors first and multiply afterwards. Each error must meet its own "
            "example's feature.",
            on_errors(lambda e, X, m: e.mean() * X.sum(axis=0)),
            on_errors(lambda e, X, m: e.mean() * X.mean(axis=0)),
        ),
        Mistake(
            "intercept-left-out",
            "The intercept's gradient stays 0, so the intercept can never move.",
            on_errors(lambda e, X, m: np.append(0, e @ X[:, 1:] / m)),
        ),
        Mistake(
            "total-not-reset",
            "Each parameter's sum starts from the last one's total. Reset it for each parameter.",
            on_errors(lambda e, X, m: np.cumsum(e @ X) / m),
        ),
        *row_slips(compute_gradient),
        *recast(error_slips(predictions), lambda twin, X, y, t: X.T @ twin(X, y, t) / len(y)),
    ]


def divisor_slips(function: Callable, what: str) -> list[Mistake]:
    """A wrong m. The general rules see these in a lone cost or gradient, but not inside a loop."""

    def divided_by(size: Callable) -> Callable:
        return lambda X, y, theta: function(X, y, theta) * len(y) / size(X)

    return [
        Mistake(
            "hard-coded-size",
            f"{what} is divided by the size of the lesson's data. Take m from the arguments.",
            divided_by(lambda X: 97),
            divided_by(lambda X: 47),
        ),
        Mistake(
            "n-for-m",
            f"{what} is divided by the number of parameters. m is the number of examples.",
            divided_by(lambda X: X.shape[1]),
        ),
        Mistake(
            "size-for-m",
            f"{what} is divided by `X.size`, which counts every cell. m counts the rows.",
            divided_by(lambda X: X.size),
        ),
    ]
