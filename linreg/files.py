"""Reading and writing without losing anything."""

import os
import shutil
import time
from itertools import count
from pathlib import Path

# What Excel and Notepad write. Given more code pages, chardet takes a lone é for Greek.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def decode(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8")


def write_whole(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that an interruption cannot leave half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused_name(folder: Path, original: Path, label: str = "") -> Path:
    """A free path in `folder`, named after `original` and the time."""
    stem = f"{original.stem}.{label}{time.strftime('%Y-%m-%d-%H%M%S')}"
    names = (f"{stem}{f'-{i}' if i else ''}{original.suffix}" for i in count())
    return next(folder / name for name in names if not (folder / name).exists())


def back_up(root: Path, path: Path) -> Path:
    """Copy a course file into backups/, and return the copy's path within the course."""
    folder = root / "backups" / path.parent.name
    folder.mkdir(parents=True, exist_ok=True)
    copy = unused_name(folder, path)
    shutil.copy2(path, copy)
    return copy.relative_to(root)
