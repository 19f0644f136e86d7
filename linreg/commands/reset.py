"""`linreg reset`."""

from argparse import Namespace

from linreg.authoring.exercises import reset_exercises
from linreg.layout import course_root, find_lesson, lessons


def run(options: Namespace) -> None:
    root = course_root()
    lesson = find_lesson(options.lesson, lessons(root))
    if backup := reset_exercises(root, lesson):
        print(f"Your work is kept in {backup}.")
    print(
        f"exercises/{lesson}.ipynb is blank. If it is open, "
        "choose File > Reload Notebook from Disk."
    )
