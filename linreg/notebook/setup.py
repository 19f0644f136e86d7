"""A lesson's first cell: the look of its figures, and patience with unfinished exercises."""

import symtable
import traceback
from contextlib import suppress
from types import TracebackType
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from IPython import get_ipython

from linreg.catalog import EXERCISES
from linreg.notebook.output import show
from linreg.plots.style import use_style
from linreg.verdict_html import note_html


class Waiting:
    """Turns the errors that a blank exercise causes into notes, so that Run All goes on."""

    def __init__(self) -> None:
        self.blocked: dict[str, str] = {}  # a name that was never set -> the note that says why
        self.note = ""

    def on_error(
        self, shell: Any, kind: type, error: Exception, trace: TracebackType, tb_offset: Any = None
    ) -> None:
        self.note = self.explain(error, trace)
        if self.note:
            plt.close("all")
            show(self.note, {"text/html": note_html(self.note)})
        else:
            shell.showtraceback((kind, error, trace), tb_offset=tb_offset)

    def explain(self, error: Exception, trace: TracebackType) -> str:
        if isinstance(error, NameError):
            return self.blocked.get(error.name or "", "")
        if isinstance(error, ModuleNotFoundError) and error.name in ("tensorflow", "keras"):
            return "○ This cell needs TensorFlow. `python course.py --with tensorflow` adds it."
        raised_in = traceback.extract_tb(trace)[-1].name
        if isinstance(error, NotImplementedError) and raised_in in EXERCISES:
            return f"○ This cell needs `{raised_in}`, which is not attempted yet."
        return ""

    def after_cell(self, result: Any) -> None:
        if self.note:
            result.error_in_exec = None
            with suppress(SyntaxError):  # a cell with magics
                for symbol in symtable.symtable(result.info.raw_cell, "cell", "exec").get_symbols():
                    if symbol.is_assigned() or symbol.is_imported():
                        self.blocked[symbol.get_name()] = self.note
        self.note = ""


waiting = Waiting()


def setup_notebook() -> None:
    use_style()
    np.set_printoptions(precision=4, suppress=True, legacy="1.25")  # 2.5, not np.float64(2.5)
    if shell := get_ipython():
        shell.set_custom_exc(
            (NotImplementedError, NameError, ModuleNotFoundError),
            lambda *arguments, **options: waiting.on_error(*arguments, **options),
        )
        shell.events.register("post_run_cell", waiting.after_cell)
