"""The shared collection of model-labelled answers, through all three ways of grading."""

import json
import re

import pytest
from helpers import notebook_of, python, save, shared, verdict_on

# Each answer's true cause, where our name for it is not the end of its id. Model-labelled.
CAUSES = """
    intercept-only-2d-input=only-tables intercept-only-1d-input=only-flat
    intercept-not-transposed-back=transposed intercept-result-discarded=nothing-added
    predict-elementwise=star-for-matmul cost-no-square=not-squared cost-caret-power=caret-for-power
    cost-broadcast-m-by-m=broadcast cost-star-on-arrays=star-for-matmul cost-m-is-x-size=size-for-m
    cost-m-is-shape-tuple=shape-for-size cost-two-parameters-only=one-feature-only
    cost-square-on-y-only=square-misplaced cost-return-inside-loop=first-example-only
    cost-global-m=notebook-variable cost-global-data=notebook-variable
    gradient-sign-flipped=wrong-sign gradient-elementwise=star-with-errors
    gradient-broadcast-m-by-m=broadcast gradient-accumulates-outside-loop=last-example-only
    gradient-integer-accumulator=integer-truncation descent-mutates-theta=changes-argument
    descent-same-step-for-all=step-missing-feature-factor
    descent-divides-by-m-twice=step-averaged-twice descent-alpha-hard-coded=ignored-parameter
    descent-first-slot-left-zero=first-slot-empty descent-history-outside-loop=last-cost-only
    descent-returns-theta-only=missing-values descent-cost-not-list=last-cost-only
    descent-return-inside-loop=return-in-loop descent-resets-theta=start-ignored
    descent-counter-never-advances=endless-loop normalize-no-axis=missing-axis
    normalize-std-no-axis=deviation-missing-axis normalize-sample-std=sample-deviation
    normalize-mutates-input=changes-argument normalize-two-columns-only=fixed-columns
    normalize-returns-scaled-only=missing-values normalize-no-return=missing-return
    normalize-stats-swapped=swapped-values raw-mutates-input=changes-argument
    normal-star-everywhere=star-for-matmul normal-reshapes-callers-y=changes-argument
    r2-pandas-variance=sample-variance r2-broadcast-m-by-m=broadcast
"""


@pytest.fixture(scope="module")
def answers():
    answers = json.loads(shared("answers.json").read_text("utf-8"))
    return {a["id"]: (a, verdict_on(a["exercise"], a["code"])) for a in answers}


def test_every_verdict_is_right_and_every_cause_is_named(answers):
    causes = dict(pair.split("=") for pair in CAUSES.split())
    for name, (answer, verdict) in answers.items():
        cause = causes.get(name, name.partition("-")[2])
        expected = ("passed", None) if answer["verdict"] == "right" else ("failed", cause)
        assert (verdict.status, verdict.mistake) == expected, name


def test_the_three_graders_agree(answers, course, grade_class, tmp_path):
    for name, (answer, _) in answers.items():
        notebook = notebook_of("import numpy as np\nimport pandas as pd", answer["code"])
        save(tmp_path / "class" / f"{name}.ipynb", notebook)
        save(course / "exercises" / "many" / f"{name}.ipynb", notebook)
    graded = grade_class(tmp_path / "class")
    output = python("-m", "pytest", "-v", "--tb=no", "exercises/many", cwd=course).stdout
    tested = dict(re.findall(r"([\w-]+\.ipynb::\w+) (PASSED|FAILED)", output))
    for name, (answer, verdict) in answers.items():
        row = graded[name]["exercises"][answer["exercise"]]
        assert (row["status"], row["mistake"]) == (verdict.status, verdict.mistake), name
        assert tested[f"{name}.ipynb::{answer['exercise']}"].lower() == verdict.status, name
