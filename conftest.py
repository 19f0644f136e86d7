"""How nbval runs the worked lessons."""

import os
from pathlib import Path

import pytest

from linreg.catalog import LESSONS
from linreg.data.datasets import SYNTHETIC_ONLY

os.environ[SYNTHETIC_ONLY] = "1"
os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the other cores are busy with tests


def pytest_collectstart(collector):
    # Each HTML output has a plain-text twin that is compared. A figure's HTML holds its pixels.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent == Path(__file__).parent / "notebooks":
            for exercise in LESSONS.get(item.path.stem, []):
                if not exercise.available:
                    reason = f"`python course.py --with {exercise.needs}` adds what it needs"
                    item.add_marker(pytest.mark.skip(reason=reason))
