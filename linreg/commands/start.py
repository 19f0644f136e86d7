"""`linreg start`."""

from argparse import Namespace
from pathlib import Path

from linreg.catalog import LESSONS
from linreg.errors import CourseError
from linreg.lab import open_lab
from linreg.layout import course_root, exercise_path
from linreg.saved.own import progress


def first_unfinished(root: Path) -> str:
    for lesson, verdicts in progress(root, list(LESSONS)):
        if isinstance(verdicts, CourseError):
            print(verdicts)
        elif any(verdict.status in ("failed", "not_attempted") for verdict in verdicts.values()):
            return lesson
    return list(LESSONS)[-1]


def run(options: Namespace) -> None:
    root = course_root()
    open_lab(root, exercise_path(root, first_unfinished(root)), options.extra)
