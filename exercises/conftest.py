"""Makes `pytest exercises` grade the notebooks in this folder."""

from linreg.saved.pytest_plugin import pytest_collect_file  # noqa: F401
