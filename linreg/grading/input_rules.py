"""Causes that show in which inputs an answer gets wrong, or fails to notice."""

import re
from collections.abc import Callable

from linreg.grading.case import Case, Diagnosis, Trial


def fails_just_when(case: Case, condition: Callable[[Trial], bool]) -> bool:
    return any(t.right for t in case.trials) and all(t.right != condition(t) for t in case.trials)


def integers_only(case: Case) -> Diagnosis | None:
    if fails_just_when(case, lambda trial: trial.has_integers):
        return Diagnosis(
            "integer-truncation",
            "It fails only on arrays of integers. A copy of such an array, or `zeros_like` of it, "
            "cannot hold decimals. Use `astype(float)`, or build a new array.",
        )
    return None


def one_shape_only(case: Case) -> Diagnosis | None:
    if fails_just_when(case, lambda trial: trial.table.ndim == 1):
        return Diagnosis("only-tables", "It works for a table, but not for a flat (m,) array.")
    if fails_just_when(case, lambda trial: trial.table.ndim == 2):
        return Diagnosis("only-flat", "It works for a flat (m,) array, but not for a table.")
    for n in (1, 2, 3):
        if fails_just_when(case, lambda trial, n=n: trial.n != n):  # type: ignore[misc]
            return Diagnosis(
                "fixed-columns",
                f"It works only for a table of width {n}. Allow for any number of columns.",
            )
    if fails_just_when(case, lambda trial: trial.m > 1):
        return Diagnosis("single-row-only", "It works for one row only. Allow for any number.")
    return None


def hard_coded_size(case: Case) -> Diagnosis | None:
    """Every error speaks of a size that belongs to the lessons' data and to no probe."""
    for size in (97, 47):
        if all(re.search(rf"\b{size}\b", trial.got.error) for trial in case.failures):
            return Diagnosis(
                "hard-coded-size", f"The size {size} is typed in. Take it from the arguments."
            )
    return None


def runs_past_the_end(case: Case) -> Diagnosis | None:
    past = r"index (\d+) is out of bounds for axis \d with size \1\b"
    if all(re.search(past, trial.got.error) for trial in case.trials):
        return Diagnosis(
            "index-past-end",
            "An index runs past the end. Python counts from 0, so the last of m items is m − 1.",
        )
    return None


def broadcast_table(case: Case) -> Diagnosis | None:
    """A flat result has grown into a table with a column for each example."""

    def has_grown(trial: Trial) -> bool:
        got, expected = trial.pair(case.wrong_parts[0])
        # Of other results, a transpose with `*` can give this shape too.
        is_telling = expected.size == trial.m or "history" in case.exercise.returns
        return is_telling and got.shape == (expected.size, trial.m)

    if case.wrong_parts and all(map(has_grown, case.trials[:2])):
        return Diagnosis(
            "broadcast",
            "A column, (k, 1), has met a flat vector, (k,), and the two broadcast into a table. "
            "Keep your vectors flat.",
        )
    return None


def ignored_parameter(case: Case) -> Diagnosis | None:
    exercise, base = case.exercise, case.trials[0]
    varied = zip(exercise.parameters, case.trials[len(exercise.inputs) :], strict=True)
    ignored = [
        name
        for name, trial in varied
        if trial.got.arrays
        and trial.got.matches(base.got, 1e-12)
        and not trial.expected.matches(base.expected, exercise.tolerance)
    ]
    # A result that ignores everything says nothing about any one parameter.
    if len(ignored) in (0, len(exercise.parameters)):
        return None
    names = " or ".join(f"`{name}`" for name in ignored)
    return Diagnosis(
        "ignored-parameter",
        f"Changing {names} makes no difference to your result. Is it unused, overwritten, "
        "or replaced by a fixed number?",
    )


RULES = [
    integers_only,
    one_shape_only,
    hard_coded_size,
    broadcast_table,
    ignored_parameter,
    runs_past_the_end,
]
