"""Lesson 03."""

from collections.abc import Callable

import numpy as np

import solutions
from linreg.catalog.inputs import TABLES, floats, numbers
from linreg.catalog.slips import recast
from linreg.grading.exercise import Exercise, Mistake
from solutions import add_intercept, normalize_features

SCALING = [
    Mistake(
        "missing-brackets",
        "Only the mean is divided by the deviation. Subtract first, in brackets, then divide.",
        lambda f, mean, std: f - mean / std,
    ),
    Mistake(
        "not-divided",
        "The mean is subtracted, but the result is never divided by the deviation.",
        lambda f, mean, std: f - mean,
    ),
    Mistake(
        "not-centred",
        "You divide by the deviation, but the mean is never subtracted.",
        lambda f, mean, std: f / std,
    ),
    Mistake(
        "not-scaled",
        "The features are used as they came, with no scaling at all.",
        lambda f, mean, std: f,
    ),
    Mistake(
        "wrong-order",
        "You divide first and subtract afterwards. The mean is in raw units: subtract it first.",
        lambda f, mean, std: f / std - mean,
    ),
    Mistake(
        "wrong-sign",
        "A sign is wrong: it is the mean that is subtracted from the features.",
        lambda f, mean, std: (mean - f) / std,
        lambda f, mean, std: (f + mean) / std,
    ),
    Mistake(
        "times-deviation",
        "You multiply by the deviation, which undoes a scaling. Divide by it.",
        lambda f, mean, std: (f - mean) * std,
        lambda f, mean, std: f * std + mean,
    ),
    Mistake(
        "statistics-swapped",
        "The mean and the deviation have changed places in the formula.",
        lambda f, mean, std: (f - std) / mean,
    ),
    Mistake(
        "divides-by-variance",
        "You divide by the variance. The deviation is its square root.",
        lambda f, mean, std: (f - mean) / std**2,
    ),
]
STATISTICS = [
    (floats([4, 10], [8, 30], [1, 25]), floats(1, 2, 3), floats(2, 20), floats(2, 5)),
    (floats([1, 7], [0, 3], [5, 2]), floats(5, -1, 4), floats(3, 1), floats(4, 0.5)),
    (floats([1650, 3]), floats(340, 109, -6.5), floats(2000.7, 3.17), floats(786.2, 0.753)),
    (numbers(5, 2, whole=True), numbers(3), numbers(2), floats(1.7, 0.9)),
    (numbers(4, 1), numbers(2) / 100, floats(0.6), floats(3.1)),
    (numbers(3, 3), numbers(4), numbers(3, seed=1), floats(1.1, 2.3, 0.7)),
    (numbers(8, 4), numbers(5), numbers(4, seed=1), floats(1.5, 0.8, 2.9, 6.1)),
]


def measuring(centre: Callable, spread: Callable) -> Callable:
    """A twin that scales correctly, by the wrong statistics."""
    return lambda f: ((f - centre(f)) / spread(f), centre(f), spread(f))


def means(f: np.ndarray) -> np.ndarray:
    return f.mean(axis=0)


def deviations(f: np.ndarray) -> np.ndarray:
    return f.std(axis=0)


def by_row(f: np.ndarray) -> tuple:
    scaled, mean, std = normalize_features(f.T)
    return scaled.T, mean, std


def indexing_rows(f: np.ndarray) -> tuple:
    scaled, n = f.astype(float), f.shape[1]
    scaled[:n], mean, std = by_row(f[np.arange(n)])
    return scaled, mean, std


def only_columns(columns: slice) -> Callable:
    def twin(f: np.ndarray) -> tuple:
        scaled, mean, std = f.astype(float), np.zeros(f.shape[1]), np.zeros(f.shape[1])
        scaled[:, columns], mean[columns], std[columns] = normalize_features(f[:, columns])
        return scaled, mean, std

    return twin


