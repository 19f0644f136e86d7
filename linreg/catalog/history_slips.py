"""Mistakes in the history that `gradient_descent` returns."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

import solutions
from linreg.catalog.descent_slips import descend, downhill
from linreg.catalog.inputs import DESCENTS, RUNS
from linreg.catalog.slips import (
    cost_slips,
    divisor_slips,
    recast,
)
from linreg.grading.exercise import Mistake
from linreg.grading.results import Result, close
from solutions import compute_cost, gradient_descent


def with_history(change: Callable) -> Callable:
    """A twin with the right theta, whose history is change(history, starting cost)."""

    def twin(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> tuple:
        final, history = gradient_descent(X, y, theta, alpha, steps)
        return final, change(history, compute_cost(X, y, theta))

    return twin


def first_slot_empty(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int
) -> tuple:
    final, history = gradient_descent(X, y, theta, alpha, n - 1)
    return final, np.append(0, history)


def update_not_kept(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int) -> tuple:
    final, history = gradient_descent(X, y, theta, alpha, 1)
    return final, history.repeat(n)


def one_slot_filled(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int) -> tuple:
    final, history = gradient_descent(X, y, theta, alpha, 1)
    return final, np.append(history, np.zeros(n - 1))


def history_sized_by_m(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, n: int
) -> tuple:
    final, costs = gradient_descent(X, y, theta, alpha, n)
    history = np.zeros(len(y))
    for i, cost in enumerate(costs):
        history[i] = cost
    return final, history


def grows_between_calls(results: Sequence[Result]) -> bool:
    lengths = [result.arrays[1].size if len(result.arrays) == 2 else 0 for result in results]
    return np.diff(lengths[: len(RUNS)]).tolist() == [steps for _, steps in RUNS[1:]]


def stops_early(results: Sequence[Result]) -> bool:
    """Each history is a true beginning of the right one, and some longer runs are cut short."""
    cut = whole = 0
    for result, (X, y, start, alpha, steps) in zip(results, DESCENTS, strict=False):
        if len(result.arrays) != 2:
            return False
        history = np.trim_zeros(result.arrays[1].ravel(), "b")
        theta, right = gradient_descent(X, y, start, alpha, min(len(history), steps))
        moved = gradient_descent(X, y, start, alpha, len(right) + 1)[0]
        ends_there = any(close(result.arrays[0], end, 1e-6) for end in (theta, moved))
        if not (ends_there and close(history, right, 1e-6)):
            return False
        cut += len(history) < steps
        whole += len(history) == steps > 1
    return bool(cut and whole)


def stopping(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> tuple:
    history = gradient_descent(X, y, theta, alpha, steps)[1]
    return gradient_descent(X, y, theta, alpha, solutions.steps_to_settle(history, 1e-4))


HISTORY = [
    Mistake(
        "cost-before-update",
        "Each cost is recorded before its step, or from the errors of before it. Record it after.",
        with_history(lambda history, start: np.append(start, history[:-1])),
    ),
    Mistake(
        "history-includes-start",
        "The history begins with the starting cost, so it has one entry too many.",
        with_history(lambda history, start: np.append(start, history)),
    ),
    Mistake(
        "last-cost-only",
        "Only the last cost is kept. Add one to the history on every pass, inside the loop.",
        with_history(lambda history, start: history[-1]),
        with_history(lambda history, start: np.append(0 * history[1:], history[-1])),
        with_history(lambda history, start: np.append(history[-1], 0 * history[1:])),
        with_history(lambda history, start: np.full_like(history, history[-1])),
    ),
    Mistake(
        "history-of-start",
        "Every recorded cost is that of the starting theta. Use the theta that has just moved.",
        with_history(lambda history, start: np.full_like(history, start)),
    ),
    Mistake(
        "history-empty",
        "No cost is ever stored in the history. Note that `np.append` returns a new array.",
        with_history(lambda history, start: []),
        with_history(lambda history, start: 0 * history),
    ),
    Mistake(
        "history-has-gaps",
        "The cost is recorded only now and then. The history needs one for every step.",
        *(with_history(lambda history, start, k=k: history[::k]) for k in (2, 10, 50, 100)),
    ),
    Mistake(
        "history-after-zeros",
        "The history starts out full of zeros, and the costs are appended after them.",
        with_history(lambda history, start: np.append(0 * history, history)),
    ),
    Mistake(
        "history-of-thetas",
        "The history holds the thetas. It should hold their costs.",
        partial(descend, downhill, record=lambda X, y, theta: theta),
    ),
    Mistake(
        "history-sized-by-m",
        "The history has a slot for each example. It needs one for each step.",
        history_sized_by_m,
    ),
    Mistake(
        "history-persists",
        "The history grows from call to call. Start a new list inside the function.",
        recognise=grows_between_calls,
    ),
    Mistake(
        "first-slot-empty",
        "The loop starts at 1 and not 0, so a step is missed and `history[0]` stays 0.",
        first_slot_empty,
    ),
    Mistake(
        "update-not-kept",
        "Every pass starts from the original theta. The new theta must replace the old one.",
        update_not_kept,
    ),
    Mistake(
        "return-before-history-fills",
        "Only one step is taken. Is `return` indented into the loop?",
        one_slot_filled,
    ),
    Mistake(
        "returns-start",
        "The history is right, but you return the starting theta and not the final one.",
        lambda X, y, theta, *run: (theta, gradient_descent(X, y, theta, *run)[1]),
    ),
    *recast(
        # A slip that raises, or records only zeros, says nothing about which line made it.
        [
            m
            for m in [*cost_slips([]), *divisor_slips(compute_cost, "The sum")]
            if m.name != "floor-division"
        ],
        lambda twin, *arguments: partial(descend, downhill, record=twin)(*arguments),
        "history-",
        "Your theta is right, but the recorded cost is not. ",
    ),
    Mistake(
        "stops-early",
        "The loop stops early, on a test of its own. It must take all `iterations` steps.",
        stopping,
        recognise=stops_early,
    ),
]
