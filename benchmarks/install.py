"""The launcher beside plain pip, both with empty caches. Target: 3 times faster."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def seconds_in_a_fresh_clone(*commands: list) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch, "a clone")
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        cold = os.environ | {"UV_CACHE_DIR": f"{scratch}/uv", "PIP_CACHE_DIR": f"{scratch}/pip"}
        began = time.perf_counter()
        for command in commands:
            subprocess.run(command, cwd=clone, env=cold, check=True, capture_output=True)
        return time.perf_counter() - began


def main() -> bool:
    ours = seconds_in_a_fresh_clone([sys.executable, "course.py", "--help"])
    pip = seconds_in_a_fresh_clone(
        [sys.executable, "-m", "venv", ".venv"],
        [".venv/bin/python", "-m", "pip", "install", "-r", "requirements.txt"],
    )
    print(f"course.py {ours:.1f} s, pip {pip:.1f} s: {pip / ours:.1f}x (target 3x)")
    return pip / ours >= 3


if __name__ == "__main__":
    sys.exit(not main())
