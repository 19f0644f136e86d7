"""Lesson 00."""

import numpy as np

import solutions
from linreg.catalog.inputs import PREDICTIONS, PROBLEMS, TABLES, floats
from linreg.grading.exercise import Exercise, Mistake

EXERCISES = [
    Exercise(
        solutions.sum_of_squares,
        inputs=[(y,) for y, _ in PREDICTIONS],
        hints=(
            "There are two steps: square, then add up. Neither needs a loop.",
            "Arithmetic on an array works on every entry, and `np.sum` adds the entries up.",
            "The formula is Σ v². In Python a square is written `** 2`.",
        ),
        mistakes=[
            Mistake(
                "square-of-sum",
                "You add first and square the total. Square each value first, then add.",
                lambda values: values.sum() ** 2,
            ),
            Mistake("not-squared", "The values are added but never squared.", np.sum),
            Mistake(
                "times-for-power",
                "`* 2` doubles the values. Squaring them is `** 2`.",
                lambda values: np.sum(values * 2),
            ),
        ],
    ),
    Exercise(
        solutions.column_means,
        inputs=[(table,) for table in TABLES],
        hints=(
            "A table with 3 rows and 2 columns has 2 column means.",
            "`mean` takes an `axis`: the one that you name is the one that disappears.",
            "From (m, n) you want (n,), so it is the first axis, number 0, that must go.",
        ),
        mistakes=[
            Mistake(
                "missing-axis",
                "With no `axis`, `mean` gives one number for the whole table.",
                np.mean,
            ),
            Mistake(
                "wrong-axis",
                "These are the means of the rows. The axis that you name is the one that goes.",
                lambda table: table.mean(axis=1),
            ),
        ],
    ),
    Exercise(
        solutions.order_totals,
        inputs=[
            (floats([1, 0], [2, 1], [0, 3]), floats(4, 2)),
            (floats([3, 1], [1, 1], [2, 5]), floats(5, 1.5)),
            *((X[:, ::-1], theta) for X, _, theta in PROBLEMS[2:]),
        ],
        hints=(
            "Work out one customer by hand: multiply each quantity by its price, and add.",
            "One operator multiplies and adds, for all the rows at once.",
            "A matrix product of (m, n) with (n,) gives (m,).",
        ),
        mistakes=[
            Mistake(
                "star-for-matmul",
                "`*` prices each item but adds nothing up. `@` does both.",
                lambda orders, prices: orders * prices,
            ),
            Mistake(
                "operands-swapped",
                "The sizes that meet in a product must agree, so the table goes on the left.",
                lambda orders, prices: prices @ orders,
            ),
            Mistake(
                "wrong-axis",
                "You add down the columns, which gives a total for each item, not each customer.",
                lambda orders, prices: (orders * prices).sum(axis=0),
            ),
        ],
    ),
    Exercise(
        solutions.prediction_errors,
        inputs=[
            *((guess[:, None], y) for y, guess in PREDICTIONS[:2]),
            (PREDICTIONS[2][1], PREDICTIONS[2][0]),
            (PREDICTIONS[3][1], PREDICTIONS[3][0][:, None]),
            (PREDICTIONS[4][1][:, None], PREDICTIONS[4][0][:, None]),
        ],
        hints=(
            "Print the shapes of both arguments, and of their difference.",
            "A column minus a flat vector is a table. Either argument may be the column.",
            "`ravel()` makes an array flat, and does no harm to one that already is.",
        ),
        mistakes=[
            Mistake(
                "broadcast",
                "A column minus a flat vector still broadcasts into an m × m table.",
                np.subtract,
            ),
            Mistake(
                "one-side-flattened",
                "Only one argument is reshaped. Either of the two may arrive as a column.",
                lambda predictions, y: predictions.ravel() - y,
                lambda predictions, y: predictions - y.ravel(),
                lambda predictions, y: predictions - y.reshape(-1, 1),
                lambda predictions, y: predictions.reshape(-1, 1) - y,
            ),
            Mistake(
                "flattened-too-late",
                "You flatten after subtracting, when the m × m table has already been made.",
                lambda predictions, y: (predictions - y).ravel(),
            ),
        ],
    ),
]
