"""Stop code that runs away, without harming the process that runs it."""

import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import TypeVar

from linreg.ticker import Ticker

TICK = 0.02
CPU_SECONDS = 3.0  # for all of an answer's probes; a right answer needs a few thousandths
WAITING_SECONDS = 8.0
IMPORT_SECONDS = 40.0
MEMORY_BYTES = 1 << 30

T = TypeVar("T")
ticker = Ticker(TICK)


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


class Watchdog:
    """Counts processor time, so a busy machine slows an answer down without failing it."""

    # A grading worker turns this off: its parent watches for waiting and memory from outside.
    alone = True

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.target = threading.get_ident()
        self.clock = time.process_time()
        self.working = self.waiting = self.importing = 0.0
        self.baseline = 0

    def tick(self) -> None:
        spent, self.clock = time.process_time() - self.clock, time.process_time()
        if self.is_importing() and self.importing < IMPORT_SECONDS:
            self.importing += max(spent, TICK)
            self.baseline = 0
            return
        self.working += spent
        if self.working > self.seconds or (self.alone and self.waits_or_hoards()):
            # On every tick from now on, since a bare `except:` swallows one. Unlike a signal,
            # this works on Windows and off the main thread.
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self.target), ctypes.py_object(Stopped)
            )

    def is_importing(self) -> bool:
        stack = traceback.walk_stack(sys._current_frames()[self.target])
        return any(frame.f_code.co_name == "_find_and_load" for frame, _ in stack)

    def waits_or_hoards(self) -> bool:
        import psutil

        memory = psutil.Process().memory_info().rss
        self.baseline = self.baseline or memory
        self.waiting += TICK
        return self.waiting > WAITING_SECONDS or memory - self.baseline > MEMORY_BYTES


def within_limits(work: Callable[[], T], seconds: float = CPU_SECONDS) -> T:
    """Return work(), or raise Stopped."""
    return ticker.during(work, Watchdog(seconds).tick)
