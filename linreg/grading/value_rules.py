"""Causes that show in how an answer's numbers stand to the right ones, on every probe."""

from collections.abc import Callable
from itertools import permutations

import numpy as np

from linreg.grading.case import Case, Diagnosis, Trial

FACTORS: list[tuple[str, str, Callable[[int, int], float]]] = [
    ("factor-m", "m times too large: a division by m is missing", lambda m, n: m),
    ("divided-by-m", "m times too small: it is divided by m once too often", lambda m, n: 1 / m),
    ("factor-m-squared", "m² times too large: you multiply by m, not divide", lambda m, n: m * m),
    ("factor-n", "n times too large, where n counts the columns", lambda m, n: n),
    ("divided-by-n", "n times too small, where n counts the columns", lambda m, n: 1 / n),
    ("n-for-m", "divided by n, the columns, in place of m, the rows", lambda m, n: m / n),
    ("m-for-n", "divided by m, the rows, in place of n, the columns", lambda m, n: n / m),
    ("m-minus-one", "divided by m − 1 in place of m", lambda m, n: m / max(m - 1, 1e-9)),
    ("m-plus-one", "divided by m + 1 in place of m", lambda m, n: m / (m + 1)),
    ("factor-root-m", "√m times too large", lambda m, n: m**0.5),
    ("divided-by-root-m", "√m times too small", lambda m, n: m**-0.5),
]
# Each undoes a slip, or repeats it on the right answer: (got, expected) -> two equal arrays.
SLIPS: list[tuple[str, str, Callable]] = [
    ("transposed", "has its rows and columns swapped", lambda g, e: (g.T, e)),
    ("flattened", "is flattened into one long row", lambda g, e: (g, e.ravel())),
    ("reversed", "is in reverse order", lambda g, e: (np.flip(g), e)),
    ("not-summed", "holds the separate terms, never added up", lambda g, e: (g.sum(), e)),
    ("not-summed", "holds terms never added up down the columns", lambda g, e: (g.sum(0), e)),
    ("not-summed", "holds terms never added up along the rows", lambda g, e: (g.sum(-1), e)),
    ("summed-too-far", "is added up into one number", lambda g, e: (g, e.sum())),
    ("summed-too-far", "is averaged into one number", lambda g, e: (g, e.mean())),
    ("first-only", "holds only the first entry", lambda g, e: (g, e[0] if e.ndim else e)),
    ("last-only", "holds only the last entry", lambda g, e: (g, e[-1] if e.ndim else e)),
    ("first-missing", "lacks its first entry: Python counts from 0", lambda g, e: (g, e[1:])),
    ("last-missing", "lacks its last entry", lambda g, e: (g, e[:-1])),
    ("absolute-value", "has lost its minus signs", lambda g, e: (g, np.abs(e))),
    ("extra-root", "is the square root of the right one", lambda g, e: (g, np.sqrt(e))),
    ("squared", "is the square of the right one", lambda g, e: (g, e**2)),
    ("off-by-one", "is one too large", lambda g, e: (g - 1, e)),
    ("off-by-one", "is one too small", lambda g, e: (g + 1, e)),
    (
        "integer-truncation",
        "has its decimals cut off, as `int` or an array of integers does",
        lambda g, e: (g, np.trunc(e.round(9))),
    ),
    (
        "floor-division",
        "is rounded down, as `//` does. Ordinary division is `/`",
        lambda g, e: (g, np.floor(e.round(9))),
    ),
]


def ratio(case: Case, trial: Trial, part: int) -> float | None:
    """The one number that turns the expected value into the learner's, if there is one."""
    got, expected = trial.pair(part)
    if got.shape != expected.shape or not expected.any():
        return None
    largest = np.abs(expected).argmax()
    with np.errstate(all="ignore"):
        factor = float(got.flat[largest] / expected.flat[largest])
        return (
            factor
            if factor and np.isfinite(factor) and case.close(got / factor, expected)
            else None
        )


def constant_factor(case: Case) -> Diagnosis | None:
    found = {factor_of(case, part) for part in case.wrong_parts}
    cause = found.pop() if len(found) == 1 else None
    return cause and Diagnosis(cause[0], f"{subject(case)} is {cause[1]}.")


