"""Grade the learner's own exercise notebooks."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from linreg.catalog import LESSONS
from linreg.errors import CourseError
from linreg.grading.verdict import Verdict
from linreg.layout import exercise_path
from linreg.saved.cells import read_cells
from linreg.saved.grading import grade_programs
from linreg.saved.program import Program
from linreg.workers.launchers import Launcher, new_launcher


def read_program(path: Path) -> Program:
    try:
        return Program(path.name, read_cells(path.name, path.read_bytes()))
    except FileNotFoundError:
        raise CourseError(f"{path.name} is missing. `linreg reset {path.stem}` makes it.") from None


def exercises_in(path: Path) -> list[str]:
    """Those of the lesson that the file is named after, or else those that it holds."""
    if path.stem in LESSONS:
        return [exercise.name for exercise in LESSONS[path.stem]]
    held = read_program(path).exercises
    return [e.name for lesson in LESSONS.values() for e in lesson if e.name in held]


def grade_notebook(launcher: Launcher, path: Path) -> dict[str, Verdict]:
    return grade_programs(launcher, path.parent.resolve(), [read_program(path)], exercises_in(path))


def progress(
    root: Path, lessons: list[str]
) -> Iterator[tuple[str, dict[str, Verdict] | CourseError]]:
    """Each lesson with its verdicts, or with the reason why its notebook cannot be read."""
    with closing(new_launcher(confined=False)) as launcher:
        for lesson in lessons:
            try:
                yield lesson, grade_notebook(launcher, exercise_path(root, lesson))
            except CourseError as error:
                yield lesson, error
