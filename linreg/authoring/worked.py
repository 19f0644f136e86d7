"""Keep a worked lesson's .ipynb, and its stored outputs, in step with its .py."""

import os
from pathlib import Path

from nbformat import NotebookNode

from linreg.authoring.notebooks import as_bytes, fingerprint, read_lesson, read_notebook, sources
from linreg.catalog import LESSONS
from linreg.errors import CourseError
from linreg.files import back_up, write_whole
from linreg.layout import PACKAGE, worked_path


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def run_stamp(notebook: NotebookNode) -> str:
    """Changes with the code, what it draws with, or its outputs. Until then, nothing is rerun."""
    tools = [
        *sorted((PACKAGE / "plots").glob("*.py")),
        *sorted((PACKAGE.parent / "solutions").glob("*.py")),
    ]
    cells = [(cell.source, cell.outputs) for cell in code_cells(notebook)]
    return fingerprint(cells, [path.read_text("utf-8") for path in tools])


def with_stored_outputs(lesson: NotebookNode, stored: NotebookNode | None) -> bool:
    """Copy the outputs over, and say whether they are still good."""
    if not stored or len(code_cells(stored)) != len(code_cells(lesson)):
        return False
    for new, old in zip(code_cells(lesson), code_cells(stored), strict=True):
        new.outputs, new.execution_count = old.outputs, old.execution_count
    return run_stamp(lesson) == stored.metadata.get("linreg", {}).get("run")


def execute(notebook: NotebookNode, root: Path, lesson: str) -> None:
    from nbclient import NotebookClient
    from nbclient.exceptions import CellExecutionError

    from linreg.data.datasets import SYNTHETIC_ONLY

    for exercise in LESSONS.get(lesson, []):
        if not exercise.available:
            raise CourseError(
                f"{lesson} must be run: `python course.py --with {exercise.needs} build`."
            )
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    client = NotebookClient(
        notebook,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
    )
    metadata = notebook.metadata.copy()
    try:
        client.execute(cwd=root / "notebooks", env=os.environ | {SYNTHETIC_ONLY: "1"})
    except CellExecutionError as error:
        raise CourseError(f"{lesson} failed to run:\n{error}") from None
    notebook.metadata = metadata
    for cell in code_cells(notebook):
        for output in cell.outputs:
            if "image/png" in output.get("data", {}):  # a slider is stored as its still figure
                output.data = {kind: output.data[kind] for kind in ("image/png", "text/plain")}


def sync_worked(root: Path, lesson: str, write: bool) -> str | None:
    """Bring the .ipynb up to date, if `write`. Return what was out of date, if anything."""
    path = worked_path(root, lesson)
    notebook, stored = read_lesson(root, lesson), read_notebook(path) if path.exists() else None
    outputs_good = with_stored_outputs(notebook, stored)
    if write and not outputs_good:
        execute(notebook, root, lesson)
    notebook.metadata.jupytext = {"formats": "ipynb,py:percent"}
    notebook.metadata.linreg = {"run": run_stamp(notebook), "text": fingerprint(sources(notebook))}
    content = as_bytes(notebook)
    if outputs_good and path.read_bytes() == content:
        return None
    report = f"notebooks/{path.name}"
    if write:
        if stored and fingerprint(sources(stored)) not in (
            stored.metadata.get("linreg", {}).get("text"),
            notebook.metadata.linreg["text"],
        ):
            report += f" (edits made only in the .ipynb are kept in {back_up(root, path)})"
        write_whole(path, content)
        path.with_suffix(".py").touch()  # jupytext wants the script to be the newer one
    return report
