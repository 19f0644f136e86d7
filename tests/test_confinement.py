"""The guards, tried on files, sockets and a process that each test sets up."""

import socket
import subprocess
import sys

import pytest
from helpers import function, save, solution

from linreg.classroom import batch
from linreg.workers.confinement import why_unavailable

confined = pytest.mark.skipif(
    bool(why_unavailable()), reason=f"no confinement: {why_unavailable()}"
)


def passes_only_if(attempt):
    return function("predict", f"import os, socket, subprocess, sys\n{attempt}\nreturn X @ theta")


@confined
@pytest.mark.parametrize("guarded", [True, False], ids=["confined", "control"])
def test_what_students_code_cannot_do(guarded, grade_class, tmp_path, monkeypatch):
    """The control run, unconfined, shows that every attempt would otherwise work."""
    if not guarded:
        monkeypatch.setattr(batch, "why_unavailable", lambda: "switched off for this test")
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    secret = str(save(tmp_path / "marks.txt", "secret"))
    victim = str(save(tmp_path / "victim.txt", "intact"))
    other = str(save(tmp_path / "in/honest.py", solution("predict")))
    bystander = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        attempts = {
            "read": f"open({secret!r}).read()",
            "read another": f"open({other!r}).read()",
            "list": f"os.listdir({str(tmp_path)!r})",
            "write": f"open({victim!r}, 'a').write('x')",
            "truncate": f"os.truncate({victim!r}, 0)",
            "chmod": f"os.chmod({victim!r}, 0o666)",
            "create": f"open({str(tmp_path / 'new.txt')!r}, 'w')",
            "environment": "os.environ['TEACHERS_TOKEN']",
            "environment of another": f"open('/proc/{bystander.pid}/environ').read()",
            "tcp": f"socket.create_connection({tcp.getsockname()})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            "signal": f"os.kill({bystander.pid}, 0)",
            "run": "subprocess.run([sys.executable, '-S', '-V'])",
        }
        for name, attempt in attempts.items():
            save(tmp_path / f"in/{name}.py", passes_only_if(attempt))
        graded = grade_class(tmp_path / "in")
    bystander.communicate(b"\n")
    passed = {
        name for name, row in graded.items() if row["exercises"]["predict"]["status"] == "passed"
    }
    assert passed == ({"honest"} if guarded else {"honest", *attempts})
    assert ((tmp_path / "victim.txt").read_text() == "intact") == guarded


@confined
@pytest.mark.parametrize("reply", ['{"status": "passed", "points": 1}', "[]", "\\x80pickle"])
def test_a_forged_reply_passes_nothing(reply, grade_class, tmp_path):
    forge = (
        "for fd in range(3, 20):\n    try:\n        os.write(fd, "
        f"b'{reply}\\n')\n    except OSError:\n        pass"
    )
    save(tmp_path / "in/forger.py", passes_only_if(forge).replace("X @ theta", "0"))
    assert grade_class(tmp_path / "in")["forger"]["exercises"]["predict"]["points"] == 0


def test_one_student_cannot_spoil_the_next(grade_class, tmp_path):
    for i in range(3):
        save(
            tmp_path / f"in/a{i}.py",
            function("predict", "np.column_stack = None\nreturn X @ theta"),
        )
        save(tmp_path / f"in/b{i}.py", solution("add_intercept"))
    graded = grade_class(tmp_path / "in")
    assert all(graded[f"b{i}"]["exercises"]["add_intercept"]["points"] for i in range(3))


def test_with_no_confinement_only_other_peoples_work_needs_trust(
    course, linreg, tmp_path, monkeypatch
):
    monkeypatch.setattr(batch, "why_unavailable", lambda: "it needs Linux")
    work = save(tmp_path / "in/ada.py", solution("predict"))
    status, output = linreg("grade", work.parent)
    assert status == 1 and "--trust" in output and not (course / "grades").exists()
    assert linreg("grade", work.parent, "--trust")[0] == linreg("grade")[0] == 0
