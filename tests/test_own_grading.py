"""`linreg grade` with no path, and `pytest exercises`."""

from helpers import exercise_notebook, function, python, save, solutions_of

from linreg.catalog import EXERCISES, LESSONS


def test_blank_stubs_fail_and_right_answers_pass(course):
    needy = sum(not exercise.available for exercise in EXERCISES.values())
    output = python("-m", "pytest", "-q", "--tb=no", "exercises", cwd=course).stdout
    assert f"{len(EXERCISES) - needy} failed" in output and "passed" not in output
    for lesson in LESSONS:
        save(course / f"exercises/{lesson}.ipynb", exercise_notebook(lesson, solutions_of(lesson)))
    output = python("-m", "pytest", "-q", "exercises", cwd=course).stdout
    assert f"{len(EXERCISES) - needy} passed" in output and "failed" not in output, output


def test_progress_says_what_to_do_next(course, linreg):
    answers = solutions_of("00_numpy") | {
        "column_means": function("column_means", "return table.mean()")
    }
    save(course / "exercises/00_numpy.ipynb", exercise_notebook("00_numpy", answers))
    (course / "exercises/09_real_data.ipynb").unlink()
    status, output = linreg("grade")
    assert status == 0
    assert "✓ ✗ ✓ ✓    3 of 4" in output and "With no `axis`" in output
    assert "Next: column_means, in exercises/00_numpy.ipynb" in output
    assert "`linreg reset 09_real_data` makes it" in output
    assert "3 of 4 points" in linreg("grade", "exercises/00_numpy.ipynb")[1]


def test_an_answer_may_use_the_learners_own_module(course, linreg):
    save(course / "exercises/mine.py", "def product(a, b):\n    return a @ b\n")
    answer = "import mine\n" + function("predict", "return mine.product(X, theta)")
    save(
        course / "exercises/02_multivariate.ipynb",
        exercise_notebook("02_multivariate", {"predict": answer}),
    )
    assert "1 of 5 points" in linreg("grade", "--lessons", "2")[1]


def test_a_missing_library_skips_its_exercises(course, linreg, monkeypatch):
    monkeypatch.setattr(EXERCISES["tape_gradient"], "needs", "not_installed")
    output = linreg("grade", "--lessons", "7")[1]
    assert "skipped: it needs not_installed" in output
