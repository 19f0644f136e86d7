"""Temporary changes to the world that an answer runs in."""

import builtins
import io
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import NoReturn
from warnings import catch_warnings

import solutions


def learners_own(function: Callable) -> Callable:
    """The function as it was written, without the tidying that `check` may have put round it."""
    return getattr(function, "learners_own", function)


@contextmanager
def rebound(namespace: dict, changes: Mapping[str, object]) -> Iterator[None]:
    before = {name: namespace[name] for name in changes if name in namespace}
    namespace.update(changes)
    try:
        yield
    finally:
        for name in changes:
            namespace.pop(name, None)
        namespace.update(before)


@contextmanager
def helpers(home: dict, stand_ins: Iterable[str]) -> Iterator[None]:
    """Use the reference for each of `stand_ins`, and the learner's own code for the rest."""
    own = {name: learners_own(home[name]) for name in solutions.__all__ if name in home}
    with rebound(home, own | {name: getattr(solutions, name) for name in stand_ins}):
        yield


@contextmanager
def tripwire(reference: Callable) -> Iterator[list]:
    """Yield a list that fills when `reference` is called, under whatever name."""
    calls: list = []

    def tripped(*args: object, _calls: list, **kwargs: object) -> None:
        _calls.append(True)

    code, defaults = reference.__code__, reference.__kwdefaults__
    reference.__code__, reference.__kwdefaults__ = tripped.__code__, {"_calls": calls}
    try:
        yield calls
    finally:
        reference.__code__, reference.__kwdefaults__ = code, defaults


class Sink(io.TextIOBase):
    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


def no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() has nobody to ask")


def no_exit(code: object = None) -> NoReturn:
    raise SystemExit(code)


@contextmanager
def unattended(home: dict) -> Iterator[Sink]:
    """Swallow output and refuse input. IPython's own `exit` would end the kernel."""
    sink = Sink()
    replaced = {"input": no_input, "exit": no_exit, "quit": no_exit, "display": print}
    with (
        redirect_stdout(sink),
        redirect_stderr(Sink()),
        catch_warnings(action="ignore"),
        rebound(vars(builtins), replaced),
        rebound(home, {name: no_exit for name in ("exit", "quit") if name in home}),
    ):
        yield sink
