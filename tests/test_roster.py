"""Folders, zips and bulk downloads: who is a student, and which files are theirs."""

import io
import unicodedata
import zipfile

import pytest
from helpers import function, notebook_of, save, solution

from linreg.classroom import roster, sources

RIGHT, WRONG = solution("predict"), function("predict", "return X")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture(params=["folder", "zip", "zipped folder"])
def hand_in(request, tmp_path, grade_class):
    def grade(files):
        if request.param == "folder":
            for name, content in files.items():
                save(tmp_path / "in" / name, content)
            return grade_class(tmp_path / "in", "--lessons", "2")
        top = "week 1/" if request.param == "zipped folder" else ""
        archive = save(tmp_path / "in.zip", zipped({top + n: c for n, c in files.items()}))
        return grade_class(archive, "--lessons", "2")

    return grade


def points(graded):
    return {
        name: sum(e["points"] for e in row["exercises"].values()) for name, row in graded.items()
    }


def test_answers_are_found_whatever_the_files_are_called(hand_in):
    graded = hand_in(
        {
            unicodedata.normalize("NFD", "Zoë Núñez/my work (2).py"): RIGHT,
            "several/a.py": RIGHT,
            "several/deep/b.py": solution("add_intercept"),
            "several/z-old.py": WRONG,
            "helped/tools.py": "def product(a, b): return a @ b",
            "helped/main.py": "from tools import product\n"
            + function("predict", "return product(X, theta)"),
            "checkpoint/work.py": WRONG,
            "checkpoint/.ipynb_checkpoints/work.py": RIGHT,
            "whole course/exercises/02.py": WRONG,
            "whole course/solutions/multivariate.py": RIGHT,
            "nested.zip": zipped({"work/a.py": RIGHT}),
            "__MACOSX/several/._a.py": "\0",
            ".DS_Store": "\0",
        }
    )
    assert points(graded) == {
        "Zoë Núñez": 1,
        "several": 2,
        "helped": 1,
        "checkpoint": 0,
        "whole course": 0,
        "nested": 1,
    }
    assert not any(row["problem"] for row in graded.values())


def test_platform_downloads(hand_in):
    graded = hand_in(
        {
            "leeann_101_9001_work.py": RIGHT,
            "leeann_101_9002_02_more.py": solution("add_intercept"),
            "leeann_LATE_102_9003_work.py": WRONG,
            "Jo de Wit_7_assignsubmission_file/a.py": RIGHT,
            "Jo de Wit_8_assignsubmission_file_/a.py": WRONG,
            "Li_Na_9_assignsubmission_file_my_work.py": RIGHT,
            "hw_1_2_ada.py": RIGHT,
            "hw_1_2_bob.py": WRONG,
        }
    )
    assert {
        name: (row["id"], row["late"], points(graded)[name]) for name, row in graded.items()
    } == {
        "leeann (101)": ("101", False, 2),
        "leeann (102)": ("102", True, 0),
        "Jo de Wit (7)": ("7", False, 1),
        "Jo de Wit (8)": ("8", False, 0),
        "Li_Na": ("9", False, 1),
        "hw_1_2_ada": (None, False, 1),
        "hw_1_2_bob": (None, False, 0),
    }


def test_an_unreadable_submission_states_its_problem(hand_in):
    files = {
        "cut.ipynb": ('{"cells": [', "damaged"),
        "list.ipynb": ("[1]", "damaged"),
        "empty.ipynb": ("", "is empty"),
        "essay.pdf": ("%PDF", "no .ipynb or .py"),
        "other.py": ("print(1)", "named after an exercise"),
        "bad.zip": ("PK", "not a readable zip"),
        "slip.zip": (zipped({"../a.py": RIGHT}), "outside"),
    }
    graded = hand_in({name: content for name, (content, _) in files.items()})
    for name, (_, problem) in files.items():
        assert problem in graded[name.split(".")[0]]["problem"]


def test_one_file_is_one_student(grade_class, tmp_path):
    assert points(grade_class(save(tmp_path / "ada.ipynb", notebook_of(RIGHT)))) == {"ada": 1}


def test_a_link_to_someone_elses_work_is_not_followed(grade_class, tmp_path):
    work = save(tmp_path / "in/ada.py", RIGHT)
    try:
        (tmp_path / "in/bob.py").symlink_to(work)
    except OSError:
        pytest.skip("this account may not make links")
    graded = grade_class(tmp_path / "in")
    assert points(graded) == {"ada": 1, "bob": 0} and "link" in graded["bob"]["problem"]


@pytest.mark.parametrize("name", ["../evil.py", "/tmp/evil.py", "a\\..\\..\\evil.py", "C:/evil.py"])
def test_a_zip_that_escapes_is_refused(linreg, tmp_path, name):
    status, output = linreg(
        "grade", save(tmp_path / "in.zip", zipped({name: RIGHT})), "--out", tmp_path / "out"
    )
    assert status == 1 and "outside" in output
    assert [path.name for path in tmp_path.iterdir()] == ["in.zip"]


def test_a_zip_that_expands_too_far_is_refused(linreg, tmp_path):
    data = bytearray(zipped({"a.py": "0"}))
    size_field = data.index(b"PK\x01\x02") + 24
    data[size_field : size_field + 4] = (sources.MOST_ZIP_BYTES + 1).to_bytes(4, "little")
    status, output = linreg(
        "grade", save(tmp_path / "in.zip", bytes(data)), "--out", tmp_path / "out"
    )
    assert status == 1 and "limit of 2,000 MB" in output


def test_a_zip_of_one_students_folder_stays_one_student(tmp_path):
    archive = save(
        tmp_path / "in.zip", zipped({"ada/01_univariate.py": "", "ada/02_multivariate.py": ""})
    )
    assert [student.name for student in roster.find_students(archive, tmp_path / "out")] == ["ada"]
