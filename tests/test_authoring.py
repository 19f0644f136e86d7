"""build, reset and new: repeatable, and never at the cost of a learner's work."""

import nbformat
import pytest
from helpers import ROOT, answer_cell, save, solution
from nbformat.v4 import new_code_cell, new_markdown_cell

from linreg.authoring.notebooks import read_notebook
from linreg.commands import new

EXERCISE, SCRIPT = "exercises/02_multivariate.ipynb", "notebooks/02_multivariate.py"
OLD, NEW = "Keep that in mind.", "Remember that."


@pytest.fixture
def course(course):
    for path in course.glob("*/0[!02]_*"):  # two lessons are enough, and quicker
        path.unlink()
    return course


def snapshot(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def work_in(course):
    notebook = read_notebook(course / EXERCISE)
    answer_cell(notebook, "predict").source = solution("predict")
    answer_cell(notebook, "compute_cost").source = "def compute_cost(X, y, theta):\n    half done"
    next(cell for cell in notebook.cells if OLD in cell.source).source += " My remark."
    notebook.cells.insert(0, new_markdown_cell("My name"))
    notebook.cells.insert(9, new_code_cell("scratch = 1"))
    notebook.cells.remove(answer_cell(notebook, "add_intercept"))
    notebook.cells.insert(3, new_code_cell(solution("add_intercept")))
    save(course / EXERCISE, notebook)
    return notebook


def assert_updated_and_kept(course):
    notebook = read_notebook(course / EXERCISE)
    nbformat.validate(notebook)
    sources = [cell.source for cell in notebook.cells]
    assert sources[0] == "My name" and sources.count("scratch = 1") == 1
    text = "\n".join(sources)
    for kept in (NEW, "My remark.", "half done", solution("predict"), solution("add_intercept")):
        assert text.count(kept) == 1
    assert text.count("def add_intercept") == text.count("def predict") == 1
    assert len(list((course / "backups/exercises").iterdir())) == 1


def test_build_changes_nothing_when_up_to_date(course, linreg):
    work_in(course)
    before = snapshot(course)
    assert linreg("build", "--check")[0] == linreg("build")[0] == 0
    assert snapshot(course) == before


def test_building_from_the_script_alone_is_repeatable(course, linreg):
    for path in course.glob("*/02_*"):
        path.unlink()
    builds = []
    for _ in range(2):
        for path in course.glob("*/00_*.ipynb"):
            path.unlink()
        assert linreg("build")[0] == 0
        builds.append(snapshot(course))
    assert builds[0] == builds[1]


def test_check_reports_drift_and_build_keeps_the_learners_work(course, linreg):
    work_in(course)
    edit(course / SCRIPT, OLD, NEW)
    before = snapshot(course)
    status, output = linreg("build", "--check")
    assert status == 1 and "notebooks/02" in output and EXERCISE in output
    assert snapshot(course) == before
    assert linreg("build")[0] == linreg("build", "--check")[0] == 0
    assert_updated_and_kept(course)


def test_an_altered_output_is_drift(course, linreg):
    edit(course / "notebooks/02_multivariate.ipynb", "4.4834", "4.4835")
    assert linreg("build", "--check")[0] == 1


def test_an_edit_made_only_in_a_worked_notebook_is_backed_up(course, linreg):
    edit(course / "notebooks/02_multivariate.ipynb", OLD, NEW)
    assert linreg("build")[0] == 0
    assert NEW in next((course / "backups/notebooks").iterdir()).read_text("utf-8")


def test_work_survives_an_editor_that_drops_ids_and_metadata(course, linreg):
    notebook = work_in(course)
    for cell in notebook.cells:
        del cell["id"]
        cell.metadata = {}
    notebook.metadata, notebook.nbformat_minor = {}, 0
    save(course / EXERCISE, notebook)
    edit(course / SCRIPT, OLD, NEW)
    assert linreg("build")[0] == 0
    assert_updated_and_kept(course)


def test_new_brings_in_an_upgrade(course, linreg, tmp_path, monkeypatch):
    work_in(course)
    upgraded = tmp_path / "upgraded"
    save(upgraded / SCRIPT, (ROOT / SCRIPT).read_text("utf-8").replace(OLD, NEW))
    monkeypatch.setattr(new, "SHIPPED", upgraded)
    assert linreg("new", course)[0] == 0
    assert_updated_and_kept(course)


def test_a_damaged_notebook_is_named_and_left_alone(course, linreg):
    save(course / EXERCISE, '{"cells": [ my half-saved work')
    status, output = linreg("build")
    assert status == 1 and "02_multivariate.ipynb is not a readable notebook" in output
    assert "half-saved" in (course / EXERCISE).read_text()


def test_reset_keeps_every_backup(course, linreg):
    blank = (course / EXERCISE).read_bytes()
    for name, work in [("2", "first"), ("multivariate", "second")]:
        save(course / EXERCISE, work)
        assert linreg("reset", name)[0] == 0
    assert (course / EXERCISE).read_bytes() == blank
    assert {p.read_text() for p in (course / "backups/exercises").iterdir()} == {"first", "second"}
    assert "There is no lesson '12'" in linreg("reset", "12")[1]


def test_jupyterlab_would_save_each_script_unchanged():
    import jupytext
    from jupytext.config import load_jupytext_config

    for script in (ROOT / "notebooks").glob("*.py"):
        config, text = load_jupytext_config(str(script)), script.read_text("utf-8")
        notebook = jupytext.reads(text, "py:percent", config=config)
        assert jupytext.writes(notebook, "py:percent", config=config) == text
