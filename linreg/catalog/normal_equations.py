"""Lesson 05."""

from collections.abc import Sequence

import numpy as np
from numpy.linalg import inv, pinv, solve

import solutions
from linreg.catalog.inputs import LINES, PROBLEMS, floats, numbers
from linreg.grading.exercise import Exercise, Mistake
from linreg.grading.results import Result, close
from solutions import add_intercept, normal_equation

FITS = [(X, y) for X, y, _ in PROBLEMS] + [
    (add_intercept(numbers(12, 2) * [60, 1] + [100, 3]), numbers(12) * 1e4),
    (add_intercept(numbers(9, 2) / [50, 1]), numbers(9)),  # small enough to show a ridge
]
SIZES = numbers(10)
TWINNED = (floats([1, 1, 1], [1, 2, 2], [1, 3, 3], [1, 5, 5]), floats(3, 5, 7, 11))
NEARLY_TWINNED = (
    add_intercept(np.c_[SIZES, SIZES + 1e-8 * numbers(10, seed=1)]),
    numbers(10, seed=2),
)
SUMS = [
    (len(x), *(float(column.sum()) for column in (x, y, x * x, x * y)))
    for x, y, _, _ in [
        (floats(1, 2, 4), floats(1, 3, 4), 0, 0),
        (floats(0, 1, 3, 5), floats(4, -1, 5, 3), 0, 0),
        *LINES[2:],
    ]
]


def wrong_on_repeats_only(results: Sequence[Result]) -> bool:
    return all(
        len(result.arrays) == 1 and close(result.arrays[0], normal_equation(*fit), 1e-6)
        for result, fit in zip(results, FITS[:4], strict=False)
    )


EXERCISES = [
    Exercise(
        normal_equation,
        inputs=FITS,
        hints=(
            "The equation has the form Aθ = b. What are A and b?",
            "`np.linalg.solve(A, b)` returns the θ for which Aθ = b.",
            "A = XᵀX and b = Xᵀy. Both are matrix products.",
        ),
        mistakes=[
            Mistake(
                "star-after-inverse",
                "The inverse is followed by `*`, which works entry by entry. It needs `@`.",
                lambda X, y: inv(X.T @ X) * (X.T @ y),
                lambda X, y: inv(X.T @ X) * X.T * y,
                lambda X, y: inv(X.T @ X) * X.T @ y,
            ),
            Mistake(
                "star-for-matmul",
                "In Octave `*` is the matrix product. In NumPy it works entry by entry: use `@`.",
                lambda X, y: pinv(X.T * X) * X.T * y,
                lambda X, y: inv(X.T * X) @ X.T @ y,
            ),
            Mistake(
                "no-inverse",
                "You multiply by XᵀX. To get θ by itself, that matrix has to be undone: solve.",
                lambda X, y: X.T @ X @ X.T @ y,
            ),
            Mistake(
                "inverts-x",
                "X is not square, so it has no inverse. XᵀX is square.",
                lambda X, y: inv(X.T) @ X @ X.T @ y,
                lambda X, y: inv(X) @ y,
            ),
            Mistake(
                "entrywise-inverse",
                "`** -1` and `/` invert each entry by itself. That is not the inverse of a matrix.",
                lambda X, y: (1 / (X.T @ X)) @ X.T @ y,
                lambda X, y: (X.T @ X) ** -1 @ X.T @ y,
                lambda X, y: (X.T @ y) / (X.T @ X),
            ),
            Mistake(
                "transpose-misplaced",
                "XXᵀ is m × m. The equation needs XᵀX, with a row and a column for each parameter.",
                lambda X, y: pinv(X @ X.T) @ y,
                lambda X, y: pinv(X @ X.T) @ X.T @ y,
            ),
            Mistake(
                "missing-xt",
                "The right-hand side is Xᵀy, and you use y alone.",
                lambda X, y: inv(X.T @ X) @ y,
                lambda X, y: solve(X.T @ X, y),
            ),
            Mistake(
                "one-side-only",
                "You return one piece of the equation. θ needs both XᵀX and Xᵀy.",
                lambda X, y: X.T @ y,
                lambda X, y: inv(X.T @ X),
            ),
            Mistake(
                "y-unused",
                "You stop one product short: the result still has to be multiplied by y.",
                lambda X, y: pinv(X),
            ),
            Mistake(
                "ones-added-again",
                "X already holds the column of ones, and you add another.",
                lambda X, y: pinv(add_intercept(X)) @ y,
                lambda X, y: normal_equation(add_intercept(X), y),
            ),
            Mistake(
                "ones-dropped",
                "You drop the column of ones, and the intercept with it.",
                lambda X, y: normal_equation(X[:, 1:], y),
            ),
            Mistake(
                "scales-features",
                "You scale the features, so this θ does not fit the X that was passed in. The "
                "normal equation needs no scaling.",
                lambda X, y: pinv(add_intercept(solutions.normalize_features(X[:, 1:])[0])) @ y,
            ),
            Mistake(
                "ridge",
                "You add to the diagonal of XᵀX. That is ridge regression, a different fit.",
                *(
                    lambda X, y, size=10.0**-k: solve(X.T @ X + size * np.eye(X.shape[1]), X.T @ y)
                    for k in range(7)
                ),
            ),
            Mistake(
                "returns-predictions",
                "You return the predictions, Xθ. Return θ itself.",
                lambda X, y: X @ normal_equation(X, y),
            ),
        ],
    ),
    Exercise(
        solutions.least_squares,
        inputs=[*FITS[:4], TWINNED, NEARLY_TWINNED],
        tolerance=1e-4,
        hints=(
            "The damage is done when XᵀX is formed, so hand X itself to NumPy.",
            "`np.linalg.lstsq` takes X and y.",
            "It returns four things, and θ is the first.",
        ),
        mistakes=[
            Mistake(
                "unstable-method",
                "It is right on ordinary data, but not when columns (nearly) repeat. That needs "
                "a method made for it, which works from X itself and never forms XᵀX.",
                normal_equation,
                lambda X, y: pinv(X.T @ X) @ X.T @ y,
                recognise=wrong_on_repeats_only,
            ),
        ],
    ),
    Exercise(
        solutions.line_from_sums,
        inputs=SUMS,
        returns=("intercept", "slope"),
        hints=(
            "With one feature, XᵀX is 2 × 2 and Xᵀy has 2 entries. Build them from the sums.",
            "The ones times the ones give m. The ones times x give Σx.",
            "Solve [[m, Σx], [Σx, Σx²]] θ = [Σy, Σxy].",
        ),
        mistakes=[
            Mistake(
                "one-for-m",
                "The corner of XᵀX is the sum of m ones, which is m and not 1.",
                lambda m, x, y, xx, xy: solve([[1, x], [x, xx]], [y, xy]),
            ),
            Mistake(
                "square-of-sum",
                "Σx² is `sum_xx`, as it is given. It is not the square of a sum.",
                lambda m, x, y, xx, xy: solve([[m, x], [x, x**2]], [y, xy]),
                lambda m, x, y, xx, xy: solve([[m, x], [x, xx**2]], [y, xy]),
            ),
            Mistake(
                "right-side-swapped",
                "Σy and Σxy have changed places. The ones come first, so Σy does too.",
                lambda m, x, y, xx, xy: solve([[m, x], [x, xx]], [xy, y]),
            ),
            Mistake(
                "through-origin",
                "Σxy / Σx² is the slope of a line forced through the origin. "
                "Solve for both at once.",
                lambda m, x, y, xx, xy: ((y - x * xy / xx) / m, xy / xx),
            ),
        ],
    ),
]
