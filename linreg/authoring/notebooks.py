"""Read and write notebooks, the same to the byte every time."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from linreg.errors import CourseError


def fingerprint(*things: object) -> str:
    return hashlib.sha256(json.dumps(things, sort_keys=True).encode()).hexdigest()[:12]


def sources(notebook: NotebookNode) -> list[tuple[str, str]]:
    return [(cell.cell_type, cell.source) for cell in notebook.cells]


def name_cells(cells: list[NotebookNode]) -> None:
    """End each id with a hash of the cell as issued. An edited cell no longer fits its id."""
    copies: Counter[str] = Counter()
    for cell in cells:
        copies[cell.source] += 1
        role = cell.metadata.get("linreg", {}).get("answer") or copies[cell.source]
        cell.id = f"{role}-{fingerprint(cell.source)}"


def is_as_issued(cell: NotebookNode) -> bool:
    return cell.get("id", "").endswith(f"-{fingerprint(cell.source)}")


def read_lesson(root: Path, lesson: str) -> NotebookNode:
    import jupytext

    text = (root / "notebooks" / f"{lesson}.py").read_text("utf-8-sig")
    notebook = jupytext.reads(text, "py:percent")
    notebook.nbformat_minor = 5
    notebook.metadata = nbformat.from_dict(
        {
            "kernelspec": {
                "display_name": "Python 3 (ipykernel)",
                "language": "python",
                "name": "python3",
            },
            "language_info": {"name": "python", "pygments_lexer": "ipython3"},
        }
    )
    for cell in notebook.cells:
        cell.metadata = nbformat.from_dict(
            {k: v for k, v in cell.metadata.items() if k in ("slideshow", "tags")}
        )
    name_cells(notebook.cells)
    return notebook


def read_notebook(path: Path) -> NotebookNode:
    try:
        notebook = nbformat.v4.to_notebook_json(json.loads(path.read_bytes()))
        sources(notebook)
    except (ValueError, AttributeError, TypeError, KeyError) as error:
        raise CourseError(f"{path} is not a readable notebook, so it was left as it is.") from error
    return notebook


def as_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.v4.writes_json(notebook) + "\n").encode()
