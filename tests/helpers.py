import inspect
import json
import linecache
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest

from linreg.authoring.blank import blank_exercises
from linreg.authoring.notebooks import read_lesson
from linreg.catalog import EXERCISES, LESSONS
from linreg.notebook.checking import grade

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def shared(name):
    if not (SHARED / name).exists():
        pytest.skip(f"../shared/{name} is not here; it is not part of the repository")
    return SHARED / name


def need(exercise):
    if not exercise.available:
        pytest.skip(f"`python course.py --with {exercise.needs}` adds what it needs")


def solution(name):
    return inspect.getsource(EXERCISES[name].reference)


def solutions_of(lesson):
    return {exercise.name: solution(exercise.name) for exercise in LESSONS[lesson]}


def function(name, body):
    """An answer with the exercise's own parameters."""
    lines = "".join(f"    {line}\n" for line in body.strip("\n").split("\n"))
    return f"def {name}({', '.join(EXERCISES[name].parameters)}):\n{lines}"


def run_cells(*cells):
    """The namespace of a notebook that has run these cells."""
    namespace = {"np": np, "pd": pd}
    for cell in cells:
        filename = f"<cell {hash(cell)}>"
        linecache.cache[filename] = (len(cell), None, cell.splitlines(True), filename)
        exec(compile(cell, filename, "exec"), namespace)
    return namespace


def verdict_on(name, *cells):
    namespace = run_cells(*cells)
    return grade(namespace[name], namespace)


def exercise_notebook(lesson, answers=()):
    notebook = blank_exercises(read_lesson(ROOT, lesson))
    for name, code in dict(answers).items():
        answer_cell(notebook, name).source = code
    return notebook


def answer_cell(notebook, name):
    return next(c for c in notebook.cells if c.metadata.get("linreg", {}).get("answer") == name)


def notebook_of(*cells):
    made = [nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells]
    return nbformat.v4.new_notebook(cells=made)


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(content) if isinstance(content, dict) else content
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def python(*arguments, cwd=None, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=600, **options
    )


def results_in(folder):
    return {row["student"]: row for row in json.loads((folder / "results.json").read_text())}
