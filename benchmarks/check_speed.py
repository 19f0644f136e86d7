"""`check` on each right answer. Target: under 50 ms, the first time too."""

import inspect
import io
import statistics
import sys
import time
from contextlib import redirect_stdout

from linreg import check
from linreg.catalog import EXERCISES

HEADER = """import numpy as np, sklearn.linear_model
from collections.abc import Callable, Iterable
from solutions import *
"""


def main() -> bool:
    times = {}
    for name, exercise in EXERCISES.items():
        if not exercise.needs:
            namespace: dict = {}
            exec(HEADER + inspect.getsource(exercise.reference), namespace)
            with redirect_stdout(io.StringIO()) as output:
                began = time.perf_counter()
                check(namespace[name])
                times[name] = 1000 * (time.perf_counter() - began)
            assert output.getvalue().startswith("✓")
    slowest = max(times, key=times.__getitem__)
    print(f"median {statistics.median(times.values()):.1f} ms; {slowest} {times[slowest]:.1f} ms")
    return times[slowest] < 50


if __name__ == "__main__":
    sys.exit(not main())
