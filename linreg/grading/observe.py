"""Run an answer on its exercise's probes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from numbers import Number

from linreg.grading import inspection
from linreg.grading.calls import call, expected_results, is_right, learners_line
from linreg.grading.exercise import Exercise
from linreg.grading.namespace import helpers, learners_own, tripwire, unattended
from linreg.grading.observation import Observation
from linreg.grading.repairs import repaired_versions
from linreg.grading.watchdog import CPU_SECONDS, Stopped, within_limits


def observe(
    exercise: Exercise, function: object, stand_ins: Sequence[str] = (), repair: bool = False
) -> Observation:
    """With `repair`, look for a small edit that makes the answer right, and record only that."""
    if not callable(function):
        return Observation(ending="missing")
    answer = learners_own(function)
    if inspection.is_empty(answer):
        return Observation(ending="empty")
    home = inspection.home_of(answer)
    with helpers(home, stand_ins), unattended(home) as output:
        seen = find_repair(exercise, answer) if repair else run_probes(exercise, answer, home)
        seen.names = inspection.global_names(answer)
    seen.printed = output.used
    seen.loops = inspection.has_loop(answer)
    seen.parameters = inspection.parameter_names(answer)
    for name in seen.names:
        value = home.get(name)
        if isinstance(value, Number):
            seen.numbers.append(name)
        elif isinstance(value, list) or hasattr(type(value), "shape"):
            seen.tables.append(name)
    return seen


def run_probes(exercise: Exercise, answer: Callable, home: dict) -> Observation:
    seconds = CPU_SECONDS * (2 if exercise.needs else 1)
    with tripwire(exercise.reference) as delegated:
        try:
            results = within_limits(
                lambda: [call(exercise, answer, probe, home) for probe in exercise.probes], seconds
            )
        except Stopped as stop:
            return Observation(ending="stopped", line=learners_line(stop, home))
    return Observation(ending="delegated") if delegated else Observation(results)


def find_repair(exercise: Exercise, answer: Callable) -> Observation:
    cases = list(zip(exercise.probes, expected_results(exercise), strict=True))

    def search() -> Observation:
        for name, line, version in repaired_versions(answer):
            if all(is_right(exercise, call(exercise, version, p), want) for p, want in cases):
                return Observation(repair=name, line=line)
        return Observation()

    with suppress(Stopped):  # an edit can make a loop endless
        return within_limits(search, seconds=0.5)
    return Observation()
