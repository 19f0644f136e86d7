"""A program that imports the libraries once and forks a worker on request.

It is never sent a submission, so no worker inherits another student's code in its memory.
"""

import gc
import importlib
import json
import os
import signal
import socket
import sys
import time
from contextlib import suppress
from typing import NoReturn

from linreg.catalog import EXERCISES
from linreg.grading.watchdog import ticker
from linreg.workers.confinement import Confinement
from linreg.workers.serve import answer, serve, silence

WARM_UP = """
import numpy as np
def predict(X, theta):
    return np.array([np.sum(row * theta) for row in X]) + np.mean(np.c_[np.ones(len(X)), X])
"""


def warm_up() -> None:
    """Do once what each worker would otherwise do for itself on first use."""
    for exercise in EXERCISES.values():
        _ = exercise.probes
    for repair in (False, True):
        answer({"exercise": "predict", "statements": [WARM_UP], "stand_ins": [], "repair": repair})
    while ticker.running:  # a thread must not be caught halfway by a fork
        time.sleep(0.005)


def become_worker(descriptor: int, folder: str, confinement: Confinement | None) -> NoReturn:
    status = 1
    try:
        os.setsid()
        os.set_inheritable(descriptor, False)
        if confinement:
            os.environ.update(HOME=folder, TMPDIR=folder)
            confinement.apply(folder)
        requests, replies = os.fdopen(descriptor, "rb"), os.fdopen(os.dup(descriptor), "wb")
        replies.write(b"ready\n")
        replies.flush()
        serve(requests, replies, folder)
        status = 0
    finally:
        os._exit(status)


def end(pid: int) -> None:
    for kill in (os.killpg, os.kill):  # a worker that has only just begun has no group yet
        with suppress(ProcessLookupError):
            kill(pid, signal.SIGKILL)


def main(control: socket.socket, confined: bool) -> None:
    confinement = Confinement() if confined else None
    warm_up()
    silence()
    pid = 0
    try:
        while True:
            message, descriptors, _flags, _address = socket.recv_fds(control, 1 << 16, 1)
            if pid:
                end(pid)
                os.waitpid(pid, 0)
                pid = 0
            if not message:
                return
            request = json.loads(message)
            for module in request["modules"]:
                with suppress(Exception):  # the worker will meet the error itself
                    importlib.import_module(module)
            gc.freeze()  # or a collection in the worker would copy every page
            if (pid := os.fork()) == 0:
                control.close()
                become_worker(descriptors[0], request["folder"], confinement)
            os.close(descriptors[0])
            control.send(str(pid).encode())
    finally:
        if pid:
            end(pid)


if __name__ == "__main__":
    main(socket.socket(fileno=int(sys.argv[1])), confined=sys.argv[2] == "confined")
    os._exit(0)
