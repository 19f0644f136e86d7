"""What students really hand in. Each accident costs only the exercise that it breaks."""

import os
import time

import psutil
import pytest
from helpers import (
    answer_cell,
    exercise_notebook,
    function,
    notebook_of,
    results_in,
    save,
    solutions_of,
)
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from linreg.cli import main
from linreg.workers import launchers

LESSON = "02_multivariate"
RIGHT = solutions_of(LESSON)
COST = "return np.mean((X @ theta - y) ** 2) / 2"
WRONG = function("compute_cost", "return 0.5")
STUB = function("compute_cost", "raise NotImplementedError")
# The body of compute_cost, and whether it still passes.
ACCIDENTS = {
    "endless loop": ("while True:\n    pass", False),
    "endless in C": ("import itertools\nsum(itertools.count())", False),
    "asleep": ("import time\ntime.sleep(999)", False),
    "syntax error": ("return (X @ theta", False),
    "stray break": ("break", False),
    "exit": ("import sys\nsys.exit()", False),
    "hard exit": ("import os\nos._exit(0)", False),
    "crash": ("import ctypes\nctypes.string_at(0)", False),
    "input": ("input('m? ')", False),
    "memory": ("hoard = []\nwhile True:\n    hoard.append(np.ones(10**8))", False),
    "printing": ("import os\nprint('x' * 5_000_000)\nos.write(1, b'x' * 500_000)\n" + COST, True),
    "child": (
        "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', "
        "'import time; time.sleep(987)'])",
        False,
    ),
}
# Cells added before and after the lesson, with compute_cost right all along.
CLUTTER = {
    "magics": ["%matplotlib inline\n!pip install numpy\nfiles = !ls\nnp.sum?"],
    "failing scratch": ["1 / 0", "print(nothing)", "def broken(:", "import not_installed"],
    "hanging scratch": ["while True:\n    pass", "import os; os._exit(1)", "input()"],
    "leftover stub": [STUB],
    "peeked": ["from solutions import compute_cost"],
    "name reused": ["compute_cost = compute_cost(np.eye(2), np.ones(2), np.ones(2))"],
}


def with_cost(code):
    return exercise_notebook(LESSON, RIGHT | {"compute_cost": code})


def rearranged():
    def changed(change):
        notebook = exercise_notebook(LESSON, RIGHT)
        change(notebook.cells, notebook.cells.index(answer_cell(notebook, "compute_cost")))
        return notebook

    right = RIGHT["compute_cost"]
    return {
        "duplicated": (changed(lambda cells, i: cells.insert(i, cells[i])), "passed"),
        "reordered": (changed(lambda cells, i: cells.reverse()), "passed"),
        "deleted": (changed(lambda cells, i: cells.pop(i)), "not_attempted"),
        "imports deleted": (changed(lambda cells, i: cells.pop(1)), "passed"),
        "as markdown": (
            changed(lambda cells, i: cells.__setitem__(i, new_markdown_cell(right))),
            "passed",
        ),
        "as raw": (changed(lambda cells, i: cells.__setitem__(i, new_raw_cell(right))), "passed"),
        "wrong first": (changed(lambda cells, i: cells.insert(i, new_code_cell(WRONG))), "passed"),
        "wrong last": (changed(lambda cells, i: cells.append(new_code_cell(WRONG))), "failed"),
        "timed": (with_cost(f"%%time\n{right}\n%timeit 1\nx = = 2"), "passed"),
        "borrowed": (with_cost("from solutions import compute_cost"), "failed"),
        "constants": (
            with_cost(
                "k = {}\nk['half'] = 0.5\n" + function("compute_cost", COST + " * 2 * k['half']")
            ),
            "passed",
        ),
    }


def statuses(row):
    return {name: result["status"] for name, result in row["exercises"].items()}


def only_cost(status):
    return dict.fromkeys(RIGHT, "passed") | {"compute_cost": status}


def stray_children():
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if "import time; time.sleep(987)" in (process.info["cmdline"] or [])
    ]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("accidents")
    for name, (body, _) in ACCIDENTS.items():
        save(folder / "in" / f"{name}.ipynb", with_cost(function("compute_cost", body)))
    for name, cells in CLUTTER.items():
        notebook = exercise_notebook(LESSON, RIGHT)
        added = notebook_of(*cells).cells
        notebook.cells = [*added, *notebook.cells, *added]
        save(folder / "in" / f"{name}.ipynb", notebook)
    for name, (notebook, _) in rearranged().items():
        save(folder / "in" / f"{name}.ipynb", notebook)
    script = "\n".join((RIGHT | {"compute_cost": function("compute_cost", "return (")}).values())
    save(folder / "in" / "script.py", script.replace("\n", "\r\n").encode("utf-16"))
    assert (
        main(
            ["grade", str(folder / "in"), "--out", str(folder / "out"), "--lessons", "2", "--trust"]
        )
        == 0
    )
    return results_in(folder / "out")


@pytest.mark.parametrize("name", ACCIDENTS)
def test_an_accident_costs_one_exercise(graded, name):
    assert statuses(graded[name]) == only_cost("passed" if ACCIDENTS[name][1] else "failed")
    assert graded[name]["problem"] is None


@pytest.mark.parametrize("name", CLUTTER)
def test_clutter_costs_nothing(graded, name):
    assert statuses(graded[name]) == only_cost("passed")


def test_cells_may_be_moved_copied_and_retyped(graded):
    for name, (_, status) in rearranged().items():
        assert statuses(graded[name]) == only_cost(status), name


def test_a_syntax_error_in_a_script_costs_one_function(graded):
    assert statuses(graded["script"]) == only_cost("failed")
    assert graded["script"]["exercises"]["compute_cost"]["mistake"] == "syntax-error"


def test_without_fork_the_verdicts_are_the_same_and_no_child_is_left(
    grade_class, tmp_path, monkeypatch
):
    monkeypatch.setattr(launchers, "CAN_FORK", False)
    for name in ("crash", "child", "printing"):
        save(
            tmp_path / "in" / f"{name}.ipynb",
            with_cost(function("compute_cost", ACCIDENTS[name][0])),
        )
    for name, row in grade_class(tmp_path / "in", "--lessons", "2").items():
        assert statuses(row) == only_cost("passed" if ACCIDENTS[name][1] else "failed")
    deadline = time.monotonic() + 20  # on a busy machine, a killed process is slow to exit
    while stray_children() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not stray_children() and not psutil.Process(os.getpid()).children()


def test_a_later_lesson_is_no_attempt_at_the_solutions_it_imports(grade_class, tmp_path):
    save(tmp_path / "in/ada.ipynb", exercise_notebook("03_feature_scaling"))
    assert set(statuses(grade_class(tmp_path / "in", "--lessons", "2-3")["ada"]).values()) == {
        "not_attempted"
    }


def test_an_answer_may_plot_and_use_heavy_libraries(grade_class, tmp_path):
    body = "import matplotlib.pyplot as plt, scipy.special\nplt.plot(pd.Series(y))\n" + COST
    save(tmp_path / "in/ada.ipynb", with_cost(function("compute_cost", body)))
    for lesson in ("06_scikit_learn", "07_tensorflow"):
        save(tmp_path / f"in/bob/{lesson}.ipynb", exercise_notebook(lesson, solutions_of(lesson)))
    graded = grade_class(tmp_path / "in", "--lessons", "2,6", "7")
    assert statuses(graded["ada"]).items() >= only_cost("passed").items()
    assert {status for name, status in statuses(graded["bob"]).items() if name not in RIGHT} <= {
        "passed",
        "skipped",
    }
