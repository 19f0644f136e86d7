"""Seeded submissions. No two students' answers have the same text, so none can be cached."""

import inspect
import json
import random
from functools import cache
from pathlib import Path

from linreg.catalog import EXERCISES, LESSONS
from linreg.layout import SHIPPED, worked_path

LOOP = """history = []
    for _ in range(iterations):
        theta = theta {} alpha * compute_gradient(X, y, theta)
        history.append(compute_cost(X, y, theta))
    return theta, {}"""
# For each exercise: (right bodies, wrong bodies).
BODIES = {
    "add_intercept": (
        [
            "return np.c_[np.ones(len(features)), features]",
            "return np.column_stack([[1] * len(features), features])",
        ],
        [
            "return np.c_[features, np.ones(len(features))]",
            "return np.vstack([np.ones(len(features)), features.T])",
        ],
    ),
    "predict": (
        ["return X @ theta", "return np.array([sum(row * theta) for row in X])"],
        ["return X * theta", "return np.mean(X * theta, axis=1)"],
    ),
    "compute_cost": (
        [
            "return np.mean((predict(X, theta) - y) ** 2) / 2",
            "return sum((r @ theta - t) ** 2 for r, t in zip(X, y)) / 2 / len(y)",
        ],
        ["return np.mean((X @ theta - y) ** 2)", "return np.sum(np.abs(X @ theta - y) ** 3)"],
    ),
    "compute_gradient": (
        [
            "return X.T @ (predict(X, theta) - y) / len(y)",
            "return np.array([np.mean((X @ theta - y) * column) for column in X.T])",
        ],
        ["return X.T @ (y - X @ theta) / len(y)", "return X @ (X @ theta - y) / len(y)"],
    ),
    "gradient_descent": (
        [LOOP.format("-", "history"), LOOP.format("-", "np.array(history)")],
        [LOOP.format("- 3 *", "history"), LOOP.format("-", "history[-1]")],
    ),
}


def lesson_02_answers(seed: int) -> tuple[dict[str, str], int]:
    """About one answer in five is wrong. Also returns how many are right."""
    chance, answers, points = random.Random(seed), {}, 0
    for name, (right, wrong) in BODIES.items():
        is_right = chance.random() > 0.2
        points += is_right
        header = f"def {name}({', '.join(EXERCISES[name].parameters)}):\n    student = {seed}"
        answers[name] = f"{header}\n    {chance.choice(right if is_right else wrong)}"
    return answers, points


@cache
def worked(lesson: str) -> dict:
    return json.loads(worked_path(SHIPPED, lesson).read_bytes())


def handed_in(lesson: str, answers: dict[str, str]) -> dict:
    """The whole lesson, with its figures stored, and the answers in their cells."""
    cells = []
    for cell in worked(lesson)["cells"]:
        name = next((n for n in answers if f"show_source({n})" in cell["source"]), None)
        cells.append(cell | {"source": answers[name], "outputs": []} if name else cell)
    return worked(lesson) | {"cells": cells}


def lesson_02_submission(seed: int) -> tuple[dict, int]:
    answers, points = lesson_02_answers(seed)
    return handed_in("02_multivariate", answers), points


def whole_course_submission(folder: Path, seed: int) -> None:
    folder.mkdir(parents=True)
    for lesson, exercises in LESSONS.items():
        answers = {
            e.name: inspect.getsource(e.reference).replace('"""\n', f'{seed}"""\n', 1)
            for e in exercises
        }
        (folder / f"{lesson}.ipynb").write_text(json.dumps(handed_in(lesson, answers)))
