"""Keep the notebooks in exercises/ up to date, without losing any work in them."""

from pathlib import Path

from linreg.authoring.blank import blank_exercises
from linreg.authoring.merge import merge
from linreg.authoring.notebooks import as_bytes, is_as_issued, read_lesson, read_notebook
from linreg.files import back_up, write_whole
from linreg.layout import exercise_path


def sync_exercises(root: Path, lesson: str, write: bool) -> str | None:
    """Bring in the current edition, if `write`. Return what was out of date, if anything."""
    path, notebook = exercise_path(root, lesson), blank_exercises(read_lesson(root, lesson))
    report = f"exercises/{path.name}"
    if path.exists():
        old = read_notebook(path)
        if old.metadata.get("linreg") == notebook.metadata.linreg:
            return None
        if write and not all(is_as_issued(cell) and not cell.get("outputs") for cell in old.cells):
            report += f" (your work is carried over; the old file is {back_up(root, path)})"
            notebook = merge(old, notebook)
    if write:
        write_whole(path, as_bytes(notebook))
    return report


def reset_exercises(root: Path, lesson: str) -> Path | None:
    """Write the blank notebook. Return the backup of the one that it replaces."""
    path, blank = exercise_path(root, lesson), as_bytes(blank_exercises(read_lesson(root, lesson)))
    backup = back_up(root, path) if path.exists() else None
    write_whole(path, blank)
    return backup
