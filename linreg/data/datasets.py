"""The food trucks and the houses: the originals if they are there, or else the stand-ins."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from linreg.data.tables import load_table
from linreg.errors import CourseError
from linreg.layout import nearest_course

SYNTHETIC_ONLY = "LINREG_SYNTHETIC_DATA"  # set for stored outputs, which must hold no original rows


@dataclass(frozen=True)
class Dataset:
    title: str
    columns: tuple[str, ...]
    stand_in: str
    stand_in_digest: str
    original: str
    original_digest: str
    download_sha256: str


FOOD_TRUCKS = Dataset(
    "Food trucks",
    ("population", "profit"),
    "food_trucks.csv",
    "cd38cb8bf9394419",
    "ex1data1.txt",
    "c3fb04c3a63d419e",
    "e69559fac1a2f68f704222629e603299bfa8aabfd88e81225e52e125484764a0",
)
HOUSES = Dataset(
    "Houses",
    ("size", "bedrooms", "price"),
    "houses.csv",
    "f740a3bbe2e4f63c",
    "ex1data2.txt",
    "1f8d9eb71d7f5344",
    "c19f8051a03d4b73be5bb9a60ace1c2f24adba2947cc0028e0f184d5680d4d21",
)
DATASETS = (FOOD_TRUCKS, HOUSES)


def data_folder() -> Path:
    """The course's data/ folder, wherever the notebook is."""
    return nearest_course() / "data"


def digest(table: pd.DataFrame) -> str:
    """Of the numbers alone, so that a file saved again in another format is still recognised."""
    cells = (
        f"{cell:.6f}" if isinstance(cell, int | float) else "?"
        for cell in table.to_numpy(object).flat
    )
    return hashlib.sha256(" ".join(cells).encode()).hexdigest()[:16]


def read(dataset: Dataset) -> tuple[pd.DataFrame, str]:
    """The table, and a line that says which it is."""
    path = data_folder() / dataset.original
    if path.exists() and not os.environ.get(SYNTHETIC_ONLY):
        wanted, source = dataset.original_digest, "the original data"
        remedy = "Delete it to use the synthetic data, or bring it in again with `linreg data`."
    else:
        path = data_folder() / dataset.stand_in
        wanted, source = dataset.stand_in_digest, "synthetic data with the original's sums"
        remedy = (
            "Restore it with `git restore data` in a clone, or `linreg new .` in a course folder."
        )
    try:
        table = load_table(path)
    except CourseError as error:
        raise CourseError(f"{error} {remedy}") from None
    if digest(table) != wanted:
        raise CourseError(f"{path} is damaged: its numbers have changed. {remedy}")
    table.attrs.clear()
    return table.set_axis(list(dataset.columns), axis=1), f"{dataset.title}: {source}."


def load(dataset: Dataset) -> pd.DataFrame:
    table, source = read(dataset)
    print(source)
    return table


def load_food_trucks() -> pd.DataFrame:
    """97 towns: population in 10,000s of people, and profit in $10,000s."""
    return load(FOOD_TRUCKS)


def load_houses() -> pd.DataFrame:
    """47 houses: size in square feet, bedrooms, and price in dollars."""
    return load(HOUSES)
