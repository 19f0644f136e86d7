"""`linreg build`."""

from argparse import Namespace

from linreg.authoring.build import sync_all
from linreg.authoring.exercises import sync_exercises
from linreg.authoring.worked import sync_worked
from linreg.errors import CourseError
from linreg.layout import course_root


def run(options: Namespace) -> None:
    stale = sync_all(course_root(), [sync_worked, sync_exercises], write=not options.check)
    if stale and options.check:
        raise CourseError("Run `linreg build` to bring these up to date.")
    print("Everything is up to date.")
