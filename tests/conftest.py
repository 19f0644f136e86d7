import os
import shutil
import signal

import pytest
from helpers import results_in

from linreg.cli import main

os.environ["PYTHONUTF8"] = "1"


@pytest.fixture
def linreg(capsys):
    """Run the command in this process. Return its status and all that it printed."""
    handler = signal.getsignal(signal.SIGTERM)

    def run(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    yield run
    signal.signal(signal.SIGTERM, handler)


@pytest.fixture(scope="session")
def blank_course(tmp_path_factory):
    root = tmp_path_factory.mktemp("blank") / "course"
    assert main(["new", str(root)]) == 0
    return root


@pytest.fixture
def course(blank_course, tmp_path, monkeypatch):
    """A fresh course folder, as the current one. No test touches the real exercises/."""
    root = shutil.copytree(blank_course, tmp_path / "my course")
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def grade_class(linreg, tmp_path):
    def run(path, *options):
        status, output = linreg("grade", path, "--out", tmp_path / "out", "--trust", *options)
        assert status == 0, output
        return results_in(tmp_path / "out")

    return run


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("there is no Chromium on the PATH")
    api = pytest.importorskip("playwright.sync_api", reason="`--with dev` adds Playwright")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)
