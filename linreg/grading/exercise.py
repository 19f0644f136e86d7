"""What an exercise declares."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.util import find_spec

from linreg.grading.results import Result


@cache
def is_installed(library: str) -> bool:
    return find_spec(library) is not None


class Mistake:
    """A known way to go wrong: its explanation, and twins that go wrong in just that way.

    `recognise` replaces the comparison with the twins where their output is rounding noise.
    """

    def __init__(
        self,
        name: str,
        explanation: str,
        *twins: Callable,
        recognise: Callable[[Sequence[Result]], bool] | None = None,
    ) -> None:
        self.name, self.explanation, self.twins = name, explanation, twins
        self.recognise = recognise


@dataclass(eq=False)
class Exercise:
    reference: Callable
    inputs: Sequence[tuple]  # smallest first; the first two alike in shape, unlike in every value
    hints: tuple[str, str, str]
    mistakes: Sequence[Mistake]
    returns: tuple[str, ...] = ("result",)
    points: int = 1
    tolerance: float = 1e-6
    loops: bool = False  # whether a good answer has a Python loop
    needs: str | None = None  # an optional library
    parameters: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.parameters = list(inspect.signature(self.reference).parameters)

    @property
    def name(self) -> str:
        return self.reference.__name__

    @cached_property
    def probes(self) -> list[tuple]:
        """The declared inputs, then the first one again with one argument changed at a time."""
        first, second = self.inputs[:2]
        varied = [(*first[:i], second[i], *first[i + 1 :]) for i in range(len(first))]
        return [*self.inputs, *varied]

    @property
    def available(self) -> bool:
        return self.needs is None or is_installed(self.needs)
