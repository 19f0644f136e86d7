"""Mistakes in the descent loop itself. Each twin returns (theta, history)."""

from collections.abc import Callable
from functools import partial

import numpy as np

from linreg.catalog.slips import errors, recast
from linreg.grading.exercise import Mistake
from solutions import compute_cost, compute_gradient, gradient_descent


def any_shape_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Like most learners' costs, and unlike the reference, it accepts a theta gone out of shape."""
    return np.sum(errors(X, y, theta) ** 2) / (2 * len(y))


def descend(
    step: Callable,
    X: np.ndarray,
    y: np.ndarray,
    theta: np.ndarray,
    alpha: float,
    iterations: int,
    record: Callable = any_shape_cost,
) -> tuple[np.ndarray, list]:
    history = []
    for _ in range(iterations):
        theta = step(X, y, theta, alpha)
        history.append(record(X, y, theta))
    return theta, history


def downhill(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, by: Callable = compute_gradient
) -> np.ndarray:
    return theta - alpha * by(X, y, theta)


def one_by_one(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
    theta = theta.copy()
    for j in range(len(theta)):
        theta[j] = downhill(X, y, theta, alpha)[j]
    return theta


def row_by_row(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
    for row, target in zip(X, y, strict=True):
        theta = theta - alpha * errors(row, target, theta) * row
    return theta


def stale(fresh: Callable) -> Callable:
    """A twin whose gradient is worked out once, before the loop."""

    def twin(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> tuple:
        move = alpha * fresh(X, y, theta)
        return descend(lambda X, y, now, alpha: now - move, X, y, theta, alpha, steps)

    return twin


def never_reset(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> tuple:
    total = np.zeros(len(theta))

    def gradient(*arguments: np.ndarray) -> np.ndarray:
        return np.add(total, compute_gradient(*arguments), out=total)

    return descend(partial(downhill, by=gradient), X, y, theta, alpha, steps)


def stepping(step: Callable) -> Callable:
    return partial(descend, step)


def with_steps(count: Callable) -> Callable:
    return lambda X, y, theta, alpha, steps: gradient_descent(X, y, theta, alpha, count(steps))


def loop_slips(gradients: list[Mistake]) -> list[Mistake]:
    """The mistakes that change where descent ends up."""
    return [
        Mistake(
            "uphill",
            "Each step goes uphill. With the error as prediction minus y, subtract the gradient.",
            stepping(lambda X, y, theta, alpha: downhill(X, y, theta, -alpha)),
        ),
        Mistake(
            "not-simultaneous",
            "A parameter is updated from others that have already moved. Work out the whole "
            "gradient first, then move them all.",
            stepping(one_by_one),
        ),
        Mistake(
            "alpha-unused",
            "The gradient is never multiplied by the learning rate, `alpha`.",
            stepping(lambda X, y, theta, alpha: downhill(X, y, theta, 1)),
        ),
        Mistake(
            "divides-by-alpha",
            "The gradient is divided by `alpha`. It should be multiplied by it.",
            stepping(lambda X, y, theta, alpha: downhill(X, y, theta, 1 / alpha)),
        ),
        Mistake(
            "replaces-theta",
            "The step replaces the parameters. It should be subtracted from them.",
            stepping(lambda X, y, theta, alpha: theta - downhill(X, y, theta, alpha)),
            stepping(lambda X, y, theta, alpha: downhill(X, y, theta, alpha) - theta),
        ),
        Mistake(
            "cost-for-gradient",
            "The step is made from the cost. It is the gradient that says which way to go.",
            stepping(partial(downhill, by=compute_cost)),
        ),
        Mistake(
            "updates-per-example",
            "The parameters move after every example. One step uses all the examples at once.",
            stepping(row_by_row),
            stepping(lambda X, y, theta, alpha: row_by_row(X, y, theta, alpha / len(y))),
        ),
        Mistake(
            "stale-gradient",
            "Every step is the same: the errors or the gradient are worked out once, before the "
            "loop. They change as the parameters move.",
            stale(compute_gradient),
        ),
        Mistake(
            "gradient-not-reset",
            "The gradient piles up from step to step. Start its sum from zero on each one.",
            never_reset,
        ),
        Mistake(
            "return-in-loop",
            "Only one step is taken. Is `return` indented into the loop, or the loop missing, "
            "or each step's result not kept?",
            with_steps(lambda steps: 1),
        ),
        Mistake(
            "one-step-short",
            "It takes one step too few. `range(1, n)` runs n − 1 times.",
            with_steps(lambda steps: steps - 1),
        ),
        Mistake(
            "one-step-extra",
            "It takes one step too many. `range(n)` already runs n times.",
            with_steps(lambda steps: steps + 1),
        ),
        Mistake(
            "loops-over-m",
            "The loop runs once for each example. It should run `iterations` times.",
            lambda X, y, theta, alpha, steps: gradient_descent(X, y, theta, alpha, len(y)),
        ),
        Mistake(
            "start-ignored",
            "Descent starts from zeros, whatever start it is given.",
            lambda X, y, theta, alpha, steps: gradient_descent(X, y, 0 * theta, alpha, steps),
        ),
        Mistake(
            "never-moves",
            "The parameters never move. The result of each step must be assigned back to them.",
            stepping(lambda X, y, theta, alpha: theta),
        ),
        *recast(
            [mistake for mistake in gradients if mistake.name != "wrong-sign"],  # that is "uphill"
            lambda twin, *arguments: descend(partial(downhill, by=twin), *arguments),
            "step-",
        ),
    ]
