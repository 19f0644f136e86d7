"""Answers that no twin was written for, to try the general rules. Model-written and -labelled."""

import pytest
from helpers import function, verdict_on

LOOP = """
history = []
for i in range({steps}):
    theta = {step}
    history.append(np.mean((X @ theta - y) ** 2) / 2)
return {result}
"""
SUMS = """
gram, moment, kept = 0, 0, []
for X, y in {chunks}:
    {extra}
    gram, moment = gram + X.T @ X, moment + X.T @ y
return gram, moment
"""
STACKED_FIT = """
rows, targets = next(chunks)
for X, y in chunks:
    rows, targets = np.vstack([rows, X]), np.append(targets, y)
return np.linalg.lstsq(rows, targets)[0]
"""
RUNNING_QR = """
R = np.linalg.qr(np.column_stack(next(chunks)), mode="r")
for X, y in chunks:
    R = np.linalg.qr(np.vstack([R, np.column_stack([X, y])]), mode="r")
n = R.shape[1] - 1
return np.linalg.solve(R[:n, :n], R[:n, n])
"""


def loop(
    steps="iterations",
    step="theta - alpha * X.T @ (X @ theta - y) / len(y)",
    result="theta, history",
):
    return LOOP.format(steps=steps, step=step, result=result)


WRONG = [
    ("add_intercept", "return np.column_stack([np.ones(97), features])", "hard-coded-size"),
    ("add_intercept", "return np.c_[np.ones(len(features), 1), features]", "shape-not-a-tuple"),
    (
        "add_intercept",
        "return np.column_stack(np.ones(len(features)), features)",
        "arrays-not-in-a-list",
    ),
    (
        "add_intercept",
        "return np.c_[np.ones(len(features)), features].astype(int)",
        "integer-truncation",
    ),
    ("add_intercept", "return np.c_[ones(len(features)), features]", "octave-name"),
    ("add_intercept", "return np.c_[np.ones(features.shape[-1]), features]", "ones-for-columns"),
    ("predict", "return np.mean(X * theta, axis=1)", "divided-by-n"),
    ("predict", "return X[0] @ theta", "first-only"),
    ("predict", "return [X(i) @ theta for i in range(len(X))]", "round-brackets"),
    ("predict", "return [X[i] @ theta for i in range(1, len(X) + 1)]", "off-by-one"),
    ("predict", "return X.T @ theta", "operands-swapped"),
    ("predict", "return np.round(X @ theta, 2)", "rounded"),
    ("compute_cost", "return (X @ theta - y) ** 2 / (2 * len(y))", "not-summed"),
    ("compute_cost", "return np.sum((X @ theta - y) ** 2) / (2 * (len(y) - 1))", "m-minus-one"),
    ("compute_cost", "return np.sum((X @ theta - y) ** 2) / (2 * 50)", "hard-coded-size"),
    ("compute_cost", "return np.sum((X @ theta - y) ** 2) // (2 * len(y))", "floor-division"),
    ("compute_cost", "return np.mean((X @ theta - y) ** 2) / 4", "constant-factor"),
    ("compute_cost", "return f'{np.mean((X @ theta - y) ** 2) / 2}'", "wrong-type"),
    ("compute_cost", "return np.mean(y ** 2) / 2", "ignored-parameter"),
    (
        "compute_cost",
        "theta = np.zeros(X.shape[1])\nreturn np.mean((X @ theta - y) ** 2) / 2",
        "ignored-parameter",
    ),
    ("compute_cost", "y -= X @ theta\nreturn np.mean(y ** 2) / 2", "changes-argument"),
    ("compute_cost", "return np.mean((X @ thetta - y) ** 2) / 2", "undefined-name"),
    (
        "compute_cost",
        "t = 0\nfor e in X @ theta - y:\n    t += e * e\n    t /= 2 * len(y)\nreturn t",
        "indented-into-loop",
    ),
    ("compute_gradient", "return np.mean((X @ theta - y)[:, None] * X, axis=1)", "wrong-axis"),
    ("compute_gradient", "return np.mean((X @ theta - y)[:, None] * X)", "missing-axis"),
    ("compute_gradient", "return X.T @ (X @ theta - y) * len(y)", "factor-m-squared"),
    ("compute_gradient", "return (X.T @ X @ theta - X.T @ y / len(y))", "missing-brackets"),
    ("gradient_descent", loop(steps="1500"), "ignored-parameter"),
    ("gradient_descent", loop(result="history, theta"), "swapped-values"),
    ("gradient_descent", loop(result="history"), "missing-values"),
    ("gradient_descent", loop(steps="1") + "", "return-in-loop"),
    (
        "gradient_descent",
        loop(step="theta - alpha * X.T * (X @ theta - y) / len(y)"),
        "star-for-matmul",
    ),
    (
        "gradient_descent",
        loop(step="theta - alpha * X.T @ (X @ theta - y) / 97"),
        "step-hard-coded-size",
    ),
    ("gradient_descent", "theta = theta[:, None]" + loop(), "broadcast"),
    (
        "normalize_features",
        "m, s = features.mean(0), features.std(0)\nreturn (features - m) / s, m",
        "missing-values",
    ),
    (
        "normalize_features",
        "m, s = features.mean, features.std\nreturn (features - m) / s, m, s",
        "method-not-called",
    ),
    (
        "normalize_features",
        "f = pd.DataFrame(features)\nreturn (f - f.mean()) / f.std(), f.mean(), f.std()",
        "sample-deviation",
    ),
    (
        "predict_from_raw",
        "return theta[0] + (features - mean) / features.std(0) @ theta[1:]",
        "ignored-parameter",
    ),
    ("normal_equation", "return np.linalg.lstsq(X, y)", "extra-values"),
    ("normal_equation", "return np.linalg.solve(X, y)", "inverts-x"),
    ("normal_equation", "return np.linalg.inv(X @ X.T) @ X.T @ y", "operands-swapped"),
    ("normal_equation", "return np.linalg.inv(X.T @ X) @ X @ y", "missing-transpose"),
    ("normal_equation", "return np.polyfit(X[:, 1], y, 1)[::-1]", "fixed-columns"),
    (
        "r_squared",
        "return 100 * (1 - np.mean((y - predictions) ** 2) / y.var())",
        "constant-factor",
    ),
    ("r_squared", "return abs(1 - np.mean((y - predictions) ** 2) / y.var())", "absolute-value"),
    (
        "line_gradient",
        "e = intercept + slope * x - y\nreturn np.mean(e * x), np.mean(e)",
        "swapped-values",
    ),
    (
        "unscale_theta",
        "s = theta[1:] / std\nreturn np.append(theta[0] + s @ mean, s)",
        "wrong-sign",
    ),
    ("percent_change", "return np.exp(coefficient * increase) * 100 - 1", "factor-not-change"),
    (
        "fit_with_sklearn",
        "t = np.linalg.pinv(np.c_[y * 0 + 1, features]) @ y\nreturn t[0], t[1:]",
        "not-joined",
    ),
    (
        "profit_in_dollars",
        "return (intercept + slope * people / 10,000) * 10,000",
        "comma-in-number",
    ),
    ("compute_gradient", "return np.mean(X.T @ (X @ theta - y))", "summed-over-parameters"),
    (
        "fit_in_one_pass",
        "for X, y in chunks:\n    if X == None:\n        pass",
        "array-as-condition",
    ),
    ("add_up_sums", SUMS.format(chunks="list(chunks)", extra=""), "keeps-the-rows"),
    ("add_up_sums", SUMS.format(chunks="chunks", extra="kept.append(X + 0)"), "keeps-the-rows"),
    ("fit_in_one_pass", STACKED_FIT, "keeps-the-rows"),
    ("predict", "return X[:, 1:] @ theta", "ones-dropped"),
    ("normal_equation", "return np.linalg.solve(X.T @ y, X.T @ X)", "arguments-swapped"),
    ("compute_cost", "return np.sum((X @ theta - y) ** 2) / (2 * y.shape[1])", "wrong-shape-entry"),
    ("rmse", "return np.sqrt(np.sum((y - predictions) ** 2))", "factor-root-m"),
]
RIGHT = [
    ("add_up_sums", SUMS.format(chunks="chunks", extra="kept.append((X.T @ X, X.T @ y))")),
    ("add_up_sums", SUMS.format(chunks="chunks", extra="cycle = [X]; cycle.append(cycle)")),
    ("add_up_sums", SUMS.format(chunks="chunks", extra="X, y = pd.DataFrame(X), pd.Series(y)")),
    ("fit_in_one_pass", RUNNING_QR),
    ("add_intercept", "return [[1, *np.atleast_1d(row)] for row in features]"),
    ("compute_cost", "import sklearn.metrics as m\nreturn m.mean_squared_error(y, X @ theta) / 2"),
    ("compute_cost", "return np.float32(np.mean((X @ theta - y) ** 2) / 2)"),
    ("compute_gradient", "return tuple(np.mean((X @ theta - y) * column) for column in X.T)"),
    ("gradient_descent", loop(result="[np.matrix(theta), pd.Series(history)]")),
    (
        "normalize_features",
        "m, s = features.mean(0, keepdims=True), "
        "features.std(0)\nreturn (features - m) / (s + 1e-8), m, s",
    ),
    ("normal_equation", "return np.linalg.pinv(X) @ y"),
    (
        "normal_equation",
        "L = np.linalg.cholesky(X.T @ X)\nreturn np.linalg.solve(L.T, np.linalg.solve(L, X.T @ y))",
    ),
    ("least_squares", "return np.linalg.pinv(X) @ y"),
    ("least_squares", "import scipy.linalg\nreturn scipy.linalg.lstsq(X, y)[0]"),
    (
        "line_gradient",
        "e = intercept + slope * x - y\nreturn np.array([[e.mean()], [(e * x).mean()]])",
    ),
    ("largest_stable_rate", "return 2 / max(np.linalg.eigvals(X.T @ X / len(X)))"),
    ("polynomial_features", "return np.vander(x, degree + 1, increasing=True)[:, 1:]"),
]
UNNAMED = [
    ("compute_cost", "return np.sum(np.cos(X @ theta - y))"),
    ("compute_cost", "raise ValueError('no idea')"),
    ("normal_equation", "return X.T @ y / np.sum(X ** 2, axis=0)"),
    ("compute_cost", "return np.sum((X @ theta - y) ** 2) / (2 * max(X.shape))"),
    ("line_from_sums", "return sum_y / m + sum_xx, sum_xy / sum_x"),
    ("r_squared", "return np.median(y / (predictions + 0.1))"),
]


@pytest.mark.parametrize(("name", "body", "mistake"), WRONG, ids=[f"{n}-{m}" for n, _, m in WRONG])
def test_the_cause_is_named(name, body, mistake):
    verdict = verdict_on(name, function(name, body))
    assert (verdict.status, verdict.mistake) == ("failed", mistake), verdict.message


def test_a_history_kept_in_a_default_argument():
    code = function("gradient_descent", loop().replace("history = []", ""))
    code = code.replace("iterations):", "iterations, history=[]):", 1)
    assert verdict_on("gradient_descent", code).mistake == "history-persists"


@pytest.mark.parametrize(("name", "body"), RIGHT)
def test_any_right_style_passes(name, body):
    verdict = verdict_on(name, function(name, body))
    assert verdict.status == "passed", verdict.message


@pytest.mark.parametrize(("name", "body"), UNNAMED)
def test_an_unknown_cause_gets_the_smallest_input_and_no_name(name, body):
    verdict = verdict_on(name, function(name, body))
    assert (verdict.status, verdict.mistake) == ("failed", None)
    assert verdict.example.startswith(f"{name}(") and "<shape" not in verdict.example
