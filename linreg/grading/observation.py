"""Everything that the judge may know about an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from linreg.grading.exercise import Exercise
from linreg.grading.results import Result, short


@dataclass
class Observation:
    results: list[Result] = field(default_factory=list)  # one a probe, unless `ending` is set
    ending: str = ""  # missing, empty, delegated, stopped, syntax, undefined or crashed
    detail: str = ""  # of the ending
    line: str = ""  # where it ended, or where the repair applies
    repair: str = ""  # the name of a small edit that makes the answer right
    printed: bool = False
    loops: bool = False
    parameters: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # all that it reads from its namespace
    tables: list[str] = field(default_factory=list)  # of those, the arrays, lists and frames
    numbers: list[str] = field(default_factory=list)  # and the single numbers

    def to_json(self) -> dict:
        return vars(self) | {"results": [result.to_json() for result in self.results]}

    @classmethod
    def from_json(cls, data: Any) -> "Observation":
        """Rebuild from untrusted data, forcing every field to its type."""
        observation = cls([Result.from_json(result) for result in data["results"][:100]])
        for name in ("ending", "detail", "line", "repair"):
            setattr(observation, name, short(data[name]))
        for name in ("parameters", "names", "tables", "numbers"):
            setattr(observation, name, [short(item) for item in data[name][:200]])
        observation.printed, observation.loops = bool(data["printed"]), bool(data["loops"])
        return observation


class Runner(Protocol):
    """Runs one learner's answers, in this process or another."""

    def __call__(
        self, exercise: Exercise, stand_ins: Sequence[str], repair: bool = False
    ) -> Observation: ...
