"""Probe arguments that an answer receives as a stream of (X, y) pairs, good for one pass."""

import gc
import tracemalloc
from collections.abc import Iterator

import numpy as np


class Chunks(list):
    hoarded = False

    def stream(self) -> Iterator:
        return iter(self)


class WatchedChunks(Chunks):
    """Many chunks of one size. Notes whether the answer's memory grows along with them."""

    def stream(self) -> Iterator:
        settling = len(self) // 4  # by then the answer has made its totals and temporaries
        allowance = sum(X.nbytes for X, _ in self[settling:]) / 2
        # Made on demand, so that keeping a chunk shows up as new memory.
        copies = ((X.copy(), y.copy()) for X, y in self)
        was_tracing = tracemalloc.is_tracing()
        try:
            for index, chunk in enumerate(copies):
                # Two chunks early, so that the baseline counts a whole turn's temporaries.
                if index == settling - 2:
                    tracemalloc.start()
                elif index == settling:
                    allowance += array_bytes()
                yield chunk
            if array_bytes() > allowance:
                gc.collect()  # pandas can leave a finished chunk in a reference cycle
                self.hoarded = array_bytes() > allowance
        finally:
            if not was_tracing:
                tracemalloc.stop()


def array_bytes() -> int:
    """NumPy's buffers alone, so that what a kernel's other threads allocate does not count."""
    traces = tracemalloc.take_snapshot().traces
    return sum(trace.size for trace in traces if trace.domain == np.lib.tracemalloc_domain)
