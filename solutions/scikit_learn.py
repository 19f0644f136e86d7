"""Lesson 06: the library's fit, and scoring on held-out data."""

import numpy as np

from solutions.feature_scaling import normalize_features


def fit_with_sklearn(features: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Fit LinearRegression to (m, n) features; return theta as (n + 1,), intercept first."""
    from sklearn.linear_model import LinearRegression

    model = LinearRegression().fit(features, y)
    return np.append(model.intercept_, model.coef_)


def r_squared(y: np.ndarray, predictions: np.ndarray) -> float:
    """The share of y's squared spread that the predictions remove. Both are (m,)."""
    unexplained = np.sum((y - predictions) ** 2)
    total = np.sum((y - y.mean()) ** 2)
    return float(1 - unexplained / total)


def scale_split(train: np.ndarray, test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Scale two tables of features, learning nothing from `test`; return (train, test)."""
    scaled_train, mean, std = normalize_features(train)
    return scaled_train, (test - mean) / std
