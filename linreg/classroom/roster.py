"""Sort the files of a bulk download into students."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from linreg.classroom.sources import Entry, folder_entries, zip_entries
from linreg.errors import CourseError

MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
CANVAS = re.compile(
    r"(?P<name>.+?)(?P<late>_LATE)?_(?P<id>[1-9]\d*)_(?P<attachment>[1-9]\d*)_(?P<file>.+)"
)
COURSE_FILE = re.compile(r"\d\d_[a-z]|exercises$")


@dataclass
class Student:
    name: str
    id: str = ""
    late: bool = False
    files: list[Entry] = field(default_factory=list)


def find_students(path: Path, out: Path) -> list[Student]:
    if path.is_dir():
        entries = list(folder_entries(path.resolve(), skip=out.resolve()))
    elif not path.is_file():
        raise CourseError(f"There is no folder or file called {path}.")
    elif path.suffix.lower() == ".zip":
        entries = unwrapped(zip_entries(path.name, path))
    else:
        entries = [Entry((path.name,), path.stat().st_size, partial(path.open, "rb"))]
    if not entries:
        raise CourseError(f"{path} holds no submissions.")
    return sorted(group(entries), key=lambda student: student.name.casefold())


def unwrapped(entries: list[Entry]) -> list[Entry]:
    """Zipping a folder of submissions puts them all one level down."""
    inside = [replace(entry, parts=entry.parts[1:]) for entry in entries if entry.parts[1:]]
    tops, children = {e.parts[0] for e in entries}, {e.parts[0] for e in inside}
    if len(tops) != 1 or MOODLE.fullmatch(min(tops)) or any(map(COURSE_FILE.match, children)):
        return entries
    is_class = len(children) > 1 or any(len(entry.parts) > 1 for entry in inside)
    return inside if is_class else entries


def group(entries: list[Entry]) -> list[Student]:
    loose = [e.name for e in entries if len(e.parts) == 1 and e.open]
    # Canvas numbers every upload, so a number that repeats is only part of someone's file name.
    uploads = Counter(m.group("id", "attachment") for m in map(CANVAS.fullmatch, loose) if m)
    students: dict[tuple, Student] = {}
    for entry in sorted(entries, key=lambda entry: entry.parts):
        top, is_loose = entry.parts[0], len(entry.parts) == 1 and entry.open is not None
        found = MOODLE.fullmatch(top)
        if not found and is_loose and (canvas := CANVAS.fullmatch(top)):
            found = canvas if uploads[canvas.group("id", "attachment")] == 1 else None
        if found:
            student = students.setdefault(
                found.group("name", "id"), Student(found["name"], found["id"])
            )
            student.late |= bool(found.groupdict().get("late"))
            own_name = found["file"] or top
        else:
            name = re.sub(r"(\.ipynb)?\.\w+$", "", top) if is_loose else top
            student, own_name = students.setdefault((top,), Student(name)), top
        if entry.open:
            student.files.append(replace(entry, parts=(own_name,) if is_loose else entry.parts[1:]))

    namesakes = Counter(student.name for student in students.values())
    for key, student in students.items():
        if namesakes[student.name] > 1:
            student.name = f"{student.name} ({student.id})" if student.id else key[0]
    return list(students.values())
