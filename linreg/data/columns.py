"""Pick the columns for a fit, and refuse any that would spoil it."""

import re
from numbers import Real

import numpy as np
import pandas as pd

from linreg.data.numerals import is_numeral
from linreg.errors import CourseError

UNITS = re.compile(r"^[$€£¥]\s*|\s*([$€£¥%]|sq ?\w+|[A-Za-z]{1,3}[²³23]?)$")
FEWEST_ROWS = 5
LARGEST_VALUE = 1e100  # its square must still be a number


def features_and_target(
    table: pd.DataFrame, target: str, features: list[str] | None = None
) -> tuple[pd.DataFrame, pd.Series]:
    """Split a table into checked columns of numbers. By default all but words are features."""
    if features is None:
        others = [name for name in table.columns if name != target]
        features = [name for name in others if holds_numbers(table[name])]
        if words := [name for name in others if name not in features]:
            print(f"Left out, since they hold words and not numbers: {', '.join(map(str, words))}.")
    for name in [target, *features]:
        if name not in table.columns:
            raise CourseError(f"There is no column {name!r}. There are {list(table.columns)}.")
    if target in features:
        raise CourseError(f"{target!r} is the target, so it cannot also be a feature.")
    if len(table) < FEWEST_ROWS:
        raise CourseError(f"A fit needs at least {FEWEST_ROWS} rows, and there are {len(table)}.")
    y = checked(table, target)
    if not features:
        raise CourseError(f"There is no column of numbers to predict {target!r} from.")
    chosen = pd.DataFrame({name: checked(table, name) for name in features})
    for name in features:
        if len(features) > 1 and (np.diff(chosen[name]) == 1).all():
            print(f"{name!r} goes up by 1 on every row. If it only numbers them, leave it out.")
    if np.linalg.eigvalsh(np.atleast_2d(np.corrcoef(chosen.to_numpy().T))).min() < 1e-5:
        print("Some features (nearly) repeat others, so their coefficients mean little.")
    return chosen, y


def holds_numbers(column: pd.Series) -> bool:
    """Also true of $1,200, 12% and 90 m², so that such a column is reported and not left out."""
    cells = column.dropna().head(1000)
    count = sum(isinstance(c, Real) or is_numeral(UNITS.sub("", str(c))) for c in cells)
    return 2 * count >= len(cells)


def checked(table: pd.DataFrame, name: str) -> pd.Series:
    column = table[name]
    is_number = column.dtype.kind in "iufb" or column.map(lambda cell: isinstance(cell, Real))
    values = (
        column.astype(object).where(is_number).astype(float)
        if is_number is not True
        else column.astype(float)
    )
    bad = np.flatnonzero(~(values.abs() < LARGEST_VALUE))
    if len(bad):
        cell = column.iloc[bad[0]]
        fault = (
            "is empty" if pd.isna(cell) else f"holds {str(cell)!r}, which is not a usable number"
        )
        more = f" {len(bad)} rows have such a fault." if len(bad) > 1 else ""
        raise CourseError(
            f"Column {name!r}, {row_name(table, bad[0])}, {fault}.{more} "
            "Each cell needs a plain number, with no unit or currency sign."
        )
    if values.nunique() == 1:
        raise CourseError(
            f"Column {name!r} is {values.iloc[0]:g} in every row, from {row_name(table, 0)} on, "
            "so nothing can be learned from it. Choose the features without it."
        )
    return values


def row_name(table: pd.DataFrame, position: int) -> str:
    label = table.index[position]
    if "file_rows" not in table.attrs or table.index.dtype.kind != "i":
        return f"row {label}"
    index, number = max(jump for jump in table.attrs["file_rows"] if jump[0] <= label)
    return f"row {number + label - index} of the file"
