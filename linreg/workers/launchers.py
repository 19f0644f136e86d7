"""Two ways to start a worker: forked from a nursery on Linux, or as a new Python elsewhere."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil

from linreg.errors import CourseError
from linreg.grading.watchdog import IMPORT_SECONDS
from linreg.ticker import Ticker
from linreg.workers.worker import POLL, Worker

CAN_FORK = sys.platform == "linux"  # macOS's system libraries do not survive a fork
# Slow to import and safe to: the nursery loads these for the first answer that wants them.
PRELOADED = {
    *("pandas", "seaborn", "tensorflow", "matplotlib", "matplotlib.pyplot", "IPython.display"),
    *("scipy", "scipy.linalg", "scipy.stats", "scipy.optimize"),
    *("sklearn", "sklearn.linear_model", "sklearn.metrics", "sklearn.preprocessing"),
    *("sklearn.model_selection", "sklearn.pipeline"),
}
SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "TF_NUM_INTRAOP_THREADS": "1",
    "TF_NUM_INTEROP_THREADS": "1",
    "MPLBACKEND": "agg",
    "PYTHONUTF8": "1",
}


def start_python(
    module: str, *arguments: object, confined: bool, **options: object
) -> subprocess.Popen:
    # Python may need these to start at all; nothing else of the teacher's reaches a student.
    kept = ("LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH") if confined else os.environ
    return subprocess.Popen(  # type: ignore[call-overload]
        [sys.executable, "-P", "-m", f"linreg.workers.{module}", *map(str, arguments)],
        env={name: os.environ[name] for name in kept if name in os.environ} | SETTINGS,
        start_new_session=True,
        **options,
    )


class Launcher:
    """Runs one worker at a time. `close` may be called from another thread, to cancel."""

    confined = False

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.ticker = Ticker(POLL)
        self.closed = False
        self.pid = 0
        self.loaded: set[str] = set()  # the slow modules that the current worker was started for

    def start(self, folder: Path, modules: set[str]) -> Worker:
        with self.lock:
            if self.closed:
                raise CourseError("Grading was cancelled.")
            process = start_python(
                "serve", folder, confined=False, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
            self.pid, self.loaded = process.pid, modules & PRELOADED

        def release() -> None:
            self.kill(process.pid)
            process.wait()

        assert process.stdin and process.stdout
        seconds = IMPORT_SECONDS if modules & PRELOADED else 2
        return Worker(process.pid, process.stdin, process.stdout, release, self.ticker, seconds)

    def has_loaded(self, modules: set[str]) -> bool:
        return modules & PRELOADED <= self.loaded

    def kill(self, pid: int) -> None:
        with self.lock:
            if not pid or pid != self.pid:
                return
            self.pid = 0
            with suppress(psutil.Error):
                # A confined worker can have no children, and looking for them is slow.
                family = [] if self.confined else psutil.Process(pid).children(recursive=True)
                for member in [*(child.pid for child in family), pid]:
                    with suppress(OSError):
                        os.kill(member, getattr(signal, "SIGKILL", signal.SIGTERM))
            if hasattr(os, "killpg"):
                with suppress(OSError):
                    os.killpg(pid, signal.SIGKILL)

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.kill(self.pid)


class ForkingLauncher(Launcher):
    def __init__(self, confined: bool) -> None:
        super().__init__()
        self.confined = confined
        self.nursery: subprocess.Popen | None = None
        self.control, self.far_end = socket.socketpair(type=socket.SOCK_SEQPACKET)

    def start_nursery(self) -> None:
        with self.lock:
            if not self.nursery and not self.closed:
                descriptor, mode = self.far_end.fileno(), "confined" if self.confined else "free"
                self.nursery = start_python(
                    "nursery", descriptor, mode, confined=self.confined, pass_fds=[descriptor]
                )
                self.far_end.close()

    def start(self, folder: Path, modules: set[str]) -> Worker:
        self.start_nursery()
        new = sorted(modules & PRELOADED - self.loaded)
        self.loaded.update(new)
        mine, theirs = socket.socketpair()
        with mine, theirs:
            try:
                request = json.dumps({"folder": str(folder), "modules": new}).encode()
                socket.send_fds(self.control, [request], [theirs.fileno()])
                theirs.close()
                pid = self.pid = int(self.control.recv(32))
                requests, replies = mine.makefile("wb"), mine.makefile("rb")
                if replies.readline() != b"ready\n":
                    raise OSError("it could not be set up")
            except (OSError, ValueError) as error:
                raise CourseError(f"A grading process did not start: {error}") from error
        return Worker(pid, requests, replies, lambda: self.kill(pid), self.ticker)

    def close(self) -> None:
        super().close()
        with self.lock:
            self.control.shutdown(socket.SHUT_RDWR)  # the nursery ends its worker, then itself
            if self.nursery:
                try:
                    self.nursery.wait(1)
                except subprocess.TimeoutExpired:  # it is in the middle of a long import
                    self.nursery.kill()
                    self.nursery.wait()
            self.far_end.close()


def new_launcher(confined: bool) -> Launcher:
    return ForkingLauncher(confined) if CAN_FORK else Launcher()
