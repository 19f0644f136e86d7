"""Stop code that runs away, without harming the process that runs it."""

import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import TypeVar

TICK = 0.02
CPU_SECONDS = 3.0  # for all of an answer's probes; a right answer needs a few thousandths
WAITING_SECONDS = 8.0
IMPORT_SECONDS = 40.0
MEMORY_BYTES = 1 << 30

T = TypeVar("T")


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


class Watchdog(threading.Thread):
    """Counts processor time, so a busy machine slows an answer down without failing it."""

    # A grading worker turns this off: its parent watches for waiting and memory from outside.
    alone = True

    def __init__(self, seconds: float) -> None:
        super().__init__(daemon=True)
        self.seconds = seconds
        self.target = threading.get_ident()
        self.done = threading.Event()
        self.firing = threading.Lock()
        self.armed = True

    def run(self) -> None:
        self.wait_for_trouble()
        # Again and again, since a bare `except:` swallows the first one.
        while self.armed:
            with self.firing:
                if self.armed:
                    self.interrupt(ctypes.py_object(Stopped))
            self.done.wait(TICK / 10)

    def wait_for_trouble(self) -> None:
        working = waiting = importing = 0.0
        clock, baseline = time.process_time(), None
        while not self.done.wait(TICK):
            spent, clock = time.process_time() - clock, time.process_time()
            if self.is_importing() and importing < IMPORT_SECONDS:
                importing += max(spent, TICK)
                baseline = None
                continue
            working += spent
            if self.alone:
                waiting += TICK
                memory = memory_in_use()
                baseline = baseline or memory
                if waiting > WAITING_SECONDS or memory - baseline > MEMORY_BYTES:
                    return
            if working > self.seconds:
                return

    def is_importing(self) -> bool:
        stack = traceback.walk_stack(sys._current_frames()[self.target])
        return any(frame.f_code.co_name == "_find_and_load" for frame, _ in stack)

    def interrupt(self, exception: object) -> None:
        # Unlike a signal, this works on Windows and off the main thread.
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self.target), exception)


def memory_in_use() -> int:
    import psutil

    return psutil.Process().memory_info().rss


def within_limits(work: Callable[[], T], seconds: float = CPU_SECONDS) -> T:
    """Return work(), or raise Stopped."""
    watchdog = Watchdog(seconds)
    watchdog.start()
    try:
        return work()
    finally:
        watchdog.armed = False
        with watchdog.firing:
            watchdog.interrupt(None)  # withdraws one that is on its way
        watchdog.done.set()
