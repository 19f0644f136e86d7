"""Call a function on a copy of one probe and record the result."""

import copy
import linecache
import traceback
from collections.abc import Callable
from functools import cache

import numpy as np

import solutions
from linreg.grading.chunks import Chunks
from linreg.grading.exercise import Exercise
from linreg.grading.results import Result, short, split


def call(exercise: Exercise, function: Callable, probe: tuple, home: dict | None = None) -> Result:
    """`home` is the learner's namespace: only lines that run in it are quoted."""
    arguments = [
        value.copy() if isinstance(value, np.ndarray) else copy.deepcopy(value) for value in probe
    ]
    parts, error, line = (), "", ""
    try:
        with np.errstate(all="ignore"):
            value = function(*(a.stream() if isinstance(a, Chunks) else a for a in arguments))
            parts = split(value, len(exercise.returns))  # type: ignore[assignment]
    except (Exception, SystemExit) as raised:
        error, line = describe_error(raised), learners_line(raised, home)
    named = zip(exercise.parameters, probe, arguments, strict=True)
    changed = next((name for name, before, after in named if differs(before, after)), "")
    hoarded = any(isinstance(a, Chunks) and a.hoarded for a in arguments)
    return Result(parts, error, line, changed, hoarded)


@cache
def trusted_call(exercise: Exercise, function: Callable, index: int) -> Result:
    """What the reference or a twin gives on one probe. It never changes, so it is kept."""
    return call(exercise, function, exercise.probes[index])


def expected_results(exercise: Exercise) -> list[Result]:
    return [trusted_call(exercise, exercise.reference, i) for i in range(len(exercise.probes))]


def is_right(exercise: Exercise, got: Result, expected: Result) -> bool:
    return not (got.changed or got.hoarded) and got.matches(expected, exercise.tolerance)


def differs(before: object, after: object) -> bool:
    if isinstance(before, np.ndarray) and isinstance(after, np.ndarray):
        layouts = (before.shape, before.dtype), (after.shape, after.dtype)
        return layouts[0] != layouts[1] or before.tobytes() != after.tobytes()
    if isinstance(before, list | tuple) and isinstance(after, list | tuple):
        return len(before) != len(after) or any(map(differs, before, after))
    return isinstance(before, float) and not (isinstance(after, float) and before == after)


def describe_error(error: BaseException) -> str:
    # NumPy's matmul message is mostly a signature that means nothing to a beginner.
    text = str(error).replace(", with gufunc signature (n?,k),(k,m?)->(n?,m?)", "")
    return short(f"{type(error).__name__}: {text}").removesuffix(":")


def learners_line(error: BaseException, home: dict | None) -> str:
    """The innermost line of theirs, short of another exercise, which is graded by itself."""
    line = ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is home and number:
            if line and frame.f_code.co_name in solutions.__all__:
                break
            line = linecache.getline(frame.f_code.co_filename, number)
    return short(line)
