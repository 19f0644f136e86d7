"""Turn a worked lesson into a blank exercise notebook."""

import ast
import inspect
import re
from collections.abc import Callable

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from linreg.authoring.notebooks import fingerprint, name_cells, sources
from linreg.catalog import EXERCISES
from linreg.errors import CourseError

ANSWER_CELL = re.compile(r"from solutions import (\w+)\s+show_source\(\1\)")
LINREG_IMPORT = re.compile(r"^from linreg import ([\w, ]*show_source[\w, ]*)$", re.MULTILINE)


def with_learners_tools(line: re.Match) -> str:
    names = {*line[1].split(", "), "check", "hint"} - {"show_source"}
    return f"from linreg import {', '.join(sorted(names))}"


def stub(function: Callable) -> str:
    source = inspect.getsource(function)
    docstring = ast.parse(source).body[0].body[0]  # type: ignore[attr-defined]
    return "\n".join([*source.split("\n")[: docstring.end_lineno], "    raise NotImplementedError"])


def blank_exercises(lesson: NotebookNode) -> NotebookNode:
    cells = []
    for cell in lesson.cells:
        if cell.cell_type == "code" and (found := ANSWER_CELL.fullmatch(cell.source.strip())):
            if found[1] not in EXERCISES:
                raise CourseError(f"{found[1]} is shown as an answer, but is not in the catalog.")
            cell.source = stub(EXERCISES[found[1]].reference)
            cell.metadata.linreg = {"answer": found[1]}
            cells += [cell, new_code_cell(f"check({found[1]})")]
        else:
            cell.source = LINREG_IMPORT.sub(with_learners_tools, cell.source)
            cells.append(cell)
    name_cells(cells)
    lesson.cells = cells
    lesson.metadata.linreg = {"edition": fingerprint(sources(lesson), [c.metadata for c in cells])}
    return lesson