def factor_of(case: Case, part: int) -> tuple[str, str] | None:
    trials = [trial for trial in case.trials if np.abs(trial.pair(part)[1]).max() > 1e-9]
    ratios = [ratio(case, trial, part) for trial in trials]
    if None in ratios:
        return None
    for name, text, form in [("", "", lambda m, n: 1), *FACTORS]:
        constants = np.array(ratios) / [form(trial.m, trial.n) for trial in trials]
        if not np.allclose(constants, constants[0], rtol=1e-5, atol=0):
            continue
        constant = float(f"{constants[0]:.5g}")
        if not name and constant == -1:
            return "wrong-sign", "right but for its sign: a subtraction is the wrong way round"
        if not name:
            return (
                "constant-factor",
                f"always {constant:g} times the right one: check your constants",
            )
        size = 1 / constants[0]
        if name == "factor-m" and size > 2.5 and abs(size - round(size)) < 1e-3:
            return "hard-coded-size", f"right only for {size:.0f} rows: take m from the arguments"
        return name, text + ("" if constant == 1 else f" (and off by a factor of {constant:g} too)")
    return None


def simple_slip(case: Case) -> Diagnosis | None:
    for name, text, relate in SLIPS if case.wrong_parts else []:
        if all(holds(case, relate, part) for part in case.wrong_parts):
            return Diagnosis(name, f"{subject(case)} {text}.")
    return None


def holds(case: Case, relate: Callable, part: int) -> bool:
    try:
        return case.always(lambda got, expected: case.close(*relate(got, expected)), part)
    except (IndexError, ValueError):  # the slip makes no sense for this shape
        return False


def rounded(case: Case) -> Diagnosis | None:
    for digits in range(9) if case.wrong_parts else []:

        def is_rounded(got: np.ndarray, expected: np.ndarray, digits: int = digits) -> bool:
            near = got.shape == expected.shape and np.abs(got - expected).max() < 0.51 / 10**digits
            return bool(near and np.array_equal(got, got.round(digits)))

        if all(case.always(is_rounded, part) for part in case.wrong_parts):
            return Diagnosis("rounded", f"{subject(case)} is rounded. Round only when you print.")
    return None


def wrong_returns(case: Case) -> Diagnosis | None:
    """Right values, but too few, too many or out of order."""
    names = case.exercise.returns
    wanted = f"({', '.join(names)})" if len(names) > 1 else "one value"

    def returned_as(mine: int, theirs: int) -> bool:
        return all(
            mine < len(t.got.parts)
            and t.got.parts[mine].matches(t.expected.parts[theirs], case.exercise.tolerance)
            for t in case.trials
        )

    def alone(theirs: int) -> bool:
        # A lone array with as many rows as there are names was split into its rows.
        return all(
            len({a.shape for a in t.got.arrays}) == 1
            and case.close(np.array(t.got.arrays), t.expected.arrays[theirs])
            for t in case.trials
        )

    for theirs in range(len(names)) if len(names) > 1 else []:
        if alone(theirs):
            return Diagnosis("missing-values", f"You return only {names[theirs]}, not {wanted}.")
    count = len(case.trials[0].got.parts)
    if count > len(names) and any(returned_as(i, 0) for i in range(count)):
        return Diagnosis("extra-values", f"You return {count} values, not {wanted}.")
    for order in permutations(range(len(names)), count) if count > 1 else []:
        if all(returned_as(mine, theirs) for mine, theirs in enumerate(order)):
            given = ", ".join(names[i] for i in order)
            mistake = "swapped-values" if count == len(names) else "missing-values"
            return Diagnosis(mistake, f"You return ({given}), not {wanted}.")
    return None


def not_joined(case: Case) -> Diagnosis | None:
    if len(case.exercise.returns) == 1 and all(
        len(t.got.arrays) > 1
        and case.close(np.concatenate([a.ravel() for a in t.got.arrays]), t.expected.arrays[0])
        for t in case.trials
    ):
        return Diagnosis(
            "not-joined", "The values are right, but in separate pieces. `np.append` joins them."
        )
    return None


def not_numbers(case: Case) -> Diagnosis | None:
    kinds = {part.kind for trial in case.trials for part in trial.got.parts}
    if kinds in ({"str"}, {"dict"}, {"generator"}, {"builtin_function_or_method"}, {"method"}):
        return Diagnosis("wrong-type", f"You return a {kinds.pop()}, not the numbers themselves.")
    return None


def subject(case: Case) -> str:
    names = [case.exercise.returns[part] for part in case.wrong_parts]
    return f"Your {names[0]}" if len(names) == 1 else f"Each of {' and '.join(names)}"


RULES = [not_joined, wrong_returns, not_numbers, constant_factor]
# These describe the result alone, so a repair, which points at the line, is tried first.
BROAD_RULES = [simple_slip, rounded]
