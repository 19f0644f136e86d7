"""Lesson 08."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

import solutions
from linreg.catalog.inputs import BY_HAND, PROBLEMS, numbers, problem
from linreg.grading.chunks import Chunks, WatchedChunks
from linreg.grading.exercise import Exercise, Mistake
from linreg.grading.results import Result, close
from solutions import add_intercept, add_up_sums, fit_in_one_pass, minibatch_epoch

BATCHES = [(0.1, 2), (0.25, 1), (0.05, 10), (0.002, 2), (0.2, 3), (0.1, 3), (0.01, 4)]


def cut(X: np.ndarray, y: np.ndarray, *starts: int) -> tuple[Chunks]:
    return (Chunks(zip(np.split(X, starts), np.split(y, starts), strict=True)),)


STREAMS = [
    *(cut(X, y, 2) for X, y, _ in BY_HAND),
    cut(*problem(9, 3, whole=True)[:2], 4),
    cut(*problem(8, 4)[:2]),
    cut(*problem(23, 5)[:2], 8, 16),
    (WatchedChunks(*cut(*problem(640, 3)[:2], *range(40, 640, 40))),),
]
OFFSET = cut(
    add_intercept(numbers(20, 2) + [1e8, 0]), numbers(20) + 3 * numbers(20, 2)[:, 0], 7, 14
)


def full_size_divisor(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, size: int, divisor: int
) -> np.ndarray:
    for start in range(0, len(y), size):
        rows, targets = X[start : start + size], y[start : start + size]
        theta = theta - alpha * rows.T @ (rows @ theta - targets) / divisor
    return theta


def whole_batches(
    X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, size: int
) -> np.ndarray:
    end = len(y) // size * size
    return minibatch_epoch(X[:end], y[:end], theta, alpha, size)


def unshifted(chunks: Iterable) -> np.ndarray:
    return np.linalg.solve(*add_up_sums(chunks))


def shift_not_undone(chunks: Iterable) -> np.ndarray:
    pairs = list(chunks)
    shift = np.append(0, pairs[0][0][:, 1:].mean(axis=0))
    return unshifted((X - shift, y) for X, y in pairs)


def shift_per_chunk(chunks: Iterable, undo_with: int) -> np.ndarray:
    pairs = list(chunks)
    shifts = [np.append(0, X[:, 1:].mean(axis=0)) for X, _ in pairs]
    theta = unshifted((X - shift, y) for (X, y), shift in zip(pairs, shifts, strict=True))
    theta[0] -= shifts[undo_with] @ theta
    return theta


def wrong_on_offset_only(results: Sequence[Result]) -> bool:
    return all(
        len(result.arrays) == 1 and close(result.arrays[0], fit_in_one_pass(*stream), 1e-6)
        for result, stream in zip(results, STREAMS, strict=False)
    )


EXERCISES = [
    Exercise(
        minibatch_epoch,
        inputs=[(*arguments, *run) for arguments, run in zip(PROBLEMS, BATCHES, strict=True)],
        loops=True,
        hints=(
            "`range(0, len(y), batch_size)` gives the first row of each batch.",
            "Slice X and y alike. A slice that runs past the end just comes out short.",
            "For each batch, θ ← θ − α∇J, with `compute_gradient` on that batch alone.",
        ),
        mistakes=[
            Mistake(
                "drops-last-batch",
                "The short batch at the end is left out, so its rows are never used.",
                whole_batches,
            ),
            Mistake(
                "divides-by-batch-size",
                "The short last batch is divided by `batch_size`. Divide by the rows that it has.",
                lambda X, y, theta, alpha, size: full_size_divisor(X, y, theta, alpha, size, size),
            ),
            Mistake(
                "divides-by-m",
                "Each batch is divided by the size of the whole data. Average over the batch.",
                lambda X, y, theta, alpha, size: full_size_divisor(
                    X, y, theta, alpha, size, len(y)
                ),
            ),
            Mistake(
                "y-not-sliced",
                "X is cut into batches but y is not. Slice them alike.",
                lambda X, y, theta, alpha, size: (
                    theta - alpha * solutions.compute_gradient(X[:size], y, theta)
                ),
            ),
            Mistake(
                "whole-data-each-step",
                "Every step uses all the rows. Pass only the batch to the gradient.",
                lambda X, y, theta, alpha, size: solutions.gradient_descent(
                    X, y, theta, alpha, -(-len(y) // size)
                )[0],
            ),
            Mistake(
                "return-in-loop",
                "Only the first batch is used. Is `return` indented into the loop?",
                lambda X, y, t, alpha, size: minibatch_epoch(X[:size], y[:size], t, alpha, size),
            ),
        ],
    ),
    Exercise(
        add_up_sums,
        inputs=STREAMS,
        returns=("XᵀX", "Xᵀy"),
        loops=True,
        hints=(
            "Keep two running totals, and loop with `for X, y in chunks`.",
            "A total can start as plain 0: adding an array to it gives an array.",
            "XᵀX of all the rows is the sum of each chunk's XᵀX. The same goes for Xᵀy.",
        ),
        mistakes=[
            Mistake(
                "last-chunk-only",
                "Each chunk replaces the totals. It should be added to them.",
                lambda chunks: add_up_sums(list(chunks)[-1:]),
            ),
            Mistake(
                "first-chunk-only",
                "Only the first chunk counts. Is `return` indented into the loop?",
                lambda chunks: add_up_sums([next(chunks)]),
            ),
            Mistake(
                "second-pass",
                "You go through `chunks` twice, and the second time it is empty. Use one loop.",
                lambda chunks: (add_up_sums(chunks)[0], 0),
            ),
        ],
    ),
    Exercise(
        fit_in_one_pass,
        inputs=[*STREAMS, OFFSET],
        tolerance=1e-5,
        loops=True,
        hints=(
            "Take the shift from the first chunk: its column means, with 0 for the ones.",
            "Subtract that same shift from every chunk, add up the sums, and solve.",
            "The slopes are then right as they are. The intercept becomes θ₀ − shift · θ.",
        ),
        mistakes=[
            Mistake(
                "no-shift",
                "It is right until a column has a huge offset. Then the squares drown that "
                "column's spread. Subtract a shift before you multiply.",
                unshifted,
                recognise=wrong_on_offset_only,
            ),
            Mistake(
                "shift-not-undone",
                "The slopes are right, but the intercept is still that of the shifted columns.",
                shift_not_undone,
            ),
            Mistake(
                "ones-shifted",
                "The ones are shifted too, which turns them into zeros. Their shift must be 0.",
                lambda chunks: unshifted((X - np.eye(X.shape[1])[0], y) for X, y in chunks),
            ),
            Mistake(
                "shift-per-chunk",
                "Each chunk is shifted by its own means. Every chunk needs the same shift.",
                partial(shift_per_chunk, undo_with=0),
                partial(shift_per_chunk, undo_with=-1),
            ),
            Mistake(
                "first-chunk-only",
                "Only the first chunk is fitted. Is `return` indented into the loop?",
                lambda chunks: fit_in_one_pass([next(chunks)]),
            ),
        ],
    ),
]
