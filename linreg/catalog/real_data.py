"""Lesson 09."""

import numpy as np

import solutions
from linreg.catalog.inputs import PREDICTIONS, floats, numbers
from linreg.grading.exercise import Exercise, Mistake
from solutions import polynomial_features

EXERCISES = [
    Exercise(
        solutions.rmse,
        inputs=PREDICTIONS,
        hints=(
            "Read the name backwards: error, square, mean, root.",
            "There is no half here. That was only to tidy the gradient.",
            "RMSE = √(Σ(ŷ − y)² / m).",
        ),
        mistakes=[
            Mistake(
                "missing-root",
                "This is the mean squared error, in dollars squared. Take its root.",
                lambda y, p: np.mean((p - y) ** 2),
            ),
            Mistake(
                "extra-half",
                "You divide by 2m, as in the cost. RMSE divides by m.",
                lambda y, p: np.sqrt(np.mean((p - y) ** 2) / 2),
            ),
            Mistake(
                "root-too-early",
                "The root comes before the mean, so it only undoes the square. Take it last.",
                lambda y, p: np.mean(np.abs(p - y)),
            ),
            Mistake(
                "square-of-mean",
                "You average the errors before squaring, so they cancel. Square each one first.",
                lambda y, p: abs(np.mean(p - y)),
            ),
        ],
    ),
    Exercise(
        solutions.percent_change,
        inputs=[(0.1, 2.0), (0.5, 1.0), (-0.004, 10.0), (0.00025, 500), (0.7, -1)],
        hints=(
            "Adding to the log of a price multiplies the price. By what?",
            "The log rises by coefficient × increase, and `np.exp` turns that into a factor.",
            "A factor of 1.2 is a rise of 20%: the percentage is 100 × (factor − 1).",
        ),
        mistakes=[
            Mistake(
                "small-change-shortcut",
                "100 × coefficient is only close for small changes. Undo the log with `np.exp`.",
                lambda coefficient, increase: 100 * coefficient * increase,
            ),
            Mistake(
                "factor-not-change",
                "This is the new price against the old. Subtract 1 from that factor, "
                "and then multiply by 100.",
                lambda coefficient, increase: np.exp(coefficient * increase),
                lambda coefficient, increase: 100 * np.exp(coefficient * increase),
                lambda coefficient, increase: 100 * np.exp(coefficient * increase) - 1,
            ),
            Mistake(
                "fraction-not-percent",
                "This is a fraction. A percentage is 100 times that.",
                lambda coefficient, increase: np.expm1(coefficient * increase),
            ),
            Mistake(
                "not-compounded",
                "You multiply one unit's percentage by the increase, but percentages compound. "
                "The increase belongs inside `np.exp`.",
                lambda coefficient, increase: 100 * np.expm1(coefficient) * increase,
            ),
        ],
    ),
    Exercise(
        polynomial_features,
        inputs=[
            (floats(1, 2, 3), 2),
            (floats(4, -1, 5), 3),
            (numbers(4), 1),
            (numbers(5, whole=True), 4),
            (numbers(8), 6),
        ],
        loops=True,
        hints=(
            "Make one column for each power, and then join them.",
            "`range(1, degree + 1)` gives the powers, "
            "and `np.column_stack` joins a list of columns.",
            "Column k is xᵏ, for k from 1 to `degree`.",
        ),
        mistakes=[
            Mistake(
                "includes-ones",
                "Your powers start at 0, which is a column of ones. Start at 1.",
                lambda x, degree: np.vander(x, degree + 1, increasing=True),
                lambda x, degree: np.vander(x, degree, increasing=True),
            ),
            Mistake(
                "one-power-short",
                "The highest power is missing. A range stops just before its end.",
                lambda x, degree: polynomial_features(x, degree - 1),
            ),
            Mistake(
                "same-power",
                "Every column has the highest power. Each needs its own, from the loop.",
                lambda x, degree: np.column_stack([x**degree] * degree),
            ),
            Mistake(
                "reshape-for-transpose",
                "`reshape` deals the numbers out in their old order. To flip a table, use `.T`.",
                lambda x, degree: polynomial_features(x, degree).T.reshape(-1, degree),
            ),
            Mistake(
                "times-for-power",
                "You multiply x by 1, 2, 3 and so on. A power is `**`.",
                lambda x, degree: np.outer(x, np.arange(1, degree + 1)),
            ),
        ],
    ),
]
