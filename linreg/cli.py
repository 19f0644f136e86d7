"""The `linreg` command. Each subcommand's code is imported only when it is run."""

import argparse
import io
import signal
import sys
from importlib import import_module
from pathlib import Path

from linreg.errors import CourseError


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="linreg", description="A Jupyter course on linear regression. The default is `start`."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    lesson = "a number or a name, such as 2 or 02_multivariate"
    passed_on = "Other options, such as --no-browser or --port=8890, go to JupyterLab."
    command("start", "open JupyterLab at the first unfinished exercise notebook").epilog = passed_on
    command("test", "run the project's tests").epilog = "Other arguments go to pytest."

    grade = command("grade", "grade your own exercises, or a class")
    grade.add_argument("path", nargs="?", type=Path, help="a folder or zip of submissions")
    grade.add_argument(
        "--out", type=Path, metavar="DIR", help="for the gradebook (default: grades)"
    )
    grade.add_argument(
        "--lessons", nargs="+", metavar="LESSON", help="only these, as in 1 2 or 1-5"
    )
    grade.add_argument("--trust", action="store_true", help="go on where code cannot be confined")

    build = command("build", "bring pairs, outputs and exercises up to date")
    build.add_argument("--check", action="store_true", help="only report what is out of date")
    reset = command("reset", "restore a blank exercise notebook, keeping a backup")
    reset.add_argument("lesson", help=lesson)
    new = command("new", "make a course folder, or update one and keep its answers")
    new.add_argument("folder", type=Path)
    present = command("present", "open a lesson as live slides")
    present.add_argument("lesson", help=lesson)
    present.epilog = passed_on
    export = command("export", "write slides and handouts that work offline")
    export.add_argument("--out", type=Path, required=True, metavar="DIR")

    data = command("data", "say which data is in use, or bring in the original files")
    source = data.add_mutually_exclusive_group()
    source.add_argument(
        "paths", nargs="*", default=[], type=Path, help="ex1data1.txt, ex1data2.txt or their folder"
    )
    source.add_argument("--download", action="store_true", help="fetch them from GitHub")
    return parser


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["start", *words]
    parser = make_parser()
    options, extra = parser.parse_known_args(words)
    if extra and options.command not in ("start", "present", "test"):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    options.extra = extra
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a redirected Windows console has no ✓
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    try:
        return import_module(f"linreg.commands.{options.command}").run(options) or 0
    except (CourseError, OSError) as error:
        print(f"linreg: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nlinreg: stopped.", file=sys.stderr)
        return 130
