"""Set the course up in .venv if need be, then run `linreg` with the arguments given.

python course.py                      open the course
python course.py test                 run the tests
python course.py --with tensorflow    add TensorFlow, for lesson 07
"""

# Old Pythons must be able to parse this file, to be told that they are too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "This course needs Python 3.11 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Install a newer one from python.org, and run this again with it."
    )

import hashlib
import json
import os
import signal
import subprocess
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "linreg-installed.json"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
INSTALL_FAILED = """
The installation did not finish. The usual cause is a missing network: it is needed once, to
download the packages. Behind a proxy, set HTTPS_PROXY. Otherwise, the lines above name the cause.
Run the same command again to carry on from here."""


def split_extras(arguments):
    # type: (list[str]) -> tuple[set[str], list[str]]
    extras, known = set(), PROJECT["optional-dependencies"]
    while arguments and arguments[0].split("=")[0] == "--with":
        arguments = arguments[0].split("=", 1) + arguments[1:]
        if len(arguments) < 2 or arguments[1] not in known:
            sys.exit("--with takes one of: " + ", ".join(known))
        extras.add(arguments[1])
        arguments = arguments[2:]
    return extras, arguments


def fingerprint(extras):
    # type: (set[str]) -> str
    """Of all that the installation depends on. It points at this folder, so a move counts too."""
    pins = [PROJECT["optional-dependencies"].get(extra) for extra in sorted(extras)]
    wanted = [(ROOT / "requirements.txt").read_text("utf-8"), PROJECT["dependencies"], pins, ROOT]
    return hashlib.sha256(repr(wanted).encode()).hexdigest()


def succeeds(*command):
    # type: (object) -> bool
    return subprocess.call([str(word) for word in command], cwd=ROOT, stdout=sys.stderr) == 0


def say(text):
    # type: (str) -> None
    sys.stderr.write(text + "\n")


def install(extras):
    # type: (set[str]) -> None
    say("[1/3] Making .venv")
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    if not (PYTHON.exists() and subprocess.run(pip + ["-V"], capture_output=True).returncode == 0):
        try:
            venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")

    say("[2/3] Fetching uv, a fast installer")
    if not succeeds(*pip + ["install", "--quiet", "--retries", "1", "--timeout", "20", "uv"]):
        sys.exit(INSTALL_FAILED)

    say("[3/3] Installing the course's packages")
    packages = ["-r", "requirements.txt"]
    for extra in sorted(extras):
        packages += PROJECT["optional-dependencies"].get(extra, [])
    if not succeeds(PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, *packages):
        # uv does not read pip's settings, which may name a mirror or a certificate.
        say("uv could not finish, so pip will try. It is slower.")
        if not succeeds(*pip + ["install", "--retries", "1"] + packages):
            sys.exit(INSTALL_FAILED)


def set_up(extras):
    # type: (set[str]) -> None
    try:
        stamp = json.loads(STAMP.read_text())
    except (OSError, ValueError):
        stamp = {"extras": [], "fingerprint": ""}
    extras = extras | set(stamp["extras"])
    if stamp["fingerprint"] != fingerprint(extras) or not PYTHON.exists():
        install(extras)
        # Written last, so that an interrupted installation is taken up again.
        STAMP.write_text(json.dumps({"extras": sorted(extras), "fingerprint": fingerprint(extras)}))


def main():
    # type: () -> int
    extras, arguments = split_extras(sys.argv[1:])
    try:
        set_up(extras)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again to carry on.")
    command = [str(PYTHON), "-P", "-m", "linreg"] + arguments
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda number, frame: None)  # Ctrl-C is for linreg to handle
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
