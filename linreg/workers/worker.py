"""The grader's handle on one worker: ask it, watch it, end it."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO

import psutil

from linreg.grading.observation import Observation
from linreg.grading.watchdog import CPU_SECONDS, MEMORY_BYTES

POLL = 0.1
MOST_REPLY_BYTES = 8 << 20
ASLEEP_SECONDS = 5.0
LAST_RESORT_SECONDS = 180.0


class Worker:
    """The worker stops Python loops by itself. This catches what it cannot, from outside."""

    def __init__(
        self,
        pid: int,
        requests: IO[bytes],
        replies: IO[bytes],
        release: Callable[[], None],
        import_seconds: float = 0,
    ) -> None:
        self.process = psutil.Process(pid)
        self.requests, self.replies, self.release = requests, replies, release
        self.import_seconds = import_seconds
        self.killed_for: Observation | None = None

    def ask(self, request: dict, slow: bool) -> Observation:
        answered = threading.Event()
        seconds = CPU_SECONDS * (4 if slow else 2) + self.import_seconds
        threading.Thread(target=self.watch, args=(answered, seconds), daemon=True).start()
        try:
            self.requests.write(json.dumps(request).encode() + b"\n")
            self.requests.flush()
            return Observation.from_json(json.loads(self.replies.readline(MOST_REPLY_BYTES)))
        except Exception:  # whatever a dead or lying worker's bytes may cause
            return self.killed_for or Observation(ending="crashed")
        finally:
            answered.set()

    def watch(self, answered: threading.Event, seconds: float) -> None:
        """Time spent waiting for a processor is not counted, so a busy machine fails nobody."""
        polls, asleep, baseline = 0, 0.0, None
        with suppress(psutil.Error):
            while not answered.wait(POLL):
                polls += 1
                used, memory = sum(self.process.cpu_times()[:2]), self.process.memory_info().rss
                baseline = baseline or (used, memory)
                status = self.process.status()
                asleep += POLL * (status == psutil.STATUS_SLEEPING)
                if status == psutil.STATUS_ZOMBIE:  # a stray child may be holding its pipe open
                    self.killed_for = Observation(ending="crashed")
                elif memory - baseline[1] > 2 * MEMORY_BYTES:
                    self.killed_for = Observation(ending="crashed", detail="It ran out of memory.")
                elif (
                    used - baseline[0] > seconds
                    or asleep > ASLEEP_SECONDS + self.import_seconds / 4
                    or polls * POLL > LAST_RESORT_SECONDS
                ):
                    self.killed_for = Observation(ending="stopped")
                if self.killed_for:
                    self.release()
                    return

    def close(self) -> None:
        self.release()
        for stream in (self.requests, self.replies):
            with suppress(OSError):
                stream.close()
