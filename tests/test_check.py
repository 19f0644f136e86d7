"""The learner's loop: check and hint."""

import numpy as np
import pytest
from helpers import function, run_cells, solution, verdict_on

import solutions
from linreg import check, hint
from linreg.errors import CourseError
from linreg.grading import observe
from linreg.notebook.checking import grade
from linreg.verdict_html import verdict_html

DOUBLED_COST = function("compute_cost", "return np.mean((X @ theta - y) ** 2)")
LESSON = [
    solution(name) for name in ("predict", "compute_cost", "compute_gradient", "gradient_descent")
]
X, y = np.array([[1.0, 1], [1, 2], [1, 4]]), np.array([1.0, 3, 2])


def test_a_message_names_the_cause_and_shows_a_small_input(capsys):
    check(run_cells(DOUBLED_COST)["compute_cost"])
    assert capsys.readouterr().out.splitlines() == [
        "✗ compute_cost: your result is exactly twice the expected one.",
        "  You divide by m; the cost divides by 2m, so that the 2 cancels in the gradient.",
        "  compute_cost(X=[[1, 1], [1, 2], [1, 4]], y=[1, 6, 2], theta=[1, 2]) gave 18, expected 9",
        "  `hint(compute_cost)` has more.",
    ]


def test_an_exception_shows_the_learners_line_as_text():
    verdict = verdict_on("predict", function("predict", "a = 1\nraise KeyError('<b>')"))
    assert verdict.line == "raise KeyError('<b>')"
    assert "linreg" not in verdict.message and "'<b>'" not in verdict_html(verdict)


@pytest.mark.parametrize(
    "helper", [DOUBLED_COST, function("compute_cost", "raise NotImplementedError")]
)
def test_one_mistake_costs_once_and_later_cells_work(helper):
    namespace = run_cells(*LESSON, helper)
    verdict = grade(namespace["gradient_descent"], namespace)
    assert verdict.status == "passed" and "check(compute_cost)" in verdict.message
    history = namespace["gradient_descent"](X, y, np.zeros(2), 0.1, 3)[1]
    assert history == pytest.approx(solutions.gradient_descent(X, y, np.zeros(2), 0.1, 3)[1])
    assert grade(namespace["compute_cost"], namespace).status != "passed"


def test_a_second_mistake_is_still_named_as_its_own():
    uphill = solution("gradient_descent").replace("theta - alpha", "theta + alpha")
    verdict = verdict_on("gradient_descent", *LESSON, DOUBLED_COST, uphill)
    assert verdict.mistake == "uphill"
    assert "<polyline" in verdict_html(verdict)


def test_a_helper_from_the_solutions_is_not_blamed():
    unscaled = function("predict_from_raw", "return predict(add_intercept(features), theta)")
    verdict = verdict_on("predict_from_raw", "from solutions import *", unscaled)
    assert (verdict.mistake, verdict.notes) == ("not-scaled", [])


@pytest.mark.filterwarnings("ignore:the matrix subclass")
def test_odd_shapes_pass_and_then_work_in_later_cells():
    namespace = run_cells(
        *LESSON,
        function("predict", "return np.matrix(X) * np.matrix(theta).T"),
        function("compute_cost", "e = predict(X, theta) - y[:, None]\nreturn e.T * e / 2 / len(y)"),
    )
    for _ in range(2):  # checking again must not change a verdict
        for name in ("predict", "compute_cost", "compute_gradient", "gradient_descent"):
            assert grade(namespace[name], namespace).status == "passed", name
    assert namespace["predict"](X, np.ones(2)).tolist() == [2, 3, 5]
    assert f"{namespace['compute_cost'](X, y, np.ones(2)):.3f}" == "1.667"
    assert namespace["gradient_descent"](X, y, np.zeros(2), 0.1, 3)[0].shape == (2,)


@pytest.mark.parametrize(
    "code",
    [
        "from solutions import predict",
        "from solutions import predict as p\n" + function("predict", "return p(X, theta)"),
        function("predict", "import solutions\nsolutions.predict(X, theta)\nreturn X @ theta"),
    ],
)
def test_calling_the_solution_does_not_pass(code):
    assert verdict_on("predict", code).mistake == "calls-solution"
    assert solutions.predict(X, np.ones(2)).tolist() == [2, 3, 5]


@pytest.mark.parametrize("body", ["pass", "...", '"""Later."""'])
def test_an_empty_body_is_not_attempted(body):
    assert verdict_on("predict", function("predict", body)).status == "not_attempted"


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n    print('x')",
        "while True:\n    try:\n        X @ theta\n    except:\n        pass",
    ],
)
def test_an_endless_loop_is_stopped(body, monkeypatch):
    monkeypatch.setattr(observe, "CPU_SECONDS", 0.2)
    assert verdict_on("predict", function("predict", body)).mistake == "endless-loop"
    assert verdict_on("predict", solution("predict")).status == "passed"


def test_a_lambda_is_found_by_its_name():
    assert verdict_on("predict", "predict = lambda X, theta: X @ theta").status == "passed"


def test_the_wrong_thing_to_check_gets_advice():
    with pytest.raises(CourseError, match="no brackets"):
        check(3.0)
    with pytest.raises(CourseError, match="No exercise is called len"):
        check(len)


def test_hints_come_one_at_a_time_and_the_solution_only_on_request(capsys):
    for _ in range(4):
        hint("rmse")
    output = capsys.readouterr().out
    assert [line[:6] for line in output.splitlines()[::2]] == [
        "Hint 1",
        "Hint 2",
        "Hint 3",
        "Hint 1",
    ]
    assert "def rmse" not in output
    hint("rmse", solution=True)
    assert capsys.readouterr().out.strip() == solution("rmse").strip()
