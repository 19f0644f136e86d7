"""The grader's handle on one worker: ask it, watch it, end it."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import IO

import psutil

from linreg.grading.observation import Observation
from linreg.grading.watchdog import CPU_SECONDS, MEMORY_BYTES
from linreg.ticker import Ticker

POLL = 0.1
MOST_REPLY_BYTES = 8 << 20
ASLEEP_SECONDS = 5.0
LAST_RESORT_SECONDS = 180.0


class Vigil:
    """Watches one request from outside, for what the worker cannot stop by itself.

    Time spent waiting for a processor is not counted, so a busy machine fails nobody.
    """

    def __init__(self, worker: "Worker", seconds: float) -> None:
        self.worker, self.seconds = worker, seconds + worker.import_seconds
        self.elapsed = self.asleep = 0.0
        self.baseline: tuple[float, int] | None = None
        self.killed_for: Observation | None = None

    def tick(self) -> None:
        with suppress(psutil.Error):
            self.killed_for = self.killed_for or self.trouble(psutil.Process(self.worker.pid))
        if self.killed_for:
            self.worker.release()

    def trouble(self, process: psutil.Process) -> Observation | None:
        status = process.status()
        if status == psutil.STATUS_ZOMBIE:  # a stray child may be holding its pipe open
            return Observation(ending="crashed")
        used, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
        self.baseline = self.baseline or (used, memory)
        self.elapsed += POLL
        self.asleep += POLL * (status == psutil.STATUS_SLEEPING)
        if memory - self.baseline[1] > 2 * MEMORY_BYTES:
            return Observation(ending="crashed", detail="It used too much memory.")
        if (
            used - self.baseline[0] > self.seconds
            or self.asleep > ASLEEP_SECONDS + self.worker.import_seconds / 4
            or self.elapsed > LAST_RESORT_SECONDS
        ):
            return Observation(ending="stopped")
        return None


class Worker:
    def __init__(
        self,
        pid: int,
        requests: IO[bytes],
        replies: IO[bytes],
        release: Callable[[], None],
        ticker: Ticker,
        import_seconds: float = 0,
    ) -> None:
        self.pid, self.requests, self.replies = pid, requests, replies
        self.release, self.ticker, self.import_seconds = release, ticker, import_seconds

    def ask(self, request: dict, slow: bool) -> Observation:
        vigil = Vigil(self, CPU_SECONDS * (4 if slow else 2))
        try:
            return self.ticker.during(lambda: self.exchange(request), vigil.tick)
        except Exception:  # whatever a dead or lying worker's bytes may cause
            return vigil.killed_for or Observation(ending="crashed")

    def exchange(self, request: dict) -> Observation:
        self.requests.write(json.dumps(request).encode() + b"\n")
        self.requests.flush()
        return Observation.from_json(json.loads(self.replies.readline(MOST_REPLY_BYTES)))

    def close(self) -> None:
        self.release()
        for stream in (self.requests, self.replies):
            with suppress(OSError):
                stream.close()
