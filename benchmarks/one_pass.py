"""The one-pass fit beside scikit-learn. Targets: 4 times faster, and flat memory."""

import sys
import timeit
import tracemalloc

import numpy as np
from sklearn.linear_model import LinearRegression

from solutions import add_intercept, fit_in_one_pass

ROWS, FEATURES, CHUNK = 1_000_000, 20, 5_000


def make_data(rows: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    random = np.random.default_rng(seed)
    X = add_intercept(random.normal(size=(rows, FEATURES)))
    return X, X @ np.arange(1, FEATURES + 2) + random.normal(size=rows)


def peak_megabytes(rows: int) -> float:
    tracemalloc.start()
    fit_in_one_pass(make_data(CHUNK, seed) for seed in range(rows // CHUNK))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> bool:
    X, y = make_data(ROWS, 0)
    features = X[:, 1:].copy()

    def ours() -> np.ndarray:
        return fit_in_one_pass((X[i : i + CHUNK], y[i : i + CHUNK]) for i in range(0, ROWS, CHUNK))

    def theirs() -> np.ndarray:
        model = LinearRegression().fit(features, y)
        return np.append(model.intercept_, model.coef_)

    np.testing.assert_allclose(ours(), theirs(), rtol=1e-9)
    mine, peer = (min(timeit.repeat(fit, number=1, repeat=5)) for fit in (ours, theirs))
    small, large = peak_megabytes(ROWS), peak_megabytes(10 * ROWS)
    print(f"one pass {mine:.3f} s, scikit-learn {peer:.3f} s: {peer / mine:.1f}x (target 4x)")
    print(f"peak memory {small:.1f} MB, and {large:.1f} MB at 10 times the rows")
    return peer / mine >= 4 and large < 1.1 * small


if __name__ == "__main__":
    sys.exit(not main())
