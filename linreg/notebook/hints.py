"""Hints, and the reference answer."""

import inspect
import sys
from collections import Counter
from collections.abc import Callable

from linreg.notebook.lookup import exercise_for
from linreg.notebook.output import show
from linreg.verdict_html import note_html

given: Counter[str] = Counter()


def hint(function: Callable | str, solution: bool = False) -> None:
    """Show the next of three hints. With `solution=True`, show the answer."""
    exercise = exercise_for(function, sys._getframe(1).f_globals)
    if solution:
        show_source(exercise.reference)
        return
    index = given[exercise.name] % len(exercise.hints)
    given[exercise.name] += 1
    following = (
        "Run this again for the next one."
        if index + 1 < len(exercise.hints)
        else f"Still stuck? `hint({exercise.name}, solution=True)` shows the answer."
    )
    lines = [f"Hint {index + 1} of {len(exercise.hints)}: {exercise.hints[index]}", following]
    show("\n".join(lines), {"text/html": note_html(*lines)})


def show_source(function: Callable) -> None:
    """Show a function's code, highlighted."""
    source = inspect.getsource(function)
    show(source, {"text/markdown": f"```python\n{source}```"})
