"""Class grading beside nbgrader, in one run. Needs `--with benchmarks`.

Targets: 50 times nbgrader on 100 submissions of lesson 02, and 100 times on 1,000.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from nbgrader_peer import nbgrader_seconds_each
from submissions import lesson_02_submission, whole_course_submission

from linreg.workers.confinement import why_unavailable

TARGETS = {100: 50, 1000: 100}
WITHOUT_FORK = (
    "import sys, linreg.cli, linreg.workers.launchers as launchers; "
    "launchers.CAN_FORK = False; sys.exit(linreg.cli.main())"
)


def time_grading(folder: Path, *entry: str) -> tuple[float, float, list]:
    """Seconds for the whole command, the grader's peak memory in MB, and its results."""
    with tempfile.TemporaryDirectory() as out:
        began, peak = time.perf_counter(), 0
        command = [sys.executable, *(entry or ("-m", "linreg")), "grade", folder, "--out", out]
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        seconds = time.perf_counter() - began
        return seconds, peak / 1e6, json.loads(Path(out, "results.json").read_text())


def write_class(folder: Path, size: int) -> dict[str, int]:
    """Return the points that each student should get."""
    folder.mkdir()
    points = {}
    for seed in range(size):
        notebook, points[f"s{seed}"] = lesson_02_submission(seed)
        (folder / f"s{seed}.ipynb").write_text(json.dumps(notebook))
    return points


def points_in(results: list) -> dict[str, int]:
    return {row["student"]: sum(e["points"] for e in row["exercises"].values()) for row in results}


def main(scratch: Path) -> bool:
    if reason := why_unavailable():
        sys.exit(f"The target is for grading with confinement, but {reason}.")
    peer = nbgrader_seconds_each(scratch / "nbgrader", students=10)
    print(f"nbgrader: {peer:.2f} s a student")
    met = True
    for size, target in TARGETS.items():
        expected = write_class(scratch / str(size), size)
        seconds, memory, results = time_grading(scratch / str(size))
        assert points_in(results) == expected
        ratio = peer * size / seconds
        met &= ratio >= target
        print(f"{size} students: {seconds:.2f} s, {memory:.0f} MB, {ratio:.0f}x (target {target}x)")

    seconds, _, _ = time_grading(scratch / "100", "-c", WITHOUT_FORK)
    print(f"100 students without fork: {seconds:.2f} s, {peer * 100 / seconds:.0f}x")
    for seed in range(100):
        whole_course_submission(scratch / "course" / f"s{seed}", seed)
    seconds, memory, results = time_grading(scratch / "course")
    assert not any(e["status"] == "failed" for row in results for e in row["exercises"].values())
    print(f"100 whole courses, with outputs: {seconds:.2f} s, {memory:.0f} MB")
    return met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not main(Path(folder)))
