"""Call a function at intervals while some work is going on."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Ticker:
    """One thread serves many short jobs in a row: starting one costs more than such a job."""

    def __init__(self, interval: float) -> None:
        self.interval = interval
        self.lock = threading.Lock()
        self.tick: Callable[[], None] | None = None
        self.running = False

    def during(self, work: Callable[[], T], tick: Callable[[], None]) -> T:
        try:
            with self.lock:
                self.tick = tick
                if not self.running:
                    self.running = True
                    threading.Thread(target=self.run, daemon=True).start()
            return work()
        finally:
            self.tick = None
            self.wait_for_tick()

    def wait_for_tick(self) -> None:
        """Whatever a last tick does, even raising in this thread, happens before the job ends."""
        with self.lock:
            time.monotonic()  # a call, since that is when Python delivers such an exception

    def run(self) -> None:
        while True:
            time.sleep(self.interval)
            with self.lock:
                if tick := self.tick:
                    tick()
                else:
                    self.running = False
                    return
