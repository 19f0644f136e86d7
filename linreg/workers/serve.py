"""Inside a worker: run statements, observe an answer, reply. Also a program, where fork is not."""

import __future__

import json
import linecache
import os
import sys
from typing import IO

import solutions
from linreg.catalog import EXERCISES
from linreg.grading.calls import describe_error, learners_line
from linreg.grading.namespace import unattended
from linreg.grading.observation import Observation
from linreg.grading.observe import observe
from linreg.grading.watchdog import Stopped, Watchdog, within_limits


def execute(text: str, namespace: dict) -> None:
    filename = f"<statement {hash(text)}>"
    linecache.cache[filename] = (len(text), None, f"{text}\n".splitlines(True), filename)
    exec(compile(text, filename, "exec", __future__.annotations.compiler_flag), namespace)


def define(statements: list[str], namespace: dict) -> Observation:
    """Run them all, whatever fails. Return the last failure, which may explain a lost answer."""
    failure = Observation(ending="missing")
    for text in statements:
        answers = {name: namespace[name] for name in EXERCISES if callable(namespace.get(name))}
        try:
            execute(text, namespace)
        except (Exception, SystemExit) as error:
            ending = "syntax" if isinstance(error, SyntaxError) else "undefined"
            failure = Observation(
                ending=ending, detail=describe_error(error), line=learners_line(error, namespace)
            )
        # `predict = predict(X, theta)` in a scratch cell must not hide the function.
        namespace.update({n: f for n, f in answers.items() if not callable(namespace.get(n))})
    return failure


def answer(request: dict) -> Observation:
    exercise, stand_ins = EXERCISES[request["exercise"]], request["stand_ins"]
    namespace = {"__name__": "submission"} | {name: getattr(solutions, name) for name in stand_ins}
    sys.modules["submission"] = type(sys)("submission")  # dataclasses look their module up
    try:
        with unattended(namespace):
            failure = within_limits(lambda: define(request["statements"], namespace))
    except Stopped as stop:
        failure = Observation(ending="stopped", line=learners_line(stop, namespace))
    function = namespace.get(exercise.name)
    if not callable(function):
        return failure
    return observe(exercise, function, stand_ins, request["repair"])


def serve(requests: IO[bytes], replies: IO[bytes], folder: str) -> None:
    Watchdog.alone = False
    os.chdir(folder)
    sys.path.append(folder)  # last, so that the learner's own modules hide none of ours
    home = os.getpid()
    for line in requests:
        reply = json.dumps(answer(json.loads(line)).to_json()).encode()
        if os.getpid() != home:  # a copy that the answer forked
            break
        replies.write(reply + b"\n")
        replies.flush()


def silence() -> None:
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    os.close(null)


if __name__ == "__main__":
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    silence()
    serve(*pipes, sys.argv[1])
    os._exit(0)
