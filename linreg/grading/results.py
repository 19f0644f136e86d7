"""What one call gave, as plain numbers and text, and when two calls gave the same."""

import base64
import re
from dataclasses import dataclass
from numbers import Number
from typing import Any

import numpy as np

MOST_NUMBERS = 5000  # far more than any probe's result holds
MOST_PARTS = 6
MOST_CHARACTERS = 300


def short(text: object) -> str:
    """Text from untrusted code, cut to length and safe to encode or print."""
    clipped = " ".join(str(text)[:MOST_CHARACTERS].split())
    if clipped.isprintable():
        return clipped
    return "".join(letter if letter.isprintable() else "?" for letter in clipped)


@dataclass(frozen=True)
class Part:
    """One returned value. `array` is None unless it is made of real numbers."""

    kind: str
    array: np.ndarray | None = None

    @classmethod
    def of(cls, value: object) -> "Part":
        kind = type(value).__name__
        try:
            array = np.asarray(value)
            if array.size > MOST_NUMBERS:
                return cls(f"{kind} of shape {array.shape}")
            if array.dtype.kind in "iuf" or (
                array.dtype == object and all(isinstance(item, Number) for item in array.flat)
            ):
                return cls(kind, array.astype(float))
        except (ValueError, TypeError, OverflowError):
            pass
        return cls(kind)

    def matches(self, other: "Part", tolerance: float) -> bool:
        if self.array is None or other.array is None:
            return self.array is other.array and self.kind == other.kind
        return close(self.array, other.array, tolerance)

    def to_json(self) -> list:
        if self.array is None:
            return [self.kind]
        return [self.kind, self.array.shape, base64.b64encode(self.array.tobytes()).decode()]

    @classmethod
    def from_json(cls, data: Any) -> "Part":
        if len(data) == 1:
            return cls(short(data[0]))
        kind, shape, numbers = data
        return cls(short(kind), np.frombuffer(base64.b64decode(numbers)).reshape(shape))


def close(got: np.ndarray, expected: np.ndarray, tolerance: float) -> bool:
    """Equal up to rounding, taking a row, a column and a flat vector as the same thing."""
    got, expected = np.asarray(got).squeeze(), np.asarray(expected).squeeze()
    if got.shape != expected.shape:
        return False
    if got.tobytes() == expected.tobytes():  # the usual case, and far quicker to see
        return True
    size = np.abs(expected)
    largest = size.max(initial=0)
    with np.errstate(all="ignore"):
        if np.isfinite(largest):
            # The share of the largest entry excuses cancellation in the entries near zero.
            allowed = tolerance * (size + 0.1 * largest) + 1e-12
            return bool((np.abs(got - expected) <= allowed).all())
        return bool(np.allclose(got, expected, rtol=tolerance, equal_nan=True))


@dataclass(frozen=True)
class Result:
    parts: tuple[Part, ...] = ()
    error: str = ""  # "ValueError: ..."
    line: str = ""  # the learner's own line that raised it
    changed: str = ""  # an argument that the call altered
    hoarded: bool = False  # whether it kept the rows of a stream

    @property
    def arrays(self) -> list[np.ndarray]:
        """The returned values; empty unless all of them are numbers."""
        arrays = [part.array for part in self.parts if part.array is not None]
        return arrays if len(arrays) == len(self.parts) else []

    def matches(self, other: "Result", tolerance: float) -> bool:
        if self.error or other.error:
            return error_signature(self.error) == error_signature(other.error)
        return len(self.parts) == len(other.parts) and all(
            mine.matches(theirs, tolerance)
            for mine, theirs in zip(self.parts, other.parts, strict=True)
        )

    def to_json(self) -> list:
        parts = [part.to_json() for part in self.parts]
        return [parts, self.error, self.line, self.changed, self.hoarded]

    @classmethod
    def from_json(cls, data: Any) -> "Result":
        parts, error, line, changed, hoarded = data
        kept = tuple(map(Part.from_json, parts[:MOST_PARTS]))
        return cls(kept, short(error), short(line), short(changed), bool(hoarded))


def split(value: Any, count: int) -> tuple[Part, ...]:
    """Read what a function returned, when it should have returned `count` values."""
    whole = Part.of(value)
    items: tuple | list
    if count > 1 and isinstance(value, tuple):
        items = value
    elif whole.array is None:
        items = value if isinstance(value, tuple | list) and len(value) > 1 else [value]
    elif count > 1 and whole.array.squeeze().shape[:1] == (count,):
        items = tuple(whole.array.squeeze())
    else:
        return (whole,)
    return tuple(map(Part.of, items[:MOST_PARTS]))


def error_signature(error: str) -> tuple:
    """What stays of an error when `@` is spelled np.dot, or hstack is spelled concatenate."""
    if sizes := re.search(r"size (\d+) is different from (\d+)", error):
        return ("product", sizes[2], sizes[1])
    if sizes := re.search(r"aligned: (\d+) \(dim \d\) != (\d+)", error):
        return ("product", sizes[1], sizes[2])
    if "could not be broadcast" in error:
        shapes = re.findall(r"\(([\d,]*)\)", error)[:2]
        return ("broadcast", *sorted(sorted(set(shape.split(",")) - {"", "1"}) for shape in shapes))
    if "same number of dimensions" in error:
        return ("join", "dimensions")
    if "concatenation axis" in error:
        return ("join", *re.findall(r"has size (\d+)", error))
    if "inhomogeneous" in error:
        return ("ragged",)
    return (error,)
