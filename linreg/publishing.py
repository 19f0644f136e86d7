"""Fill an output folder all at once, and never destroy a file that someone else wrote there."""

import hashlib
import json
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from linreg.files import unused_name, write_whole

RECORD = ".linreg-written.json"


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@contextmanager
def publishing(out: Path) -> Iterator[Path]:
    """Yield a folder to write in. Its files move into `out` only if the block finishes."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=out) as draft:
        yield Path(draft)
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            move_in(Path(draft), out)
        finally:
            signal.signal(signal.SIGINT, handler)


def move_in(draft: Path, out: Path) -> None:
    written: dict[str, str] = {}
    with suppress(OSError, ValueError, TypeError):  # with no record, every file counts as edited
        written = dict(json.loads((out / RECORD).read_bytes()))
    files = sorted((p for p in draft.rglob("*") if p.is_file()), key=lambda p: len(p.parts))
    new = {path.relative_to(draft).as_posix(): digest(path) for path in files}
    for name in new:
        target = out / name
        if target.exists() and digest(target) not in (written.get(name), new[name]):
            kept = target.rename(unused_name(target.parent, target, "edited-"))
            print(f"Your edited {name} is kept as {kept.name}.")
        target.parent.mkdir(exist_ok=True)
        (draft / name).replace(target)
    for name in written.keys() - new.keys():
        stale = (out / name).resolve()
        if (
            stale.is_relative_to(out.resolve())
            and stale.is_file()
            and digest(stale) == written[name]
        ):
            stale.unlink()
    write_whole(out / RECORD, json.dumps(new, indent=0).encode())
