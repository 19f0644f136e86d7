"""The same five exercises as an nbgrader assignment, with no lesson text or plots to slow it."""

import inspect
import os
import subprocess
import sys
import time
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from submissions import lesson_02_answers

from linreg.catalog import LESSONS

SETUP = """import numpy as np
import solutions
features, y, theta = np.array([[1.0], [2], [4]]), np.array([1.0, 6, 2]), np.array([1.0, 2])
X, alpha, iterations = solutions.add_intercept(features), 0.1, 12"""
TEST = """results = {name}({arguments}), solutions.{name}({arguments})
for got, expected in zip(*results) if {pair} else [results]:
    np.testing.assert_allclose(got, expected)"""


def graded_cell(source: str, name: str, is_answer: bool) -> nbformat.NotebookNode:
    marks = {"grade_id": name, "schema_version": 3, "task": False, "solution": is_answer}
    marks |= {"grade": not is_answer, "locked": not is_answer} | (
        {} if is_answer else {"points": 1}
    )
    return new_code_cell(source, metadata={"nbgrader": marks})


def nbgrader_seconds_each(course: Path, students: int) -> float:
    """The time for each further student. Its start-up is left out, which favours nbgrader."""
    cells = [new_code_cell(SETUP)]
    for exercise in LESSONS["02_multivariate"]:
        name, arguments = exercise.name, ", ".join(exercise.parameters)
        test = TEST.format(name=name, arguments=arguments, pair=len(exercise.returns) > 1)
        cells += [
            graded_cell(inspect.getsource(exercise.reference), name, True),
            graded_cell(test, f"test_{name}", False),
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    (course / "source/hw").mkdir(parents=True)
    (course / "nbgrader_config.py").write_text('c.CourseDirectory.course_id = "linreg"')
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": kernel}), course / "source/hw/hw.ipynb"
    )

    search_path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    def nbgrader(*words: str) -> float:
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "nbgrader", *words],
            cwd=course,
            env=os.environ | {"PATH": search_path},
            check=True,
            capture_output=True,
        )
        return time.perf_counter() - began

    def hand_in(seed: int) -> None:
        notebook, answers = (
            nbformat.read(course / "release/hw/hw.ipynb", 4),
            lesson_02_answers(seed)[0],
        )
        for cell in notebook.cells:
            cell.source = answers.get(
                cell.metadata.get("nbgrader", {}).get("grade_id"), cell.source
            )
        (course / f"submitted/s{seed}/hw").mkdir(parents=True)
        nbformat.write(notebook, course / f"submitted/s{seed}/hw/hw.ipynb")

    nbgrader("generate_assignment", "hw")
    hand_in(0)
    one = nbgrader("autograde", "hw")
    for seed in range(1, students + 1):
        hand_in(seed)
    return (nbgrader("autograde", "hw", "--force") - one) / students
