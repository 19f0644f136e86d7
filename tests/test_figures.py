"""The published figures. The stand-ins match by construction; the originals are the evidence."""

import numpy as np
import pytest
from helpers import ROOT, need, shared
from sklearn.model_selection import train_test_split

import solutions as s
from linreg.catalog import EXERCISES


def same(got, published, rel=1e-6):
    assert np.asarray(got) == pytest.approx(np.asarray(published), rel=rel)


@pytest.fixture(params=["synthetic", "original"])
def load(request):
    def load(stand_in, original):
        if request.param == "synthetic":
            return np.loadtxt(ROOT / "data" / stand_in, delimiter=",", skiprows=1)
        return np.loadtxt(shared("ex1") / original, delimiter=",")

    return load


@pytest.fixture
def trucks(load):
    return load("food_trucks.csv", "ex1data1.txt").T


@pytest.fixture
def houses(load):
    table = load("houses.csv", "ex1data2.txt")
    return table[:, :2], table[:, 2]


def test_truck_descent(trucks):
    same([s.line_cost(*trucks, 0, 0), s.line_cost(*trucks, -1, 2)], [32.0727339, 54.2424551])
    line = s.fit_line(*trucks, 0, 0, 0.01, 1500)
    same(line, [-3.6302914, 1.1663624])
    assert [round(s.profit_in_dollars(p, *line), 2) for p in (35_000, 70_000)] == [
        4519.77,
        45342.45,
    ]


def test_truck_optimum(trucks):
    x, y = trucks
    X = s.add_intercept(x)
    for theta in (
        s.normal_equation(X, y),
        s.fit_with_sklearn(x[:, None], y),
        s.line_from_sums(97, x.sum(), y.sum(), x @ x, x @ y),
    ):
        same(theta, [-3.8957809, 1.1930336])
        same(s.compute_cost(X, y, np.array(theta)), 4.4769714)


def test_trucks_from_scratch(trucks):
    X, y = s.add_intercept(trucks[0]), trucks[1]
    theta, history = s.gradient_descent(X, y, np.random.RandomState(1).randn(2) * 0.01, 0.001, 499)
    same([history[-1], np.mean(X @ theta - y)], [5.68901458, 0.65772247])


def split(trucks):
    return train_test_split(s.add_intercept(trucks[0]), trucks[1], test_size=0.25, random_state=42)


def test_truck_scores(trucks):
    X, X_test, y, y_test = split(trucks)
    theta = s.least_squares(X, y)
    same([s.r_squared(y, X @ theta), s.r_squared(y_test, X_test @ theta)], [0.7510591, 0.5210383])


def test_tensorflow_costs(trucks):
    need(EXERCISES["tape_descent"])
    import tensorflow as tf

    X, X_test, y, y_test = split(trucks)
    theta = s.tape_descent(
        lambda t: tf.reduce_sum((tf.linalg.matvec(X, t) - y) ** 2) / 194, np.zeros(2), 0.001, 500
    )
    same(theta, s.gradient_descent(X, y, np.zeros(2), 0.001 * 72 / 97, 500)[0], 1e-12)
    errors = X @ theta - y, X_test @ theta - y_test
    same([e @ e / 194 for e in errors], [4.1586, 1.5539], 1e-3)
    same(s.train_and_test_costs(*errors), [5.60, 6.03], 2e-3)


def test_house_scaling_and_descent(houses):
    features, y = houses
    scaled, mean, std = s.normalize_features(features)
    same([mean, std], [[2000.680851, 3.170213], [786.202619, 0.752843]])
    X, house = s.add_intercept(scaled), np.array([[1650, 3]])
    same(s.compute_cost(X, y, np.zeros(3)), 65591548106.45744)
    theta, history = s.gradient_descent(X, y, np.zeros(3), 0.01, 400)
    same([*theta, history[-1]], [334302.063993, 99411.449474, 3267.012854, 2105448288.629])
    theta, _ = s.gradient_descent(X, y, np.zeros(3), 0.3, 1500)
    same(theta, [340412.659574, 109447.796470, -6578.354854])
    same((house[0] - mean) / std, [-0.44604386, -0.22609337])
    assert round(s.predict_from_raw(house, theta, mean, std)[0], 2) == 293081.46
    same(s.unscale_theta(theta, mean, std), [89597.909543, 139.210674, -8738.019112])


def test_house_normal_equation(houses):
    theta = s.normal_equation(s.add_intercept(houses[0]), houses[1])
    same(theta, [89597.909543, 139.210674, -8738.019112])
    assert round(theta @ [1, 1650, 3], 2) == 293081.46


def test_house_rates(houses):
    features, y = houses
    raw, X = s.add_intercept(features), s.add_intercept(s.normalize_features(features)[0])
    assert s.sweep_rates(X, y, [0.3, 0.1, 0.03, 0.01, 0.003, 0.001], 50)[:, -1].argmin() == 0
    same([np.linalg.cond(t.T @ t) for t in (raw, X)], [9.43e7, 3.545], 1e-3)
    same([s.largest_stable_rate(t) for t in (raw, X)], [4.33e-7, 1.282], 1e-3)
    same(2 / np.linalg.eigvalsh(X.T @ X / 47)[[0, -1]].sum(), 1.0)
