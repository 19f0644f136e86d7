"""The solutions against independent evidence, on seeded random problems."""

import numpy as np
import pytest
from sklearn import linear_model, metrics, preprocessing

import solutions as s

close = np.testing.assert_allclose


@pytest.fixture(params=range(5))
def problem(request):
    random = np.random.default_rng(request.param)
    m, n = random.integers(12, 40), random.integers(1, 5)
    features = random.normal(2, 3, (m, n))
    return features, s.add_intercept(features), random.normal(size=m), random.normal(size=n + 1)


def test_gradients_match_finite_differences(problem):
    features, X, y, theta = problem
    nudges = 1e-4 * np.eye(len(theta))
    rises = [s.compute_cost(X, y, theta + d) - s.compute_cost(X, y, theta - d) for d in nudges]
    close(s.compute_gradient(X, y, theta), np.array(rises) / 2e-4, rtol=1e-6)
    close(s.line_gradient(X[:, 1], y, *theta[:2]), s.compute_gradient(X[:, :2], y, theta[:2]))


def test_fits_match_scikit_learn(problem):
    features, X, y, _ = problem
    model = linear_model.LinearRegression().fit(features, y)
    chunks = list(zip(np.array_split(X, 3), np.array_split(y, 3), strict=True))
    scaled, mean, std = s.normalize_features(features)
    descended, _ = s.gradient_descent(s.add_intercept(scaled), y, np.zeros(X.shape[1]), 0.5, 800)
    for theta in (
        s.normal_equation(X, y),
        s.least_squares(X, y),
        s.fit_in_one_pass(iter(chunks)),
        np.linalg.solve(*s.add_up_sums(iter(chunks))),
        s.unscale_theta(descended, mean, std),
    ):
        close(theta, [model.intercept_, *model.coef_], atol=1e-9)
    close(s.predict_from_raw(features, descended, mean, std), model.predict(features), atol=1e-9)


def test_scores_and_transforms_match_scikit_learn(problem):
    features, X, y, theta = problem
    close(s.r_squared(y, X @ theta), metrics.r2_score(y, X @ theta))
    close(s.rmse(y, X @ theta), metrics.root_mean_squared_error(y, X @ theta))
    close(s.compute_cost(X, y, theta), metrics.mean_squared_error(y, X @ theta) / 2)
    scaler = preprocessing.StandardScaler().fit(features[:8])
    close(np.vstack(s.scale_split(features[:8], features[8:])), scaler.transform(features))
    powers = preprocessing.PolynomialFeatures(4, include_bias=False)
    close(s.polynomial_features(y, 4), powers.fit_transform(y[:, None]))


def test_single_row_batches_match_scikit_learns_sgd(problem):
    _, X, y, theta = problem
    model = linear_model.SGDRegressor(
        penalty=None, fit_intercept=False, learning_rate="constant", eta0=0.001, shuffle=False
    )
    close(s.minibatch_epoch(X, y, 0 * theta, 0.001, 1), model.partial_fit(X, y).coef_)


def test_descent_diverges_just_past_the_limit(problem):
    _, X, y, _ = problem
    below, above = s.sweep_rates(X, y, np.array([0.99, 1.01]) * s.largest_stable_rate(X), 600)
    assert below[-1] < below[0] and above[-1] > 100 * above[0]


def test_one_pass_fit_survives_a_huge_offset(problem):
    _, X, y, theta = problem
    moved = X + np.append(0, np.full(len(theta) - 1, 1e9))
    chunks = zip(np.array_split(moved, 3), np.array_split(y, 3), strict=True)
    close(s.fit_in_one_pass(chunks)[1:], s.least_squares(X, y)[1:], atol=1e-6)


def test_small_cases_worked_by_hand():
    table = np.array([[1, 0], [2, 1]])
    assert s.sum_of_squares(np.array([3, -1, 2])) == 14
    assert s.column_means(table).tolist() == [1.5, 0.5]
    assert s.order_totals(table, np.array([3, 5])).tolist() == [3, 11]
    assert s.prediction_errors(np.array([[2], [5]]), np.array([1, 7])).tolist() == [1, -2]
    assert s.steps_to_settle(np.array([100, 50, 48, 48]), 0.1) == 3
    assert s.percent_change(np.log(1.1), 2) == pytest.approx(21)
