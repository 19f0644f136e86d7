"""Numbers as people write them: 1234.5, 1,234.5, 1.234,5 or 1 234,5."""

import re
from collections import Counter

import numpy as np

SPACES = " \u00a0\u202f'’"


def numeral(decimal: str, thousands: str) -> str:
    point = re.escape(decimal)
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands}{SPACES}]\d{{3}})+"
    return rf"[-+−]?(?:(?:\d+|{grouped})(?:{point}\d*)?|{point}\d+)(?:[eE][-+−]?\d+)?"


NUMERALS = {".": numeral(".", ","), ",": numeral(",", ".")}
ANY_NUMERAL = re.compile("|".join(NUMERALS.values()), re.ASCII)
SHAPE = str.maketrans("23456789", "11111111")  # only whether a digit is 0 matters to the patterns
TWO_READINGS = re.compile(r"^[-+−]?[1-9]\d{0,2}[.,]\d{3}$", re.MULTILINE)
CODE = re.compile(r"^(?:0\d+|\d{16,})$")  # as a number, it would lose digits
TO_PLAIN = {
    ".": str.maketrans("−", "-", "," + SPACES),
    ",": str.maketrans("−,", "-.", "." + SPACES),
}


def is_numeral(cell: str) -> bool:
    return bool(ANY_NUMERAL.fullmatch(cell))


class Column:
    """The cells of one column. A million numbers have only a few shapes, each judged once."""

    def __init__(self, cells: tuple[str, ...]) -> None:
        self.cells = cells
        self.text = "\n".join(cells)
        shapes = Counter(filter(None, self.text.translate(SHAPE).split("\n")))
        self.misfits = {
            mark: Counter(
                {s: n for s, n in shapes.items() if not re.fullmatch(pattern, s, re.ASCII)}
            )
            for mark, pattern in NUMERALS.items()
        }
        words = min(misfits.total() for misfits in self.misfits.values())
        self.is_numeric = 2 * words <= shapes.total() > 0 and not any(map(CODE.match, shapes))

    @property
    def decimal(self) -> str | None:
        """The decimal mark that this column's own cells point to, if any."""
        dots, commas = self.misfits[","].total(), self.misfits["."].total()
        return None if dots == commas else "." if dots > commas else ","

    def ambiguous_row(self) -> int | None:
        found = TWO_READINGS.search(self.text)
        return self.text.count("\n", 0, found.start()) if found else None

    def values(self, decimal: str) -> np.ndarray:
        """Numbers, with NaN for a gap. A cell that is no number stays as it was written."""
        misfits = self.misfits[decimal]
        if misfits or self.text.count("\n") >= len(self.cells):
            plain = [
                c
                if c.translate(SHAPE) in misfits or "\n" in c
                else float(c.translate(TO_PLAIN[decimal]) or "nan")
                for c in self.cells
            ]
            return np.array(plain, dtype=object)
        text = self.text.translate(TO_PLAIN[decimal])
        values = np.array([cell or "nan" for cell in text.split("\n")], dtype=float)
        is_whole = (
            "" not in self.cells and not re.search("[.eE]", text) and np.abs(values).max() < 2**53
        )
        return values.astype(np.int64) if is_whole else values
