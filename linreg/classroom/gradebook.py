"""Write grades.csv, results.json and the pages, as the reports come in."""

import csv
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from linreg.catalog import EXERCISES, LESSONS
from linreg.classroom.submission import Report
from linreg.classroom.tally import Tally
from linreg.templating import render
from linreg.verdict_html import prose, verdict_html


class Row(NamedTuple):
    name: str
    page: str
    points: int | None
    late: bool
    problem: str | None


def as_text(value: str) -> str:
    """Stop a spreadsheet from running it as a formula, even where ; is what splits cells."""
    return re.sub(r"(^|;)(?=\s*[=+\-@＝＋－＠])", r"\1'", re.sub(r"[\x00-\x1f]", " ", value))


def page_name(student: str, taken: set[str]) -> str:
    stem = re.sub(r"[^\w-]+", "_", student).strip("_")[:50] or "student"
    name, copies = stem, 1
    # Windows and macOS ignore case, and Windows keeps some names for devices.
    while name.casefold() in taken or re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name):
        copies += 1
        name = f"{stem}-{copies}"
    taken.add(name.casefold())
    return f"feedback/{name}.html"


def possible_points(names: list[str]) -> int:
    return sum(EXERCISES[name].points for name in names if EXERCISES[name].available)


def csv_row(report: Report, possible: int) -> list:
    student, verdicts = report.student, report.verdicts.values()
    mistakes = ", ".join(f"{v.exercise}: {v.mistake}" for v in verdicts if v.mistake)
    return [
        as_text(student.name),
        student.id,
        "late" if student.late else "",
        report.points if report.graded else "",
        possible,
        as_text(report.problem or ""),
        *(v.points if report.graded and v.status != "skipped" else "" for v in verdicts),
        as_text(mistakes),
    ]


def json_row(report: Report) -> dict:
    return {
        "student": report.student.name,
        "id": report.student.id or None,
        "late": report.student.late,
        "problem": report.problem,
        "exercises": {
            name: {
                "status": v.status,
                "points": v.points,
                "mistake": v.mistake,
                "message": v.message,
            }
            for name, v in report.verdicts.items()
        },
    }


def feedback_page(report: Report, lessons: dict[str, list[str]], possible: int) -> str:
    tried = {
        lesson: [report.verdicts[name] for name in names]
        for lesson, names in lessons.items()
        if any(report.verdicts[name].status in ("passed", "failed") for name in names)
    }
    untouched = [lesson for lesson in lessons if lesson not in tried]
    return render(
        "feedback.html",
        report=report,
        possible=possible,
        tried=tried,
        untouched=untouched,
        verdict_html=verdict_html,
    )


def write_gradebook(
    reports: Iterable[Report], names: list[str], folder: Path
) -> tuple[Tally, list[Row]]:
    tally, rows, taken = Tally(), list[Row](), set[str]()
    possible = possible_points(names)
    lessons = {
        lesson: assigned
        for lesson, exercises in LESSONS.items()
        if (assigned := [exercise.name for exercise in exercises if exercise.name in names])
    }
    (folder / "feedback").mkdir()
    with (
        # The byte order mark is what tells Excel that this is UTF-8.
        (folder / "grades.csv").open("w", encoding="utf-8-sig", newline="") as grades,
        (folder / "results.json").open("w", encoding="utf-8") as results,
    ):
        sheet = csv.writer(grades)
        sheet.writerow(
            ["student", "id", "late", "total", "possible", "problem", *names, "mistakes"]
        )
        results.write("[")
        for report in reports:
            student = report.student
            sheet.writerow(csv_row(report, possible))
            results.write(("," if rows else "") + "\n" + json.dumps(json_row(report)))
            page = page_name(student.name, taken)
            (folder / page).write_text(feedback_page(report, lessons, possible), "utf-8")
            points = report.points if report.graded else None
            rows.append(Row(student.name, page, points, student.late, report.problem))
            tally.add(report)
        results.write("\n]\n")
    (folder / "class.html").write_text(
        render(
            "class.html", tally=tally, rows=rows, lessons=lessons, possible=possible, prose=prose
        ),
        "utf-8",
    )
    return tally, rows
