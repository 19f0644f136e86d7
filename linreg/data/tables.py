"""`load_table`: a DataFrame from a file as people really save it."""

from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

from linreg.data.grids import Grid, Row, read_grid
from linreg.data.headers import filled, has_header, title_length
from linreg.data.numerals import Column
from linreg.errors import CourseError


def load_table(
    path: str | Path,
    *,
    header: bool | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV, text or .xlsx table of up to 50 MB.

    The options are needed only when a message says that the file can be read in two ways.
    """
    if decimal not in (None, ".", ","):
        raise CourseError('decimal must be "." or ",".')
    path = Path(path).expanduser()
    grid = read_grid(path, sheet)
    start = title_length(grid)
    for number, row in zip(grid.numbers[:start], grid.rows, strict=False):
        print(f"{path.name}: row {number} is read as a title: {' '.join(filled(row))[:80]}")
    rows, numbers = rectangle(path.name, grid, start), grid.numbers[start:]
    if header is None:
        header = has_header(path.name, numbers[0], rows)
        if not header:
            refuse_split_decimals(path.name, grid, start)
    titles = rows[0] if header else ("",) * len(rows[0])
    rows, numbers = rows[header:], numbers[header:]
    if not rows:
        raise CourseError(f"{path.name} has a header but no rows under it.")

    kept = [(t, c) for t, c in zip(titles, zip(*rows, strict=True), strict=True) if t or any(c)]
    names = [" ".join(title.split()) or f"column_{i}" for i, (title, _) in enumerate(kept, 1)]
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise CourseError(f"{path.name} has more than one column called {repeated[0]!r}.")
    columns = {name: Column(cells) for name, (_, cells) in zip(names, kept, strict=True)}
    shared = shared_decimal(list(columns.values()), grid.delimiter)

    table = {}
    for name, column in columns.items():
        if not column.is_numeric:
            table[name] = np.array([cell or np.nan for cell in column.cells], dtype=object)
            continue
        mark = decimal or column.decimal or shared
        at = None if mark else column.ambiguous_row()
        if at is not None and not (grid.delimiter in (",", " ") and "," not in column.text):
            raise CourseError(
                f"{path.name}, column {name!r}, row {numbers[at]}: in {column.cells[at]} the mark "
                'could be for decimals or for thousands. Give the decimal one: decimal="." or ",".'
            )
        table[name] = column.values(mark or ".")
    frame = pd.DataFrame(table).infer_objects()
    if ends_in_totals(frame):
        raise CourseError(
            f"{path.name}, row {numbers[-1]}: it holds the totals of the rows above it, which "
            "would spoil a fit. Delete that row."
        )
    # Where the file's row numbers jump, so that later messages can name a row as the file does.
    jumps = np.flatnonzero(np.diff(numbers, prepend=-1) != 1)
    frame.attrs["file_rows"] = [[int(index), numbers[index]] for index in jumps]
    return frame


def ends_in_totals(frame: pd.DataFrame) -> bool:
    numbers = frame.select_dtypes("number")
    above, last = numbers.iloc[:-1], numbers.iloc[-1].dropna()
    adds_up = np.isclose(above.sum()[last.index], last, rtol=1e-9) & (
        above.abs().max()[last.index] < last.abs()
    )
    is_labelled = any("total" in str(cell).lower() for cell in frame.iloc[-1])
    return bool(
        adds_up.any() if is_labelled else len(above) > 3 and len(last) > 1 and adds_up.all()
    )


def rectangle(name: str, grid: Grid, start: int) -> list[Row]:
    """Rows of one length. A row of another length has lost or gained a cell, who knows where."""
    rows = grid.rows[start:]
    width = len(rows[0])
    used = max(i for i, cell in enumerate(rows[0], 1) if cell)
    for index, row in enumerate(rows):
        if len(row) != width:
            if len(row) < used or any(row[width:]):
                raise CourseError(
                    f"{name}, row {grid.numbers[start + index]}: it has {len(row)} cells, but row "
                    f"{grid.numbers[start]} has {width}. Mend it, or delete it if it is a note."
                )
            rows[index] = (row + ("",) * width)[:width]
    return rows


def refuse_split_decimals(name: str, grid: Grid, start: int) -> None:
    above, rows = grid.rows[start - 1], grid.rows[start:]
    directly_below = start and grid.numbers[start] == grid.numbers[start - 1] + 1
    if (
        directly_below
        and grid.delimiter == ","
        and len(above) == 1
        and all(len(row) == 2 and "".join(row).lstrip("-").isdigit() for row in rows)
    ):
        raise CourseError(
            f"{name}, row {grid.numbers[start]}: {','.join(rows[0])} could be two numbers, or one "
            "with a decimal comma. For two, pass header=False. For one, save the file as .xlsx."
        )


def shared_decimal(columns: list[Column], delimiter: str | None) -> str | None:
    """One program wrote a text file, so one column's decimal mark tells that of the others."""
    marks = {column.decimal for column in columns if column.is_numeric} - {None}
    return marks.pop() if len(marks) == 1 and delimiter else None
