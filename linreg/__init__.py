"""The course's tools. A notebook needs only the names listed here."""

from importlib import import_module
from typing import Any

# Loaded on first use, so that `import linreg` and `linreg --help` cost nothing.
_HOMES = {
    "check": "linreg.notebook.checking",
    "hint": "linreg.notebook.hints",
    "show_source": "linreg.notebook.hints",
    "setup_notebook": "linreg.notebook.setup",
    "quiet_tensorflow": "linreg.quiet",
    "load_food_trucks": "linreg.data.datasets",
    "load_houses": "linreg.data.datasets",
    "data_folder": "linreg.data.datasets",
    "load_table": "linreg.data.tables",
    "features_and_target": "linreg.data.columns",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'linreg' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
