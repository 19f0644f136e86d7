"""The outcome of grading one exercise, and its plain-text form."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["passed", "failed", "not_attempted", "skipped"]
MARKS: dict[Status, str] = {"passed": "✓", "failed": "✗", "not_attempted": "○", "skipped": "–"}


@dataclass
class Verdict:
    exercise: str
    status: Status
    headline: str
    points: int = 0
    mistake: str | None = None
    explanation: str = ""
    line: str = ""  # the learner's own
    example: str = ""
    notes: list[str] = field(default_factory=list)
    curves: tuple[list[float], list[float]] | None = None  # cost histories: theirs, expected
    stand_ins: list[str] = field(default_factory=list)  # helpers replaced to reach this verdict
    untidy: bool = False  # right numbers in another type or shape

    @property
    def mark(self) -> str:
        return MARKS[self.status]

    @property
    def message(self) -> str:
        line = self.line and f"Your line: {self.line}"
        details = filter(None, [self.explanation, line, self.example, *self.notes])
        return "\n  ".join([f"{self.mark} {self.exercise}: {self.headline}", *details])
