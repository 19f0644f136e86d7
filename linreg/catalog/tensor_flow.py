"""Lesson 07."""

from dataclasses import dataclass
from typing import Any

import numpy as np

import solutions
from linreg.catalog.inputs import floats, numbers
from linreg.grading.exercise import Exercise, Mistake
from solutions import tape_descent


@dataclass
class Powers:
    """A cost to differentiate. It is not least squares, so the known gradient will not do."""

    centre: float
    power: int

    def __call__(self, theta: Any) -> Any:
        import tensorflow as tf

        return tf.reduce_sum((tf.cast(theta, tf.float64) - self.centre) ** self.power)

    def __str__(self) -> str:
        return f"Σ(θ − {self.centre})^{self.power}"


COSTS = [
    (Powers(1, 2), floats(3, 0)),
    (Powers(2, 4), floats(1, 2.5)),
    (Powers(0.5, 3), numbers(3)),
    (Powers(0.25, 2), numbers(5)),
]
RUNS = [(0.1, 2), (0.05, 1), (0.01, 4), (0.3, 6)]


def halved_mean_square(errors: np.ndarray, m: int) -> float:
    return errors @ errors / (2 * m)


EXERCISES = [
    Exercise(
        solutions.tape_gradient,
        inputs=COSTS,
        tolerance=1e-5,
        needs="tensorflow",
        hints=(
            "The tape only follows a `tf.Variable`, so make one from theta.",
            "Call `cost` on that variable inside `with tf.GradientTape() as tape:`.",
            "`tape.gradient(value, variable)` is a tensor, and its `.numpy()` is an array.",
        ),
        mistakes=[
            Mistake(
                "returns-cost",
                "You return the cost itself. Ask the tape for its gradient.",
                lambda cost, theta: cost(theta),
            ),
            Mistake(
                "nothing-on-tape",
                "The gradient is None: the tape saw no path to the cost. "
                "Work the cost out inside the "
                "`with` block, from the `tf.Variable`, and name it first in `tape.gradient`.",
                lambda cost, theta: None.numpy(),  # type: ignore[attr-defined]
            ),
        ],
    ),
    Exercise(
        tape_descent,
        inputs=[(*cost, *run) for cost, run in zip(COSTS, RUNS, strict=True)],
        tolerance=1e-5,
        loops=True,
        needs="tensorflow",
        hints=(
            "It is the loop that you know. Only the source of the gradient is new.",
            "Call `tape_gradient(cost, theta)` afresh on every pass.",
            "θ ← θ − α∇J, `iterations` times. Return theta alone.",
        ),
        mistakes=[
            Mistake(
                "uphill",
                "Each step goes uphill. Subtract the gradient.",
                lambda cost, theta, alpha, steps: tape_descent(cost, theta, -alpha, steps),
            ),
            Mistake(
                "return-in-loop",
                "Only one step is taken. Is `return` indented into the loop?",
                lambda cost, theta, alpha, steps: tape_descent(cost, theta, alpha, 1),
            ),
            Mistake(
                "stale-gradient",
                "The gradient is taken once, before the loop. It changes as theta moves.",
                lambda cost, theta, alpha, steps: tape_descent(cost, theta, alpha * steps, 1),
            ),
        ],
    ),
    Exercise(
        solutions.train_and_test_costs,
        inputs=[
            (floats(1, -2, 3), floats(2, 4)),
            (floats(0, 5, -1), floats(-3, 1)),
            (numbers(7, whole=True), numbers(3, whole=True)),
            (numbers(12) / 100, numbers(5)),
        ],
        returns=("train_cost", "test_cost"),
        hints=(
            "Give both parts errors of the same size, but more of them in one. Should J differ?",
            "A cost is an average, so each part must be divided by its own number of rows.",
            "For each part, J = Σe² / (2 × that part's length).",
        ),
        mistakes=[
            Mistake(
                "shared-divisor",
                "Both parts are divided by the size of the whole data, which flatters the "
                "smaller one. Divide each by its own size.",
                lambda a, b: [halved_mean_square(part, len(a) + len(b)) for part in (a, b)],
            ),
            Mistake(
                "training-divisor",
                "The test errors are divided by the number of training rows. Use their own.",
                lambda a, b: [halved_mean_square(part, len(a)) for part in (a, b)],
            ),
            Mistake(
                "hard-coded-size",
                "The lesson's sizes are typed in. Take each size from its own array.",
                lambda a, b: (halved_mean_square(a, 72), halved_mean_square(b, 25)),
                lambda a, b: (halved_mean_square(a, 97), halved_mean_square(b, 97)),
            ),
            Mistake(
                "half-times-m",
                "`/ 2 * m` divides by 2 and then multiplies by m. The divisor needs brackets.",
                lambda a, b: [part @ part / 2 * len(part) for part in (a, b)],
            ),
            Mistake(
                "not-squared",
                "The errors are averaged without being squared.",
                lambda a, b: [part.mean() / 2 for part in (a, b)],
            ),
            Mistake(
                "missing-half",
                "These are mean squared errors. The cost J is half of that.",
                lambda a, b: [np.mean(part**2) for part in (a, b)],
            ),
        ],
    ),
]
