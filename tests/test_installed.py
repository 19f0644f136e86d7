"""Installing outside the checkout, and updating. These work from the last commit."""

import os
import shutil
import subprocess
import sys
import urllib.request

import pytest
from browsing import running_lab
from helpers import ROOT, answer_cell, python, save, solution

from linreg.authoring.notebooks import read_notebook

EXERCISE, OLD, NEW = "exercises/02_multivariate.ipynb", "Keep that in mind.", "Remember that."
pytestmark = pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists()), reason="this is not a git clone"
)


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def git(*words, cwd):
    return run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", *words, cwd=cwd)


@pytest.fixture
def upstream(tmp_path):
    git("clone", ROOT, "upstream", cwd=tmp_path)
    git("checkout", "-B", "release", cwd=tmp_path / "upstream")
    for path in tmp_path.glob("upstream/exercises/*.ipynb"):  # a learner may have committed work
        path.unlink()
    assert python("-P", "-m", "linreg", "build", cwd=tmp_path / "upstream").returncode == 0
    git("commit", "--allow-empty", "-am", "Blank the exercises", cwd=tmp_path / "upstream")
    return tmp_path / "upstream"


def release_a_change(upstream):
    script = upstream / "notebooks/02_multivariate.py"
    save(script, script.read_text("utf-8").replace(OLD, NEW))
    run(sys.executable, "-P", "-m", "linreg", "build", cwd=upstream)
    git("commit", "-am", "Reword a lesson", cwd=upstream)


def work_in(course):
    notebook = read_notebook(course / EXERCISE)
    answer_cell(notebook, "predict").source = solution("predict")
    notebook.cells.append({"cell_type": "markdown", "id": "a", "metadata": {}, "source": "Mine"})
    save(course / EXERCISE, notebook)


def assert_updated_and_kept(course):
    text = "\n".join(cell.source for cell in read_notebook(course / EXERCISE).cells)
    assert NEW in text and OLD not in text
    assert solution("predict") in text and text.endswith("Mine")
    assert OLD in next(course.glob("backups/exercises/*")).read_text("utf-8")


def test_a_clone_updates_as_the_docs_say(upstream, tmp_path):
    git("clone", upstream, "mine", cwd=tmp_path)
    mine = tmp_path / "mine"
    work_in(mine)
    release_a_change(upstream)
    git("commit", "-am", "My work", cwd=mine)
    git("pull", "--no-rebase", "--no-edit", "-X", "ours", cwd=mine)
    run(sys.executable, "-P", "-m", "linreg", "build", cwd=mine)
    assert_updated_and_kept(mine)


@pytest.mark.skipif(
    not os.environ.get("LINREG_INSTALL_TESTS"),
    reason="it downloads packages, so it runs only if LINREG_INSTALL_TESTS is set",
)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_course_works_and_upgrades(source, upstream, tmp_path):
    uv, course = [sys.executable, "-m", "uv"], tmp_path / "my course"
    there = tmp_path / ("env/Scripts/python.exe" if os.name == "nt" else "env/bin/python")

    def install():
        package = f"linreg-course @ git+{upstream.as_uri()}"
        if source == "wheel":
            run(*uv, "build", "--wheel", upstream, cwd=tmp_path)
            package = next(upstream.glob("dist/*.whl"))
        again = "--reinstall-package=linreg-course"
        run(*uv, "pip", "install", "--python", there, again, package, cwd=tmp_path)
        run(there, "-m", "linreg", "new", course, cwd=tmp_path)

    run(*uv, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    install()
    work_in(course)
    assert "1 passed" in run(there, "-m", "pytest", "exercises", "-k", "predict and 02", cwd=course)
    assert "1 of 5 points" in run(there, "-m", "linreg", "grade", "--lessons", "2", cwd=course)
    handed_in = save(tmp_path / "class/ada.ipynb", (course / EXERCISE).read_bytes()).parent
    assert "Mean: 1.0" in run(there, "-m", "linreg", "grade", handed_in, "--trust", cwd=course)
    run(there, "-m", "linreg", "export", "--out", "site", cwd=course)
    assert len(list(course.glob("site/*.html"))) == 21
    for words, sign in [(["start"], b"JupyterLab"), (["present", "2"], b"deck:start")]:
        with running_lab(course, *words, python=there) as address:
            assert sign in urllib.request.urlopen(address).read()
    release_a_change(upstream)
    install()
    assert_updated_and_kept(course)
