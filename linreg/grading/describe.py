"""Put one failing call into words."""

import numpy as np

from linreg.grading.case import Case, Trial
from linreg.grading.chunks import WatchedChunks
from linreg.grading.results import Part, Result, error_signature
from linreg.grading.value_rules import ratio

MOST_SHOWN = 12
RATIO_WORDS = {2: "exactly twice", 0.5: "exactly half", -1: "exactly minus"}
SHAPE_ADVICE = {
    "product": "In `A @ B`, the last size of A must equal the first size of B.",
    "broadcast": "`+`, `-`, `*` and `/` work entry by entry, so the two shapes must fit.",
    "join": "Arrays joined side by side need the same number of rows and of dimensions.",
}


def show(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"<shape {value.shape}>" if value.size > MOST_SHOWN else show(value.tolist())
    if isinstance(value, WatchedChunks):
        return f"<{len(value)} chunks>"
    if isinstance(value, list):
        return f"[{', '.join(map(show, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(show, value))})"
    return f"{round(value, 12) + 0:.7g}" if isinstance(value, float) else str(value)


def show_part(part: Part) -> str:
    if part.array is None:
        return "None" if part.kind == "NoneType" else f"<{part.kind}>"
    return show(part.array)


def show_result(result: Result) -> str:
    shown = ", ".join(map(show_part, result.parts))
    return shown if len(result.parts) == 1 else f"({shown})"


def first_difference(trial: Trial, case: Case) -> str:
    """For results too long to print whole."""
    for part, name in enumerate(case.exercise.returns if case.wrong_parts else ()):
        got, expected = trial.pair(part)
        if got.shape == expected.shape and got.size > MOST_SHOWN and not case.close(got, expected):
            at = np.unravel_index(np.argmax(~np.isclose(got, expected, 1e-7, 0)), got.shape)
            entry = f"{name}[{', '.join(map(str, at))}]"
            return f"; {entry} is {show(got[at])}, expected {show(expected[at])}"
    return ""


def example(case: Case, trial: Trial) -> str:
    exercise = case.exercise
    arguments = ", ".join(
        f"{name}={show(value)}"
        for name, value in zip(exercise.parameters, trial.probe, strict=True)
    )
    call = f"{exercise.name}({arguments})" + (" on integer arrays" if trial.has_integers else "")
    if trial.got.changed:
        return f"{call} left {trial.got.changed} changed"
    if trial.got.hoarded:
        return f"{call} still held their rows at the end"
    if trial.got.error:
        return f"{call} should give {show_result(trial.expected)}"
    outcome = f"gave {show_result(trial.got)}, expected {show_result(trial.expected)}"
    return f"{call} {outcome}{first_difference(trial, case)}"


def symptom(case: Case, trial: Trial) -> str:
    got, names = trial.got, case.exercise.returns
    if got.changed:
        return f"it changes its argument `{got.changed}`."
    if got.hoarded:
        return "its memory grows with every chunk."
    if got.error:
        return f"it raised {got.error.rstrip('.')}."
    if len(got.arrays) != len(names):
        values = f"({', '.join(names)})" if names[1:] else "one result"
        if len(got.parts) != len(names):
            return f"it returns {len(got.parts)} value{'s' * (len(got.parts) > 1)}, not {values}."
        kind = next(part for part in got.parts if part.array is None)
        return f"it returns {show_part(kind)} where numbers are expected."
    part = next(i for i in range(len(names)) if not case.close(*trial.pair(i)))
    mine, wanted = got.arrays[part], trial.expected.arrays[part]
    if mine.squeeze().shape != wanted.squeeze().shape:
        shapes = [f"shape {a.shape}" if a.ndim else "a single number" for a in (mine, wanted)]
        return f"your {names[part]} {'has' if mine.ndim else 'is'} {shapes[0]}, not {shapes[1]}."
    if part in case.wrong_parts:
        factors = {round(ratio(case, t, part) or 0, 5) for t in case.trials[:3]}
        if len(factors) == 1 and (words := RATIO_WORDS.get(factors.pop())):
            return f"your {names[part]} is {words} the expected one."
    return f"your {names[part]} is not the expected one."


def shape_advice(trial: Trial) -> str:
    return SHAPE_ADVICE.get(error_signature(trial.got.error)[0], "")
