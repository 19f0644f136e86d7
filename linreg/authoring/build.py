"""Apply a step to every lesson, going on past any that fails."""

from collections.abc import Callable
from pathlib import Path

from linreg.errors import CourseError
from linreg.layout import lessons


def sync_all(root: Path, steps: list[Callable[[Path, str, bool], str | None]], write: bool) -> int:
    """Return how many files were out of date."""
    problems, count = [], 0
    for lesson in lessons(root):
        for step in steps:
            try:
                if report := step(root, lesson, write):
                    count += 1
                    print("Wrote" if write else "Out of date:", report, flush=True)
            except CourseError as error:
                problems.append(str(error))
    if problems:
        raise CourseError("\n".join(problems))
    return count
