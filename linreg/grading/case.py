"""One observed answer beside the expected results: what the rules reason about."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from linreg.grading.calls import expected_results, is_right
from linreg.grading.exercise import Exercise
from linreg.grading.observation import Observation
from linreg.grading.results import Result, close


class Diagnosis(NamedTuple):
    mistake: str
    explanation: str
    line: str = ""


class Trial(NamedTuple):
    probe: tuple
    got: Result
    expected: Result
    right: bool

    @property
    def table(self) -> np.ndarray:
        """The first array among the arguments, which gives the probe its m and n."""
        return next((a for a in self.probe if isinstance(a, np.ndarray)), np.ones(1))

    @property
    def m(self) -> int:
        return len(self.table)

    @property
    def n(self) -> int:
        return self.table.shape[1] if self.table.ndim == 2 else 1

    @property
    def has_integers(self) -> bool:
        return any(isinstance(a, np.ndarray) and a.dtype.kind == "i" for a in self.probe)

    def pair(self, part: int) -> tuple[np.ndarray, np.ndarray]:
        return self.got.arrays[part].squeeze(), self.expected.arrays[part].squeeze()


@dataclass
class Case:
    exercise: Exercise
    seen: Observation
    seek_repair: Callable[[], Observation]

    @cached_property
    def trials(self) -> list[Trial]:
        exercise = self.exercise
        if self.seen.ending or len(self.seen.results) != len(exercise.probes):
            return []
        rows = zip(exercise.probes, self.seen.results, expected_results(exercise), strict=True)
        return [Trial(probe, got, want, is_right(exercise, got, want)) for probe, got, want in rows]

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if not trial.right]

    @property
    def passed(self) -> bool:
        return bool(self.trials) and not self.failures

    @cached_property
    def wrong_parts(self) -> list[int]:
        """Which returned values are wrong; empty unless every call returned numbers for each."""
        count = len(self.exercise.returns)
        if any(len(trial.got.arrays) != count for trial in self.trials):
            return []
        return [part for part in range(count) if not self.always(self.close, part)]

    def close(self, got: np.ndarray, expected: np.ndarray) -> bool:
        return close(got, expected, self.exercise.tolerance)

    def always(self, relation: Callable[[np.ndarray, np.ndarray], bool], part: int) -> bool:
        with np.errstate(all="ignore"):
            return all(relation(*trial.pair(part)) for trial in self.trials)
