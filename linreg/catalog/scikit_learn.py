"""Lesson 06."""

from collections.abc import Callable, Sequence

import numpy as np

import solutions
from linreg.catalog.inputs import PREDICTIONS, PROBLEMS, TABLES, numbers
from linreg.grading.exercise import Exercise, Mistake
from linreg.grading.results import Result
from solutions import add_intercept, normal_equation, normalize_features, r_squared


def fitted(features: np.ndarray, y: np.ndarray) -> np.ndarray:
    return normal_equation(add_intercept(features), y)


def on_sums(formula: Callable) -> Callable:
    """A twin from a formula in the two sums of squares, and m."""
    return lambda y, p: formula(np.sum((y - p) ** 2), np.sum((y - y.mean()) ** 2), len(y))


def over(total: Callable) -> Callable:
    return lambda y, p: 1 - np.sum((y - p) ** 2) / total(y, p)


def above(unexplained: Callable) -> Callable:
    return lambda y, p: 1 - unexplained(y, p) / np.sum((y - y.mean()) ** 2)


def divides_by_nothing(results: Sequence[Result]) -> bool:
    return all(
        result.error.startswith("ZeroDivision")
        or (len(result.arrays) == 1 and (np.abs(result.arrays[0]) > 1e10).all())
        for result in results
    )


def scaled_by(source: Callable, ddof: int = 0) -> Callable:
    def twin(train: np.ndarray, test: np.ndarray) -> tuple:
        rows = source(train, test)
        return tuple((t - rows.mean(axis=0)) / rows.std(axis=0, ddof=ddof) for t in (train, test))

    return twin


