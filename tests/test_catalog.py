"""Every declaration is sound: its solution passes, and its mistakes are told apart."""

import pytest
from helpers import need, solution, verdict_on

import solutions
from linreg.authoring.blank import stub
from linreg.catalog import EXERCISES
from linreg.grading.calls import call, expected_results
from linreg.grading.judge import Judge
from linreg.grading.observation import Observation

HEADER = "from collections.abc import Callable, Iterable\nfrom solutions import *"


@pytest.fixture(params=EXERCISES)
def exercise(request):
    need(EXERCISES[request.param])
    return EXERCISES[request.param]


def test_every_solution_is_an_exercise():
    assert sorted(EXERCISES) == sorted(solutions.__all__)


def test_the_solution_passes_with_nothing_to_tidy(exercise):
    assert all(result.arrays and not result.changed for result in expected_results(exercise))
    verdict = verdict_on(exercise.name, HEADER, solution(exercise.name))
    assert (verdict.status, verdict.points, verdict.notes) == ("passed", exercise.points, [])


def test_the_stub_is_not_attempted(exercise):
    verdict = verdict_on(exercise.name, HEADER, stub(exercise.reference))
    assert (verdict.status, verdict.mistake) == ("not_attempted", None)


def test_each_twin_is_caught_and_told_apart(exercise):
    names = [mistake.name for mistake in exercise.mistakes]
    assert len(names) == len(set(names)) > 0
    for mistake in exercise.mistakes:
        for twin in mistake.twins:
            seen = Observation([call(exercise, twin, probe) for probe in exercise.probes])
            verdict = Judge(EXERCISES, lambda *_, seen=seen, **__: seen).verdict(exercise.name)
            assert (verdict.status, verdict.mistake) == ("failed", mistake.name)


def test_the_first_two_inputs_differ_in_every_argument(exercise):
    """The rule for ignored parameters depends on it."""
    first, *others = expected_results(exercise)
    varied = others[len(exercise.inputs) - 1 :]
    assert not any(result.matches(first, exercise.tolerance) for result in varied)
