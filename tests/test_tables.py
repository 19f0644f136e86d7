"""load_table and features_and_target, on files as people save them."""

import random

import numpy as np
import pandas as pd
import pytest
from helpers import save

from linreg import features_and_target, load_table
from linreg.data import grids
from linreg.errors import CourseError

NAMES, ROWS = ["größe", "sale price"], [[1.5, 200], [-2.25, 310], [30.125, 4000]]


@pytest.fixture
def load(tmp_path):
    return lambda content, **options: load_table(save(tmp_path / "mine.csv", content), **options)


@pytest.mark.parametrize("seed", range(150))
def test_any_mix_of_habits_reads_the_same(load, seed):
    pick = random.Random(seed).choice
    delimiter, pad, header = pick(",;\t|"), pick(["", " "]), pick([True, False])
    decimal = pick(".,") if delimiter != "," else "."
    rows = [NAMES] * header + [[str(v).replace(".", decimal) for v in row] for row in ROWS]
    lines = [
        delimiter.join(f"{pad}{cell}{pad}" for cell in row) + pick(["", "", "\n"]) for row in rows
    ]
    title = pick(
        [
            [],
            ["Sales"],
            ["Sales of 2026" + delimiter, ""],
            ["Sales, all of them", "", "by me", ""] * header,
        ]
    )
    text = "\n".join([*title, *lines, *pick([[], [""], [delimiter, ""]])])
    data = text.replace("\n", pick(["\n", "\r\n", "\r"])).encode(
        pick(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    )
    table = load(data)
    assert table.to_numpy().tolist() == ROWS
    assert list(table.columns) == (NAMES if header else ["column_1", "column_2"])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("a   b\n 1.5  2\n10.5  3\n", [[1.5, 2], [10.5, 3]]),
        ('a,b\n"1,200.50",2\n"1,300",3\n', [[1200.5, 2], [1300, 3]]),
        ("a;b\n1.200;2,5\n1 300;−3\n", [[1200, 2.5], [1300, -3]]),
        ("sep=;\na;b\n1;2\n", [[1, 2]]),
        ('zip,town\n01234,"Ash, North"\n20000,NA\n', [["01234", "Ash, North"], ["20000", "NA"]]),
        ("Oak,1\nElm,2\n", [["Oak", 1], ["Elm", 2]]),
        ("sale price\n1\n2\n", [[1], [2]]),
        ("a,b\n1,2\n3,oops\n4,5\n", [[1, 2], [3, "oops"], [4, 5]]),
    ],
)
def test_other_layouts(load, text, values):
    assert load(text).to_numpy().tolist() == values


def test_a_first_row_with_a_gap_is_kept(load):
    np.testing.assert_equal(load("5,\n1,2\n3,4\n").to_numpy(), [[5, np.nan], [1, 2], [3, 4]])


def test_a_workbook(tmp_path):
    path, table = tmp_path / "mine.xlsx", pd.DataFrame({"a": [1.234, 5.678], "b": [1, 2]})
    with pd.ExcelWriter(path) as book:
        table.to_excel(book, sheet_name="flats", startrow=2, startcol=1, index=False)
        book.sheets["flats"]["A1"] = "Flats in 2026"
    pd.testing.assert_frame_equal(load_table(path), table)
    with pd.ExcelWriter(path, mode="a") as book:
        table.to_excel(book, sheet_name="houses")
    with pytest.raises(CourseError, match="sheet="):
        load_table(path)
    pd.testing.assert_frame_equal(load_table(path, sheet="flats"), table)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a;b\n1;2\n1.234;5\n", "column 'a', row 3.*thousands"),
        ("a,b\n1,2\n3\n4,5\n", "row 3: it has 1 cells"),
        ("a,b\n1,5,2,5\n3,5,4,5\n", "row 2: it has 4 cells"),
        ("price\n1,5\n2,5\n", "row 2.*decimal comma"),
        ("size,2020\n1,2\n3,4\n", "row 1.*header=True"),
        ("a,a\n1,2\n", "more than one column called 'a'"),
        ('a,b\n1,"2\n3,4\n', "row 2: a quote"),
        ("n,b\nx,1\ny,2\nTotal,3\n", "row 4: it holds the totals"),
        ("a,b\n1,2\n1,3\n1,4\n2,1\n5,10\n", "row 6: it holds the totals"),
        ("a,b\n", "no rows"),
        ("\n\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text table"),
        (b"PK\x03\x04junk", "damaged"),
    ],
)
def test_a_doubtful_file_gets_a_message_with_the_cause(load, content, message):
    with pytest.raises(CourseError, match=message):
        load(content)


def test_options_settle_a_doubt(load):
    assert load("a;b\n1.234;5\n", decimal=",").a[0] == 1234
    assert list(load("size,2020\n1,2\n", header=True).columns) == ["size", "2020"]


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(grids.MOST_BYTES + 1)
    with pytest.raises(CourseError, match="limit of 50 MB"):
        load_table(tmp_path / "big.csv")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["1", "2", "", "4", "5"], "'x', row 6 of the file, is empty"),
        (["1", "2", "n/a", "4", "5"], "'x', row 6 of the file, holds 'n/a'"),
        (["1", "2", "1e999", "4", "5"], "'x', row 6 of the file, holds 'inf'"),
        (["$1", "$2", "$3", "$4", "$5"], "'x', row 4 of the file, holds '.1'"),
        (["7"] * 5, "'x' is 7 in every row"),
        (["1", "2"], "at least 5 rows"),
    ],
)
def test_a_column_that_would_spoil_the_fit_is_named_with_its_row(load, cells, message):
    table = load("Title\n\nx,y\n" + "".join(f"{cell},{i}\n" for i, cell in enumerate(cells)))
    with pytest.raises(CourseError, match=message):
        features_and_target(table, "y")


def test_words_are_left_out_with_a_note(load, capsys):
    table = load("street,x,y\n" + "".join(f"Road {i},{i},{i * i}\n" for i in range(6)))
    features, y = features_and_target(table, "y")
    assert list(features) == ["x"] and y[3] == 9 and "street" in capsys.readouterr().out
    with pytest.raises(CourseError, match="no column 'Y'"):
        features_and_target(table, "Y")
