"""Make the synthetic data files from the published sums alone.

A least-squares fit sees its data only through sums of products of columns, so any
table with these sums gives the classic exercise's figures.

    python data/make_stand_ins.py [FOLDER]
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

# Each table holds the sums of products of the columns (1, x, y) or (1, bedrooms, size, price).
TRUCKS_TRAIN = np.array(
    [
        [72, 593.7644, 424.74104],
        [593.7644, 5901.953489, 4800.483683],
        [424.74104, 4800.483683, 4736.121124],
    ]
)
TRUCKS_TEST = np.array(
    [
        [25, 197.7362, 141.65506],
        [197.7362, 1994.228965, 1536.414742],
        [141.65506, 1536.414742, 1485.989248],
    ]
)
HOUSES = np.array(
    [
        [47, 149, 94032, 15999395],
        [149, 499, 313679, 52657282],
        [94032, 313679, 217179406, 35917829025],
        [15999395, 52657282, 35917829025, 6165605522007],
    ]
)
HOUSES_WITH_BEDROOMS = {1: 1, 2: 6, 3: 25, 4: 14, 5: 1}


def shaped(noise: np.ndarray, columns: np.ndarray, sums: np.ndarray) -> np.ndarray:
    """Turn noise into the next column, with the wanted sums against itself and `columns`."""
    known = columns.shape[1]
    fitted = columns @ np.linalg.solve(columns.T @ columns, sums[known, :known])
    residual = noise - columns @ np.linalg.lstsq(columns, noise)[0]
    spread = np.sqrt(sums[known, known] - fitted @ fitted)
    return fitted + spread * residual / np.linalg.norm(residual)


def trucks_part(rng: np.random.Generator, sums: np.ndarray) -> np.ndarray:
    """Draw towns, mostly small, until none is implausibly small or unprofitable."""
    m = int(sums[0, 0])
    ones = np.ones((m, 1))
    while True:
        population = shaped(rng.lognormal(size=m), ones, sums)
        profit = shaped(rng.normal(size=m), np.c_[ones, population], sums)
        if population.min() > 4.8 and population.max() < 23 and profit.min() > -4:
            return np.c_[population, profit]


def food_trucks(rng: np.random.Generator) -> pd.DataFrame:
    """Put each part in the rows that the classic train/test split gives it."""
    train, test = train_test_split(np.arange(97), test_size=0.25, random_state=42)
    rows = np.empty((97, 2))
    rows[train] = trucks_part(rng, TRUCKS_TRAIN)
    rows[test] = trucks_part(rng, TRUCKS_TEST)
    return pd.DataFrame(rows.round(6), columns=["population", "profit"])


def whole(column: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Round a house column, then move single units between rows to restore its sums."""
    known = columns.shape[1]
    bedrooms = columns[:, 1]
    column = column.round().astype(np.int64)
    column[0] += HOUSES[known, 0] - column.sum()
    shortfall = HOUSES[known, 1] - column @ bedrooms
    column[np.argmax(bedrooms == 4)] += shortfall
    column[np.argmax(bedrooms == 3)] -= shortfall

    # A move between two houses with equal bedrooms keeps the two sums just restored.
    up, down = np.nonzero((bedrooms[:, None] == bedrooms) & ~np.eye(len(column), dtype=bool))
    for _ in range(6):
        table = np.c_[columns, column][:, 2:]
        error = column @ table - HOUSES[known, 2 : known + 1]
        effect = (table[up] - table[down]).astype(float)
        effect[:, -1] = 2 * effect[:, -1] + 2
        after_two_moves = (error + effect[:, None] + effect) / table.std(axis=0)
        misses = np.abs(after_two_moves).sum(axis=2)
        if misses.min() >= np.abs(error / table.std(axis=0)).sum():
            break
        for move in np.unravel_index(misses.argmin(), misses.shape):
            column[up[move]] += 1
            column[down[move]] -= 1
    return column


def houses(rng: np.random.Generator) -> pd.DataFrame:
    """Draw houses until all look plausible and every sum but the squared prices is exact."""
    counts = HOUSES_WITH_BEDROOMS
    bedrooms = rng.permutation(np.repeat(list(counts), list(counts.values())))
    base = np.c_[np.ones_like(bedrooms), bedrooms]
    while True:
        size = shaped(rng.gamma(3, size=47) * bedrooms, base, HOUSES)
        price = shaped(rng.gamma(8, size=47), np.c_[base, size], HOUSES)
        if size.min() < 800 or size.max() > 4500 or price.min() < 160_000:
            continue
        with_size = np.c_[base, whole(size, base)]
        table = np.c_[with_size, whole(price, with_size)]
        errors = np.abs(table.T @ table - HOUSES)
        if not errors[:3].any() and errors[3, 3] < 2000:
            return pd.DataFrame(table[:, [2, 1, 3]], columns=["size", "bedrooms", "price"])


def main(folder: Path) -> None:
    for make in (food_trucks, houses):
        table = make(np.random.default_rng(2027))
        table.to_csv(folder / f"{make.__name__}.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
