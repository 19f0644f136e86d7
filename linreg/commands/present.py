"""`linreg present`."""

from argparse import Namespace

from linreg.lab import open_lab
from linreg.layout import course_root, find_lesson, lessons, worked_path


def run(options: Namespace) -> None:
    root = course_root()
    lesson = find_lesson(options.lesson, lessons(root))
    open_lab(root, worked_path(root, lesson), options.extra, as_slides=True)
