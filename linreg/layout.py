"""Where a course's files are."""

from pathlib import Path

from linreg.errors import CourseError

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the lessons and data inside the package; a checkout has them beside it.
SHIPPED = PACKAGE / "_course" if (PACKAGE / "_course").is_dir() else PACKAGE.parent


def nearest_course() -> Path:
    """The course folder around the current one, or else the one that came with this code."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / "notebooks/jupytext.toml").is_file() and (folder / "data").is_dir():
            return folder
    return SHIPPED


def course_root() -> Path:
    """Like `nearest_course`, for commands that write: never the inside of an installed package."""
    root = nearest_course()
    if root.is_relative_to(PACKAGE):
        raise CourseError(
            "This is not a course folder. Go to yours, or make one with `linreg new my-course`."
        )
    return root


def lessons(root: Path) -> list[str]:
    return sorted(path.stem for path in (root / "notebooks").glob("[0-9][0-9]_*.py"))


def find_lesson(text: str, names: list[str]) -> str:
    """Accept 2, 02, multivariate, 02_multivariate or a path to its notebook."""
    wanted = Path(text.strip()).stem.lower()
    for name in names:
        number, _, title = name.partition("_")
        if wanted in (name, title) or (wanted and wanted.zfill(2) == number):
            return name
    raise CourseError(f"There is no lesson {text!r}. The lessons are: {', '.join(names)}.")


def worked_path(root: Path, lesson: str) -> Path:
    return root / "notebooks" / f"{lesson}.ipynb"


def exercise_path(root: Path, lesson: str) -> Path:
    return root / "exercises" / f"{lesson}.ipynb"