EXERCISES = [
    Exercise(
        normalize_features,
        inputs=[(table,) for table in TABLES],
        returns=("scaled", "mean", "std"),
        hints=(
            "Every column needs a mean and a deviation of its own.",
            "`mean` and `std` both take `axis=0`. Broadcasting then applies them to every row.",
            "z = (x − μ) / σ. Return z, μ and σ, in that order.",
        ),
        mistakes=[
            Mistake(
                "missing-axis",
                "One mean and one deviation are taken over the whole table. Each column needs "
                "its own: name the `axis`.",
                measuring(np.mean, np.std),
            ),
            Mistake(
                "deviation-missing-axis",
                "The mean is per column, but the deviation is taken over the whole table.",
                measuring(means, np.std),
                measuring(means, lambda f: np.std(f - means(f))),
            ),
            Mistake(
                "mean-missing-axis",
                "The deviation is per column, but the mean is taken over the whole table.",
                measuring(np.mean, deviations),
            ),
            Mistake(
                "wrong-axis",
                "The statistics are taken along the rows. A feature is a column: use `axis=0`.",
                by_row,
                measuring(lambda f: f.mean(axis=1), lambda f: f.std(axis=1)),
            ),
            Mistake(
                "indexes-rows",
                "`features[j]` is row j. Column j is `features[:, j]`.",
                indexing_rows,
            ),
            Mistake(
                "sample-deviation",
                "You divide the variance by m − 1 (ddof=1), as Octave and pandas do. That is the "
                "other convention; this course divides by m (ddof=0), as NumPy does.",
                measuring(means, lambda f: f.std(axis=0, ddof=1)),
            ),
            Mistake(
                "variance",
                "You use the variance. The standard deviation is its square root.",
                measuring(means, lambda f: f.var(axis=0)),
            ),
            Mistake(
                "range-scaling",
                "You scale by the range or the largest value. That is another method; this one "
                "uses the mean and the standard deviation.",
                measuring(means, lambda f: np.ptp(f, axis=0)),
                measuring(means, lambda f: f.max(axis=0)),
                measuring(lambda f: f.min(axis=0), lambda f: np.ptp(f, axis=0)),
                lambda f: ((f - f.min(axis=0)) / np.ptp(f, axis=0), means(f), deviations(f)),
                lambda f: ((f - means(f)) / np.ptp(f, axis=0), means(f), deviations(f)),
            ),
            Mistake(
                "absolute-deviation",
                "You average the absolute distances from the mean. "
                "The deviation squares them first.",
                measuring(means, lambda f: means(np.abs(f - means(f)))),
            ),
            Mistake(
                "median",
                "You centre on the median. This scaling uses the mean.",
                measuring(lambda f: np.median(f, axis=0), deviations),
            ),
            Mistake(
                "statistics-too-late",
                "The mean is measured after it has been subtracted, so it is 0. Return the "
                "statistics of the raw features.",
                lambda f: normalize_features(normalize_features(f)[0]),
                lambda f: normalize_features(f - means(f)),
            ),
            Mistake(
                "last-statistics-only",
                "Only the last column's mean and deviation are returned. Keep one for each column.",
                lambda f: (normalize_features(f)[0], means(f)[-1], deviations(f)[-1]),
            ),
            Mistake(
                "first-column-only",
                "Only the first column is scaled. Is `return` indented into the loop?",
                only_columns(slice(1)),
            ),
            Mistake(
                "skips-first-column",
                "The first column is skipped. `features` has no column of ones to protect.",
                only_columns(slice(1, None)),
                lambda f: (only_columns(slice(1, None))(f)[0], means(f), deviations(f)),
            ),
            Mistake(
                "adds-ones",
                "You add the column of ones. That is a separate step, after the scaling.",
                lambda f: (add_intercept(normalize_features(f)[0]), means(f), deviations(f)),
            ),
            *recast(
                SCALING, lambda twin, f: (twin(f, means(f), deviations(f)), means(f), deviations(f))
            ),
        ],
    ),
    Exercise(
        solutions.predict_from_raw,
        inputs=STATISTICS,
        hints=(
            "theta has only ever seen scaled features, with a column of ones in front.",
            "Scale with the `mean` and `std` that you are given. Then add the ones, then predict.",
            "ŷ = [1, (x − μ) / σ] θ, for every row x.",
        ),
        mistakes=[
            *recast(SCALING, lambda twin, f, t, mean, std: add_intercept(twin(f, mean, std)) @ t),
            Mistake(
                "own-statistics",
                "The new rows are scaled by their own mean and deviation. theta only makes "
                "sense with those of the training data, which you are given.",
                lambda f, theta, mean, std: add_intercept(normalize_features(f)[0]) @ theta,
            ),
            Mistake(
                "scaled-twice",
                "The rows are scaled twice. Once is what the training data had.",
                lambda f, t, mean, std: solutions.predict_from_raw((f - mean) / std, t, mean, std),
            ),
            Mistake(
                "no-ones-column",
                "The column of ones is missing, so theta has one entry more than the table has "
                "columns.",
                lambda f, theta, mean, std: (f - mean) / std @ theta,
            ),
            Mistake(
                "no-intercept",
                "The prediction leaves out the intercept, θ₀.",
                lambda f, theta, mean, std: (f - mean) / std @ theta[1:],
            ),
            Mistake(
                "ones-last",
                "The ones are the last column, so every parameter meets the wrong feature.",
                lambda f, t, mean, std: np.c_[(f - mean) / std, np.ones(len(f))] @ t,
            ),
            Mistake(
                "scales-the-ones",
                "You add the ones before scaling. They must stay ones: scale first.",
                lambda f, theta, mean, std: (add_intercept(f) - mean) / std @ theta,
            ),
            Mistake(
                "single-row-only",
                "It handles one row only. `features` may have many, and each needs its own 1.",
                lambda f, theta, mean, std: np.append(1, (f - mean) / std) @ theta,
                lambda f, theta, mean, std: np.append(1, (f[0] - mean) / std) @ theta,
            ),
            Mistake(
                "unscales-prediction",
                "You undo the scaling on the prediction. y was never scaled, so there is "
                "nothing to undo.",
                lambda f, t, mean, std: solutions.predict_from_raw(f, t, mean, std) * std + mean,
                lambda f, t, m, s: solutions.predict_from_raw(f, t, m, s) * s[0] + m[0],
            ),
        ],
    ),
    Exercise(
        solutions.unscale_theta,
        inputs=[arguments[1:] for arguments in STATISTICS],
        hints=(
            "Multiply out θ₀ + θ₁(x − μ) / σ on paper. What multiplies x? What is left over?",
            "`theta[1:]` holds the slopes. Convert those first; the intercept needs the new ones.",
            "Each raw slope is θⱼ / σⱼ. The raw intercept is θ₀ − Σ (raw slope)ⱼ μⱼ.",
        ),
        mistakes=[
            Mistake(
                "intercept-unchanged",
                "The slopes are right, but the intercept must also take back the subtracted means.",
                lambda theta, mean, std: np.append(theta[0], theta[1:] / std),
            ),
            Mistake(
                "intercept-from-scaled-slopes",
                "The intercept's correction uses the scaled slopes. It needs the raw ones.",
                lambda t, mean, std: np.append(t[0] - t[1:] @ mean, t[1:] / std),
            ),
            Mistake(
                "times-deviation",
                "The slopes are multiplied by the deviation. Dollars per deviation become "
                "dollars per unit by dividing.",
                lambda t, mean, std: np.append(t[0] - (t[1:] * std) @ mean, t[1:] * std),
            ),
            Mistake(
                "one-feature-only",
                "Only the first feature corrects the intercept. Every feature has such a term.",
                lambda t, mean, std: np.append(t[0] - t[1] / std[0] * mean[0], t[1:] / std),
            ),
            Mistake(
                "intercept-divided",
                "All of theta is divided by `std`, but the intercept has no deviation of its own.",
                lambda theta, mean, std: theta / std,
            ),
        ],
    ),
]
