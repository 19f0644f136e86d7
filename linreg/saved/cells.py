"""The code in a notebook or a script."""

import json
from typing import NamedTuple

from linreg.errors import CourseError
from linreg.files import decode

MOST_FILE_BYTES = 100_000_000
MOST_CODE_CHARACTERS = 1_000_000


class Cell(NamedTuple):
    source: str
    is_code: bool = True


def read_cells(name: str, data: bytes) -> list[Cell]:
    if not data.strip():
        raise CourseError(f"{name} is empty.")
    try:
        cells = notebook_cells(data) if is_notebook(name, data) else [Cell(decode(data))]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        cause = (
            f"line {error.lineno}: {error.msg}" if isinstance(error, json.JSONDecodeError) else ""
        )
        raise CourseError(
            f"{name} is damaged, or is not what its name says{cause and f' ({cause})'}."
        ) from error
    if sum(len(cell.source) for cell in cells if cell.is_code) > MOST_CODE_CHARACTERS:
        raise CourseError(f"{name} has more than {MOST_CODE_CHARACTERS:,} characters of code.")
    return cells


def is_notebook(name: str, data: bytes) -> bool:
    # Browsers and editors rename notebooks to .json, .txt or .py.
    return ".ipynb" in name.lower() or (data[:1] == b"{" and b'"cells"' in data[:200])


def notebook_cells(data: bytes) -> list[Cell]:
    cells = json.loads(data)["cells"]
    return [Cell("".join(cell.get("source", "")), cell["cell_type"] == "code") for cell in cells]
