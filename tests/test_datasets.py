import dataclasses
import functools
import hashlib
import http.server
import threading

import pytest
from helpers import ROOT, python, save, shared

from linreg import load_houses
from linreg.data import datasets, originals
from linreg.errors import CourseError


def test_the_script_makes_the_committed_stand_ins(tmp_path):
    assert python(ROOT / "data/make_stand_ins.py", tmp_path).returncode == 0
    for dataset in datasets.DATASETS:
        assert (tmp_path / dataset.stand_in).read_bytes() == (
            ROOT / "data" / dataset.stand_in
        ).read_bytes()


def test_the_originals_are_taken_in_and_then_used(course, linreg, tmp_path, monkeypatch, capsys):
    monkeypatch.delenv(datasets.SYNTHETIC_ONLY)
    text = (shared("ex1") / "ex1data2.txt").read_text()
    assert linreg("data")[1].count("synthetic") == 2
    resaved = save(tmp_path / "houses (1).csv", text.replace("\n", "\r\n").replace(",", ";"))
    assert "Houses: the original data" in linreg("data", resaved)[1]
    assert "synthetic" not in linreg("data", shared("ex1"))[1]
    assert load_houses().iloc[0].tolist() == [int(cell) for cell in text.split()[0].split(",")]
    assert "original" in capsys.readouterr().out


def test_another_file_is_not_taken_in(course, linreg):
    status, output = linreg("data", "data/houses.csv")
    assert status == 1 and "does not hold the numbers" in output
    assert not list(course.glob("data/*.txt"))


@pytest.mark.parametrize(
    "damage", [lambda path: path.unlink(), lambda path: save(path, path.read_text()[:-3])]
)
def test_a_missing_or_damaged_file_names_a_remedy_that_works(course, linreg, damage):
    damage(course / "data/houses.csv")
    with pytest.raises(CourseError, match="houses.csv.*`linreg new .`"):
        load_houses()
    assert linreg("new", ".")[0] == 0 and len(load_houses()) == 47


def test_a_download_is_kept_only_if_its_checksum_is_right(course, tmp_path, monkeypatch):
    served = save(tmp_path / "site/ex1data2.txt", "1,2,3\n")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=served.parent)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(originals, "ADDRESS", f"http://127.0.0.1:{server.server_port}/")
        with pytest.raises(CourseError, match="the request failed"):
            originals.download(course / "data")
        monkeypatch.setattr(originals, "DATASETS", [datasets.HOUSES])
        with pytest.raises(CourseError, match="checksum is wrong"):
            originals.download(course / "data")
        assert not list(course.glob("data/*.txt"))
        checksum = hashlib.sha256(served.read_bytes()).hexdigest()
        monkeypatch.setattr(
            originals, "DATASETS", [dataclasses.replace(datasets.HOUSES, download_sha256=checksum)]
        )
        originals.download(course / "data")
        server.shutdown()
    assert (course / "data/ex1data2.txt").read_text() == "1,2,3\n"
