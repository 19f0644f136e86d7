"""What the teacher gets, and what happens when grading is repeated, starved or stopped."""

import csv
import signal
import subprocess
import sys
import time

import psutil
import pytest
from helpers import function, results_in, save, solution

RIGHT = solution("predict")


def sheet(out):
    assert (out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def test_the_gradebook_and_pages(grade_class, tmp_path):
    out = tmp_path / "out"
    save(tmp_path / "in/=SUM(1);+2.py", RIGHT)
    save(tmp_path / "in/a&b.py", function("predict", "raise ValueError('<script>x</script>')"))
    save(tmp_path / "in/a b.py", function("predict", "return X * theta"))
    save(tmp_path / "in/lost.ipynb", "{")
    grade_class(tmp_path / "in", "--lessons", "2")
    rows = sheet(out)
    assert {name: row["total"] for name, row in rows.items()} == {
        "'=SUM(1);'+2": "1",
        "a&b": "0",
        "a b": "0",
        "lost": "",
    }
    assert rows["a b"]["possible"] == "5" and rows["a b"]["mistakes"] == "predict: star-for-matmul"
    pages = "".join(page.read_text("utf-8") for page in out.glob("feedback/*.html"))
    assert len(list(out.glob("feedback/*"))) == 4
    assert "<script" not in pages and "&lt;script&gt;" in pages and "a&amp;b" in pages
    overview = (out / "class.html").read_text("utf-8")
    assert "star-for-matmul" in overview and "33% passed" in overview and "lost" in overview


def test_regrading_keeps_what_the_teacher_edited(grade_class, tmp_path):
    out = tmp_path / "out"
    for name in ("ada", "bob", "cy"):
        save(tmp_path / f"in/{name}.py", RIGHT)
    save(out / "class.html", "was here first")
    grade_class(tmp_path / "in")
    save(out / "grades.csv", "my marks")
    save(out / "feedback/bob.html", "my comment")
    for name in ("bob", "cy"):
        (tmp_path / f"in/{name}.py").unlink()
    for _ in range(2):
        grade_class(tmp_path / "in")
    assert list(sheet(out)) == ["ada"]
    assert sorted(path.read_text() for path in out.glob("*.edited-*")) == [
        "my marks",
        "was here first",
    ]
    assert sorted(path.name for path in out.glob("feedback/*")) == ["ada.html", "bob.html"]


def start_grading(tmp_path, body):
    """Return the command's process, once a worker is running the answer."""
    save(tmp_path / "in/ada.py", function("predict", body))
    words = ["-m", "linreg", "grade", tmp_path / "in", "--out", tmp_path / "out", "--trust"]
    command = psutil.Popen([sys.executable, *words], stderr=subprocess.DEVNULL)
    while not any(tmp_path.glob("linreg-*/running")):
        assert command.poll() is None
        time.sleep(0.01)
    return command


posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")


@posix_only
def test_ctrl_c_leaves_no_process_and_no_half_gradebook(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    save(tmp_path / "out/grades.csv", "last week")
    command = start_grading(tmp_path, "open('running', 'w')\nwhile True:\n    pass")
    family = command.children(recursive=True)
    command.send_signal(signal.SIGINT)
    assert command.wait(60) == 130
    assert family and not psutil.wait_procs(family, timeout=5)[1]
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["last week"]
    assert not any(tmp_path.glob("linreg-*"))


@posix_only
def test_a_starved_worker_is_not_timed_out(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    body = (
        "import os\nopen('running', 'w')\nwhile not os.path.exists('go'):\n    pass\nreturn X "
        "@ theta"
    )
    command = start_grading(tmp_path, body)
    worker = command.children(recursive=True)[-1]
    worker.suspend()  # no processor time at all, for longer than any limit
    time.sleep(6.5)
    save(next(tmp_path.glob("linreg-*")) / "go", "")
    worker.resume()
    assert command.wait(60) == 0
    assert results_in(tmp_path / "out")["ada"]["exercises"]["predict"]["status"] == "passed"
