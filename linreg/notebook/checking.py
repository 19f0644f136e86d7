"""`check`: a verdict in the notebook."""

import functools
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from linreg.catalog import EXERCISES
from linreg.grading.calls import trusted_call
from linreg.grading.exercise import Exercise
from linreg.grading.inspection import global_names, home_of
from linreg.grading.judge import Judge
from linreg.grading.namespace import helpers, learners_own
from linreg.grading.observation import Observation
from linreg.grading.observe import observe
from linreg.grading.verdict import Verdict
from linreg.notebook.lookup import exercise_for
from linreg.notebook.output import show
from linreg.verdict_html import verdict_html


def check(function: Callable, exercise: str | None = None) -> None:
    """Grade a function and show the verdict. Give `exercise` if the function is named otherwise."""
    verdict = grade(function, sys._getframe(1).f_globals, exercise)
    if verdict.status in ("failed", "not_attempted"):
        verdict.notes.append(f"`hint({verdict.exercise})` has more.")
    show(verdict.message, {"text/html": verdict_html(verdict)})


def grade(function: Callable, namespace: dict, exercise: str | None = None) -> Verdict:
    target = exercise_for(exercise or function, namespace)
    if isinstance(function, str):
        function = namespace.get(function)
    home = home_of(learners_own(function)) or namespace

    def run(exercise: Exercise, stand_ins: Sequence[str], repair: bool = False) -> Observation:
        answer = function if exercise is target else home.get(exercise.name)
        return observe(exercise, answer, stand_ins, repair)

    verdict = Judge(EXERCISES, run).verdict(target.name)
    if namespace.get(target.name) is function:
        own = learners_own(function)
        # A helper may be tidied later, and this answer was only tried with the helper as written.
        has_helpers = any(name in EXERCISES for name in global_names(own))
        wrap = verdict.status == "passed" and (verdict.untidy or has_helpers)
        namespace[target.name] = as_graded(target, own, verdict.stand_ins) if wrap else own
    return verdict


def as_graded(exercise: Exercise, own: Callable, stand_ins: list[str]) -> Callable:
    """The answer as it ran when it passed, returning the types and shapes that later cells use."""
    models = trusted_call(exercise, exercise.reference, 0).parts

    @functools.wraps(own)
    def tidied(*args: Any, **kwargs: Any) -> Any:
        with helpers(home_of(own), stand_ins):
            result = own(*args, **kwargs)
        values = [result] if len(models) == 1 else result
        if len(models) > 1 and not isinstance(result, tuple | list):
            values = np.asarray(result).squeeze()
        parts = []
        for value, model in zip(values, models, strict=True):
            array, dimensions = np.asarray(value, dtype=float), np.ndim(model.array)  # type: ignore[arg-type]
            if array.ndim != dimensions and dimensions:
                array = array.ravel() if dimensions == 1 else array.reshape(len(array), -1)
            number = int if model.kind == "int" else float
            parts.append(array if dimensions else number(array.item()))
        return parts[0] if len(parts) == 1 else tuple(parts)

    tidied.learners_own = own  # type: ignore[attr-defined]
    return tidied