EXERCISES = [
    Exercise(
        solutions.fit_with_sklearn,
        inputs=[(X[:, 1:], y) for X, y, _ in PROBLEMS],
        hints=(
            "Make a `LinearRegression()`, and `fit` it. It adds the intercept by itself.",
            "After the fit, the model has `intercept_` and `coef_`.",
            "θ is the intercept followed by the coefficients: `np.append` joins them.",
        ),
        mistakes=[
            Mistake(
                "coefficients-only",
                "`coef_` holds the slopes alone. The intercept is in `intercept_`.",
                lambda features, y: fitted(features, y)[1:],
            ),
            Mistake(
                "intercept-last",
                "The intercept is last. In theta it comes first.",
                lambda features, y: np.roll(fitted(features, y), -1),
            ),
            Mistake(
                "plus-for-join",
                "`+` adds the intercept to each coefficient. `np.append` puts it in front of them.",
                lambda features, y: fitted(features, y)[0] + fitted(features, y)[1:],
            ),
            Mistake(
                "ones-added",
                "You add a column of ones, but scikit-learn fits its own intercept, so the ones "
                "get a coefficient of 0.",
                lambda features, y: np.append(0, fitted(features, y)[1:]),
                lambda features, y: np.insert(fitted(features, y), 1, 0),
            ),
        ],
    ),
    Exercise(
        r_squared,
        inputs=PREDICTIONS,
        hints=(
            "Compare two sums of squared errors: the model's, "
            "and that of always guessing the mean.",
            "The mean is that of y. A perfect model must score 1, and the mean itself 0.",
            "R² = 1 − Σ(y − ŷ)² / Σ(y − ȳ)².",
        ),
        mistakes=[
            Mistake(
                "roles-swapped",
                "You measure the spread of the predictions. The total is the spread of y.",
                lambda y, p: r_squared(p, y),
            ),
            Mistake(
                "missing-one-minus",
                "This is the share left unexplained. R² is 1 minus that.",
                on_sums(lambda left, total, m: left / total),
            ),
            Mistake(
                "ratio-upside-down",
                "The ratio is upside down. The model's errors go on top.",
                on_sums(lambda left, total, m: 1 - total / left),
            ),
            Mistake(
                "missing-brackets",
                "Your brackets make the 1 part of the fraction. Subtract the whole ratio from 1.",
                on_sums(lambda left, total, m: (1 - left) / total),
            ),
            Mistake(
                "mean-against-sum",
                "One part of the ratio is a mean and the other is a sum. Make them alike.",
                on_sums(lambda left, total, m: 1 - left / m / total),
                on_sums(lambda left, total, m: 1 - left * m / total),
            ),
            Mistake(
                "sample-variance",
                "The errors are averaged over m, but the variance over m − 1 (ddof=1), as in "
                "pandas. That is the other convention; this course divides both by m.",
                on_sums(lambda left, total, m: 1 - left / m / (total / (m - 1))),
            ),
            Mistake(
                "adjusted",
                "This is adjusted R², which allows for the number of features. Leave that out.",
                on_sums(lambda left, total, m: 1 - left / total * (m - 1) / (m - 2)),
            ),
            Mistake(
                "cost-for-errors",
                "The errors' sum is halved, as in the cost. R² has no half.",
                on_sums(lambda left, total, m: 1 - left / total / 2),
            ),
            Mistake(
                "extra-root",
                "There is a square root in your ratio, perhaps inside `norm` or `std`.",
                on_sums(lambda left, total, m: 1 - np.sqrt(left / total)),
                on_sums(lambda left, total, m: 1 - left / m / np.sqrt(total / m)),
            ),
            Mistake(
                "clipped-at-zero",
                "You raise negative scores to 0. A model that is worse than the mean "
                "scores below 0.",
                lambda y, p: max(0, r_squared(y, p)),
            ),
            Mistake(
                "explained-over-total",
                "Explained over total spread equals R² only for a least-squares fit on its own "
                "training data. Start from the errors instead.",
                lambda y, p: np.sum((p - y.mean()) ** 2) / np.sum((y - y.mean()) ** 2),
                lambda y, p: p.var() / y.var(),
            ),
            Mistake(
                "correlation",
                "This is the correlation, or its square, which forgives predictions that are all "
                "too high. Start from the errors instead.",
                lambda y, p: np.corrcoef(y, p)[0, 1] ** 2,
                lambda y, p: np.corrcoef(y, p)[0, 1],
            ),
            Mistake(
                "variance-of-errors",
                "The variance of the errors leaves out their mean, so it forgives a constant miss.",
                lambda y, p: 1 - np.var(y - p) / y.var(),
            ),
            Mistake(
                "mean-of-predictions",
                "The total is measured round the mean of the predictions. Use the mean of y.",
                over(lambda y, p: np.sum((y - p.mean()) ** 2)),
            ),
            Mistake(
                "total-from-predictions",
                "The total is built from the predictions. It should depend on y alone.",
                over(lambda y, p: np.sum((p - y.mean()) ** 2)),
            ),
            Mistake(
                "total-not-centred",
                "The mean of y is not subtracted in the total.",
                over(lambda y, p: np.sum(y**2)),
            ),
            Mistake(
                "total-not-squared",
                "You divide by about zero. The deviations from the mean cancel out unless each "
                "is squared before they are added.",
                over(lambda y, p: np.sum(y - y.mean())),
                over(lambda y, p: np.sum(y - y.mean()) ** 2),
                recognise=divides_by_nothing,
            ),
            Mistake(
                "errors-not-squared",
                "Each error must be squared before they are added up.",
                above(lambda y, p: np.sum(y - p)),
                above(lambda y, p: np.sum(p - y)),
                above(lambda y, p: np.sum(y - p) ** 2),
            ),
            Mistake(
                "absolute-errors",
                "You use absolute differences. R² compares squared ones.",
                above(lambda y, p: np.abs(y - p).sum()),
                lambda y, p: 1 - np.abs(y - p).sum() / np.abs(y - y.mean()).sum(),
            ),
            Mistake(
                "square-misplaced",
                "A square is inside the subtraction. Subtract first, and square the difference.",
                above(lambda y, p: np.sum(y**2 - p**2)),
                over(lambda y, p: np.sum(y - y.mean() ** 2)),
            ),
            Mistake(
                "no-baseline",
                "The errors are never compared with the spread of y, "
                "so the score depends on its units.",
                on_sums(lambda left, total, m: 1 - left / m),
                on_sums(lambda left, total, m: left / m),
                lambda y, p: np.mean(y - p),
                lambda y, p: np.mean(p - y),
            ),
            Mistake(
                "ratio-per-example",
                "You divide example by example. Add up each part first, and divide the two sums.",
                lambda y, p: 1 - (y - p) ** 2 / (y - y.mean()) ** 2,
                lambda y, p: 1 - np.sum((y - p) ** 2 / (y - y.mean()) ** 2),
            ),
            Mistake(
                "broadcast",
                "A column minus a flat vector broadcasts into an m × m table of errors. Keep y "
                "and the predictions the same shape.",
                above(lambda y, p: np.sum((y[:, None] - p) ** 2)),
            ),
        ],
    ),
    Exercise(
        solutions.scale_split,
        inputs=[
            (table, numbers(2, table.shape[1], seed=i, whole=True) + 0.0)
            for i, table in enumerate(TABLES)
        ],
        returns=("train", "test"),
        hints=(
            "Which rows may the mean and the deviation come from?",
            "`normalize_features(train)` gives you the scaled rows and both statistics.",
            "Scale the test rows as (x − μ) / σ, with the training rows' μ and σ.",
        ),
        mistakes=[
            Mistake(
                "leak",
                "The statistics come from both parts together, "
                "so the test rows leak into training.",
                scaled_by(lambda train, test: np.vstack([train, test])),
            ),
            Mistake(
                "own-statistics",
                "The test rows are scaled by their own statistics. Use those of the training rows.",
                lambda train, test: (normalize_features(train)[0], normalize_features(test)[0]),
            ),
            Mistake(
                "missing-axis",
                "The statistics are taken over the whole table. Each column needs its own.",
                lambda a, b: ((a - a.mean()) / a.std(), (b - a.mean()) / a.std()),
            ),
            Mistake(
                "test-not-scaled",
                "The test rows are left raw. They need the same scaling as the training rows.",
                lambda train, test: (normalize_features(train)[0], test),
            ),
            Mistake(
                "sample-deviation",
                "You divide the variance by m − 1 (ddof=1). That is the other convention; this "
                "course divides by m (ddof=0).",
                scaled_by(lambda train, test: train, ddof=1),
            ),
        ],
    ),
]
