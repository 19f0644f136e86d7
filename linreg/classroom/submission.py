"""Read and grade one student's files."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from linreg.classroom.roster import Student
from linreg.classroom.sources import Entry, zip_entries
from linreg.errors import CourseError
from linreg.grading.verdict import Verdict
from linreg.saved.cells import MOST_FILE_BYTES, read_cells
from linreg.saved.grading import grade_programs
from linreg.saved.program import Program
from linreg.workers.launchers import Launcher

CODE_FILE = re.compile(r".*\.(py|ipynb)(\.txt|\.json)?", re.IGNORECASE | re.DOTALL)
MOST_CODE_FILES = 100


@dataclass
class Report:
    student: Student
    verdicts: dict[str, Verdict]
    problem: str | None = None
    graded: bool = True  # False when there was nothing to grade, which is not the same as 0

    @property
    def points(self) -> int:
        return sum(verdict.points for verdict in self.verdicts.values())


def own_work(files: list[Entry]) -> list[Entry]:
    """Of a whole course folder, only exercises/ and loose files are the student's."""
    courses = {f.parts[:-2] for f in files if f.parts[-2:-1] == ("exercises",)}
    ours = ("solutions", "notebooks", "linreg", "tests", "benchmarks", "backups", "data")
    theirs = {(*course, name) for course in courses for name in ours}
    return [f for f in files if not any(f.parts[: len(path)] == path for path in theirs)]


def code_files(student: Student, problems: list[str]) -> list[Entry]:
    files = list(student.files)
    for entry in student.files:
        if entry.name.lower().endswith(".zip"):
            try:
                files += zip_entries(entry.name, entry.read(), MOST_FILE_BYTES)
            except CourseError as error:
                problems.append(str(error))
    code = [f for f in own_work(files) if f.open and CODE_FILE.fullmatch(f.name)]
    if len(code) > MOST_CODE_FILES:
        problems.append(f"There are more than {MOST_CODE_FILES} code files.")
        return []
    if not code and not problems:
        found = ", ".join(entry.name for entry in files[:5]) or "nothing"
        problems.append(f"There is no .ipynb or .py file. Found: {found}.")
    return code


def grade_student(launcher: Launcher, student: Student, names: list[str]) -> Report:
    problems: list[str] = []
    programs = []
    with tempfile.TemporaryDirectory(prefix="linreg-", ignore_cleanup_errors=True) as scratch:
        for entry in code_files(student, problems):
            try:
                data = entry.read()
                is_module = re.fullmatch(r"\w{1,60}\.py", entry.name)
                if is_module:  # another of the student's files may import it
                    Path(scratch, entry.name).write_bytes(data)
                if data.strip() or entry.name != "__init__.py":
                    programs.append(Program(entry.name, read_cells(entry.name, data)))
            except CourseError as error:
                problems.append(str(error))
        verdicts = grade_programs(launcher, Path(scratch), programs, names)
    graded = any(p.exercises or any(map(p.attempts, names)) for p in programs)
    if programs and not graded:
        problems.append("No function in the files is named after an exercise.")
    return Report(student, verdicts, " ".join(problems) or None, graded)
