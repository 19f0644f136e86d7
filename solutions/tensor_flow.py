"""Lesson 07: gradients by automatic differentiation."""

from collections.abc import Callable

import numpy as np


def tape_gradient(cost: Callable, theta: np.ndarray) -> np.ndarray:
    """The gradient of cost(theta), as a NumPy array. `cost` is made of TensorFlow operations."""
    import tensorflow as tf

    variable = tf.Variable(theta)
    with tf.GradientTape() as tape:
        value = cost(variable)
    return tape.gradient(value, variable).numpy()


def tape_descent(cost: Callable, theta: np.ndarray, alpha: float, iterations: int) -> np.ndarray:
    """Take `iterations` steps down any TensorFlow `cost`; return the final theta."""
    for _ in range(iterations):
        theta = theta - alpha * tape_gradient(cost, theta)
    return theta


def train_and_test_costs(train_errors: np.ndarray, test_errors: np.ndarray) -> tuple[float, float]:
    """The cost J of each part, fit to be compared: (train_cost, test_cost)."""
    return float(np.mean(train_errors**2) / 2), float(np.mean(test_errors**2) / 2)
