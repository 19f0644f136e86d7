"""A file as rows of text cells, before anything is known about their meaning."""

import csv
import io
import zipfile
from pathlib import Path
from typing import NamedTuple

from linreg.errors import CourseError
from linreg.files import decode

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 100_000_000
SAMPLE_LINES = 40

Row = tuple[str, ...]  # the garbage collector need not watch tuples, as it would a million lists


class Grid(NamedTuple):
    rows: list[Row]  # none is empty
    numbers: list[int]  # of each row in the file, counting from 1
    delimiter: str | None  # None for a workbook


def read_grid(path: Path, sheet: str | None) -> Grid:
    if not path.is_file():
        raise CourseError(f"There is no file {path.resolve()}. Check the path and its spelling.")
    if path.stat().st_size > MOST_BYTES:
        raise CourseError(f"{path.name} is larger than the limit of {MOST_BYTES // 10**6} MB.")
    data = path.read_bytes()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise CourseError(f"{path.name} is an old or locked Excel file. Save it as plain .xlsx.")
    if data.startswith(b"PK\x03\x04"):
        rows, delimiter = workbook_rows(path.name, data, sheet), None
    else:
        rows, delimiter = text_rows(path.name, data)
    numbers = [number for number, row in enumerate(rows, 1) if any(row)]
    if not numbers:
        raise CourseError(f"{path.name} is empty.")
    return Grid([rows[number - 1] for number in numbers], numbers, delimiter)


def text_rows(name: str, data: bytes) -> tuple[list[Row], str]:
    import clevercsv

    try:
        text = decode(data)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise CourseError(f"{name} is not a text table. Save it as CSV or .xlsx.")
    lines = io.StringIO(text, newline=None).readlines()
    # The end of a file is free of titles, which could mislead the sniffer.
    filled = [line.strip(" \n")[:2000] for line in lines[-5000:] if line.strip()][-SAMPLE_LINES:]
    sample = "\n".join(filled)
    common = [
        m for m in "\t;,| " if 2 * sum(m in line for line in [*filled, *filled[-1:]]) > len(filled)
    ]
    marks = [mark for mark in common if mark != " "] or common  # spaces only as a last resort
    dialect = clevercsv.Detector().detect(sample, delimiters=marks) if marks else None
    delimiter = (dialect and dialect.delimiter) or (marks or ["\t"])[0]
    if delimiter == " ":
        lines = [line.strip() for line in lines]
    # The extra line is swallowed if a quote is left open, and comes out as an empty row if not.
    reader = csv.reader([*lines, "\n"], delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    try:
        rows.extend(tuple(map(str.strip, row)) for row in reader)
    except csv.Error as error:
        raise CourseError(f"{name}, row {len(rows) + 1}: a quote is never closed.") from error
    if rows[-1]:
        raise CourseError(f"{name}, row {len(rows)}: a quote is never closed.")
    return rows, delimiter


def workbook_rows(name: str, data: bytes, sheet: str | None) -> list[Row]:
    import pandas as pd

    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
            raise CourseError(f"{name} unpacks to more than {MOST_UNPACKED_BYTES // 10**6} MB.")
        sheets = pd.read_excel(
            io.BytesIO(data), None, header=None, dtype=object, na_filter=False, engine="openpyxl"
        )
    except (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError) as error:
        raise CourseError(f"{name} is damaged, or is not an .xlsx workbook.") from error
    filled = {title: frame for title, frame in sheets.items() if frame.size}
    if sheet not in filled and (sheet or len(filled) > 1):
        raise CourseError(f"{name} has the sheets {list(filled)}. Choose one with sheet=...")
    frames = [filled[sheet]] if sheet else filled.values()
    return [tuple(map(as_text, row)) for frame in frames for row in frame.to_numpy()]


def as_text(value: object) -> str:
    if isinstance(value, float):
        # With an exponent, 1.234 cannot be taken for a thousand and more.
        return "" if value != value else repr(value) + ("" if "e" in repr(value) else "e0")
    return str(value).strip()
