"""Keep TensorFlow's start-up messages out of notebooks and terminals."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

redirecting = threading.Lock()


@contextmanager
def quiet_tensorflow() -> Iterator[None]:
    """Import TensorFlow inside this block."""
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    # Its first messages come from C++, before that setting is read.
    redirecting.acquire()
    stderr = os.dup(2)
    try:
        with open(os.devnull, "w") as null:  # noqa: PTH123
            os.dup2(null.fileno(), 2)
        yield
        if tensorflow := sys.modules.get("tensorflow"):
            tensorflow.get_logger().setLevel("ERROR")
            tensorflow.constant(0)  # makes it look for a GPU now, which it also reports
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        redirecting.release()
