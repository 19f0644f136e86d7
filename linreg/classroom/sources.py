"""List the files in a folder or a zip. Nothing is ever unpacked onto the disk."""

import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from linreg.errors import CourseError
from linreg.saved.cells import MOST_FILE_BYTES

MOST_ZIP_BYTES = 2_000_000_000
MOST_ZIP_ENTRIES = 100_000
CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "node_modules"}


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO] | None = None  # None for a folder

    @property
    def name(self) -> str:
        return self.parts[-1]

    def read(self) -> bytes:
        if self.size > MOST_FILE_BYTES:
            raise CourseError(f"{self.name} is larger than {MOST_FILE_BYTES // 10**6} MB.")
        assert self.open
        try:
            with self.open() as stream:
                return stream.read(self.size + 1)
        except Exception as error:  # each way of compressing has errors of its own
            raise CourseError(f"{self.name} cannot be read: {error}") from error


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def tidy(name: str) -> str:
    """macOS spells é as e and an accent. Stray bytes in a name cannot be written as UTF-8."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def refuse_link() -> IO[bytes]:
    raise OSError("it is a link or a device, and only ordinary files are read")


def folder_entries(folder: Path, skip: Path, above: tuple[str, ...] = ()) -> Iterator[Entry]:
    with os.scandir(folder) as listing:
        items = [item for item in listing if not is_clutter(item.name) and Path(item) != skip]
    for item in items:
        parts = (*above, tidy(item.name))
        if item.is_dir(follow_symlinks=False):
            yield Entry(parts)
            if os.access(item, os.R_OK | os.X_OK):
                yield from folder_entries(Path(item), skip, parts)
        elif item.is_file(follow_symlinks=False):
            yield Entry(parts, item.stat().st_size, partial(Path(item).open, "rb"))
        else:  # a link could lead to another student's work
            yield Entry(parts, 0, refuse_link)


def zip_entries(name: str, source: Path | bytes, most_bytes: int = MOST_ZIP_BYTES) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise CourseError(f"{name} is not a readable zip file.") from error
    members = archive.infolist()
    if len(members) > MOST_ZIP_ENTRIES:
        raise CourseError(f"{name} holds more than {MOST_ZIP_ENTRIES:,} files.")
    if sum(member.file_size for member in members) > most_bytes:
        raise CourseError(f"{name} expands to more than the limit of {most_bytes // 10**6:,} MB.")
    entries = []
    for member in members:
        path = member_name(member).replace("\\", "/")
        parts = tuple(tidy(part) for part in path.split("/") if part not in ("", "."))
        if ".." in parts or re.match(r"/|[A-Za-z]:/", path):
            raise CourseError(f"{name} is refused: {path!r} points outside the zip's own folder.")
        if parts and not any(map(is_clutter, parts)):
            opener = None if path.endswith("/") else partial(archive.open, member)
            entries.append(Entry(parts, member.file_size, opener))
    return entries


def member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without setting the flag that says so."""
    try:
        return (
            member.filename
            if member.flag_bits & 0x800
            else member.filename.encode("cp437").decode()
        )
    except UnicodeError:
        return member.filename
