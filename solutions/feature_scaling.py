"""Lesson 03: scaling features, and undoing it."""

import numpy as np

from solutions.multivariate import add_intercept, predict


def normalize_features(features: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give each column mean 0 and deviation 1; return (scaled, mean, std).

    features and scaled are (m, n); mean and std are (n,). The variance divides by m.
    """
    mean = features.mean(axis=0)
    std = features.std(axis=0)
    return (features - mean) / std, mean, std


def predict_from_raw(
    features: np.ndarray, theta: np.ndarray, mean: np.ndarray, std: np.ndarray
) -> np.ndarray:
    """Predict for (m, n) raw rows, as (m,). theta was fitted to data scaled by mean and std."""
    scaled = (features - mean) / std
    return predict(add_intercept(scaled), theta)


def unscale_theta(theta: np.ndarray, mean: np.ndarray, std: np.ndarray) -> np.ndarray:
    """The (n + 1,) theta, intercept first, that makes the same predictions from raw features."""
    slopes = theta[1:] / std
    intercept = theta[0] - slopes @ mean
    return np.append(intercept, slopes)
