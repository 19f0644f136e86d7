"""The lessons as a whole, and each exercise notebook from top to bottom."""

import pytest
from helpers import ROOT, exercise_notebook, need, solutions_of
from nbclient import NotebookClient

from linreg.authoring.notebooks import read_lesson, read_notebook
from linreg.catalog import LESSONS
from linreg.layout import lessons, worked_path


def outputs_of(cells):
    return [output for cell in cells for output in cell.get("outputs", [])]


def texts(cells):
    return [o.get("text") or o.data["text/plain"] for o in outputs_of(cells)]


def figures(names):
    cells = [cell for name in names for cell in read_notebook(worked_path(ROOT, name)).cells]
    return [o for o in outputs_of(cells) if "image/png" in o.get("data", {})]


@pytest.mark.parametrize("lesson", LESSONS)
def test_run_all_is_friendly_when_blank_and_passes_when_filled(lesson, tmp_path):
    notebook = exercise_notebook(lesson)
    blank = list(notebook.cells)
    filled = exercise_notebook(lesson, solutions_of(lesson)).cells
    available = LESSONS[lesson][0].available
    if available:
        for cell in filled:
            cell.id = f"filled-{cell.id}"
        notebook.cells += filled  # in one kernel, as a learner would
    NotebookClient(notebook, store_widget_state=False).execute(cwd=tmp_path)

    assert not [
        o for o in outputs_of(notebook.cells) if o.get("name") == "stderr" or "traceback" in o
    ]
    for exercise in LESSONS[lesson]:
        note = (
            f"○ {exercise.name}: not attempted"
            if exercise.available
            else f"– {exercise.name}: skipped"
        )
        assert any(text.startswith(note) for text in texts(blank))
    need(LESSONS[lesson][0])
    for exercise in LESSONS[lesson]:
        assert any(text.startswith(f"✓ {exercise.name}:") for text in texts(filled))
    assert not any(text.startswith("○") for text in texts(filled))


def test_the_catalog_and_the_lessons_hold_the_same_exercises_in_order():
    assert lessons(ROOT) == list(LESSONS)
    for lesson, exercises in LESSONS.items():
        cells = exercise_notebook(lesson).cells
        stubs = [cell.metadata.linreg["answer"] for cell in cells if "linreg" in cell.metadata]
        assert stubs == [exercise.name for exercise in exercises]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_problem_is_posed_on_the_slide_before_its_answer(lesson):
    starts = [
        c
        for c in read_lesson(ROOT, lesson).cells
        if c.metadata.get("slideshow", {}).get("slide_type") == "slide"
    ]
    for exercise in LESSONS[lesson]:
        at = next(
            i for i, cell in enumerate(starts) if f"show_source({exercise.name})" in cell.source
        )
        assert starts[at - 1].source.startswith(f"## Exercise: `{exercise.name}`")


def test_figures_are_many_small_and_described():
    assert len(figures(list(LESSONS)[1:6])) >= 28 and len(figures(LESSONS)) >= 44
    assert all(len(figure.metadata["image/png"]["alt"]) > 20 for figure in figures(LESSONS))
    assert all(worked_path(ROOT, lesson).stat().st_size < 1e6 for lesson in LESSONS)
