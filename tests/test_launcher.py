"""course.py's decisions. `.ci/run` performs a real installation with it."""

import os
import runpy
import shutil
import tomllib

import pytest
from helpers import ROOT, python


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "my clone").mkdir()
    for name in ("course.py", "pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path / "my clone")
    return tmp_path / "my clone"


def test_it_installs_only_when_something_has_changed(clone):
    launcher = runpy.run_path(str(clone / "course.py"))["set_up"].__globals__
    installs = []

    def install(extras):
        installs.append(extras)
        launcher["PYTHON"].parent.mkdir(parents=True, exist_ok=True)
        launcher["PYTHON"].touch()
        if len(installs) == 1:
            raise KeyboardInterrupt

    launcher["install"] = install
    with pytest.raises(KeyboardInterrupt):
        launcher["set_up"](set())
    for extras in (set(), set(), {"tensorflow"}, set()):
        launcher["set_up"](extras)
    assert installs == [set(), set(), {"tensorflow"}]
    (clone / "requirements.txt").write_text("numpy")
    launcher["set_up"](set())
    assert installs[3:] == [{"tensorflow"}]


def test_no_network_is_explained(clone):
    offline = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    offline |= {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
    result = python(clone / "course.py", "--help", env=offline)
    assert result.returncode == 1 and "missing network" in result.stderr
    assert "Traceback" not in result.stderr


def test_an_old_python_is_explained(clone):
    pretend = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('course.py')"
    assert "needs Python 3.11 or newer" in python("-c", pretend, cwd=clone).stderr


def test_an_unknown_extra_is_explained(clone):
    assert "--with takes one of: tensorflow" in python(clone / "course.py", "--with=torch").stderr


def test_the_compiled_requirements_hold_every_pin():
    compiled = {
        line.split(";")[0].strip() for line in (ROOT / "requirements.txt").read_text().splitlines()
    }
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {pin.split(";")[0] for pin in pins} <= compiled


def test_help_and_import_load_no_library():
    code = "import sys, linreg.cli; linreg.cli.make_parser(); print('numpy' in sys.modules)"
    assert python("-c", code).stdout.strip() == "False"


def test_nothing_but_its_lesson_imports_tensorflow():
    code = (
        "import sys, solutions, linreg.plots, "
        "linreg.commands.grade; print('tensorflow' in sys.modules)"
    )
    assert python("-c", code).stdout.strip() == "False"
