"""`linreg grade`."""

import re
import textwrap
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from linreg.catalog import LESSONS
from linreg.classroom.batch import grade_class, must_confine
from linreg.classroom.gradebook import possible_points, write_gradebook
from linreg.classroom.roster import Student, find_students
from linreg.classroom.submission import Report
from linreg.errors import CourseError
from linreg.grading.results import short
from linreg.layout import course_root, find_lesson, nearest_course
from linreg.publishing import publishing
from linreg.saved.own import progress


def run(options: Namespace) -> None:
    lessons = chosen_lessons(options.lessons) if options.lessons else list(LESSONS)
    path, own = options.path, nearest_course().resolve() / "exercises"
    if path and path.resolve().parent == own and path.stem in LESSONS:
        grade_own([path.stem], options.out)
    elif not path or path.resolve() == own:
        grade_own(lessons, options.out)
    else:
        grade_others(path, lessons, options.out or Path("grades"), options.trust)


def chosen_lessons(words: list[str]) -> list[str]:
    names, chosen = list(LESSONS), set()
    for word in filter(None, re.split(r"[,\s]+", " ".join(words))):
        span = re.fullmatch(r"(\d+)-(\d+)", word)
        ends = [find_lesson(end, names) for end in (span.groups() if span else [word])]
        chosen |= {name for name in names if min(ends) <= name <= max(ends)}
    if not chosen:
        raise CourseError("--lessons needs a lesson, as in --lessons 1 2.")
    return sorted(chosen)


def grade_own(lessons: list[str], out: Path | None) -> None:
    verdicts, problems, next_step = {}, [], ""
    for lesson, found in progress(course_root(), lessons):
        if isinstance(found, CourseError):
            problems.append(str(found))
            print(f"{lesson:<20} {found}")
            continue
        verdicts.update(found)
        statuses = [verdict.status for verdict in found.values()]
        marks = " ".join(verdict.mark for verdict in found.values())
        skipped = f", {statuses.count('skipped')} skipped" if "skipped" in statuses else ""
        print(f"{lesson:<20} {marks:<10} {statuses.count('passed')} of {len(found)}{skipped}")
        for verdict in found.values():
            if not next_step and verdict.status in ("failed", "not_attempted"):
                next_step = f"Next: {verdict.exercise}, in exercises/{lesson}.ipynb."
    report = Report(Student("me"), verdicts, " ".join(problems) or None)
    print(f"\n{report.points} of {possible_points(list(verdicts))} points.")
    for verdict in verdicts.values():
        if verdict.status == "failed":
            print(f"\n{verdict.message}")
    if skipped_ones := [v for v in verdicts.values() if v.status == "skipped"]:
        print(f"\n{skipped_ones[0].message}")
    print(f"\n{next_step or ('Mend the files named above.' if problems else 'All done.')}")
    if out:
        with publishing(out) as draft:
            write_gradebook([report], list(verdicts), draft)


def grade_others(path: Path, lessons: list[str], out: Path, trust: bool) -> None:
    from tqdm import tqdm

    if out.resolve() == path.resolve():
        raise CourseError("--out must be another folder than the one with the submissions.")
    names = [exercise.name for lesson in lessons for exercise in LESSONS[lesson]]
    students = find_students(path, out)
    confined = must_confine(trust)
    with publishing(out) as draft, closing(grade_class(students, names, confined)) as reports:
        shown: Iterable[Report] = tqdm(reports, total=len(students), unit=" students", leave=False)
        tally, rows = write_gradebook(shown, names, draft)

    mean = tally.points / max(tally.graded, 1)
    print(
        f"Graded {tally.graded} of {len(rows)}. Mean: "
        f"{mean:.1f} of {possible_points(names)} points."
    )
    for (name, mistake), count in tally.mistakes.most_common(3):
        print(f"  {count} × {name}: {mistake}")
    troubled = [row for row in rows if row.problem]
    for row in troubled[:5]:
        print(textwrap.shorten(short(f"! {row.name}: {row.problem}"), 160))
    if troubled[5:]:
        print(f"! {len(troubled) - 5} more have a problem: see the gradebook.")
    print(f"Open {out / 'class.html'}. The gradebook is {out / 'grades.csv'}.")
