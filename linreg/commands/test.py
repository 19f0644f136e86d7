"""`linreg test`."""

import subprocess
import sys
from argparse import Namespace

from linreg.errors import CourseError
from linreg.layout import course_root


def run(options: Namespace) -> int:
    root = course_root()
    if not (root / "tests").is_dir():
        raise CourseError(
            "The project's tests come with a clone of it. To test your answers, run `linreg grade`."
        )
    command = [sys.executable, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *options.extra]
    return subprocess.call(command, cwd=root)
