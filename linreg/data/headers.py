"""Tell a file's title, its header and its first row of data apart."""

from itertools import pairwise

from linreg.data.grids import Grid, Row
from linreg.data.numerals import is_numeral
from linreg.errors import CourseError

MOST_TITLE_ROWS = 20
GAP_WORDS = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "?"}


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def title_length(grid: Grid) -> int:
    """How many rows stand above the table."""
    rows = grid.rows[: MOST_TITLE_ROWS + 5]
    width = max(len(filled(row)) for row in grid.rows[-50:][len(grid.rows[-50:]) // 2 :])
    lone = 0
    for index, row in enumerate(rows[:-1]):
        cells = filled(row)
        is_words = not any(map(is_numeral, cells))
        gap_below = grid.numbers[index + 1] > grid.numbers[index] + 1
        words_below = not any(map(is_numeral, rows[index + 1]))
        fits = len(cells) in (width, width - (not row[0]))
        if is_words and fits and not (gap_below and words_below):
            return index  # the header
        if is_numeral(cells[0]) or (fits and not is_words and not words_below):
            break  # data
        if index == lone and (
            len(cells) == 1 or (is_words and grid.delimiter == " " and not fits and gap_below)
        ):
            lone += 1
    return lone


def has_header(name: str, number: int, rows: list[Row]) -> bool:
    """Whether the first row holds names. Only columns with numbers further down can tell."""
    first, *below = rows[:200]
    telling = [
        cell
        for column, cell in enumerate(first)
        if cell.lower() not in GAP_WORDS
        and (not below or any(is_numeral(row[column]) for row in below))
    ]
    numerals = [cell for cell in telling if is_numeral(cell)]
    if not numerals:
        return bool(telling) or not any(is_numeral(cell) for row in below for cell in row)
    years = [int(cell) for cell in numerals if cell.isdigit() and 1900 < int(cell[:5]) < 2100]
    are_years = len(years) == len(numerals) > 1 and all(b - a == 1 for a, b in pairwise(years))
    if len(numerals) < len(telling) or are_years:
        raise CourseError(
            f"{name}, row {number}: {list(first)} could be the header or a row of data. "
            "Say which, with header=True or header=False."
        )
    return False
