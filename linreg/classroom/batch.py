"""Grade many students at once, on every core."""

import os
import queue
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor

from linreg.classroom.roster import Student
from linreg.classroom.submission import Report, grade_student
from linreg.errors import CourseError
from linreg.workers.confinement import why_unavailable
from linreg.workers.launchers import Launcher, new_launcher

MOST_WAITING = 256  # enough to work on while a slow student holds up the order


def must_confine(trust: bool) -> bool:
    """--trust permits grading without confinement. It never switches off one that works."""
    reason = why_unavailable()
    if reason and not trust:
        raise CourseError(
            f"Students' code cannot be confined here: {reason}. Unconfined, it could read and "
            "change your files. Grade on Linux, or pass --trust if you accept that."
        )
    return not reason


def grade_class(
    students: list[Student], names: list[str], confined: bool
) -> Generator[Report, None, None]:
    """Yield reports in the students' order. Closing the generator ends every process."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    launchers = [new_launcher(confined) for _ in range(min(cores or 1, len(students)))]
    idle: queue.SimpleQueue[Launcher] = queue.SimpleQueue()
    for launcher in launchers:
        idle.put(launcher)

    def grade(student: Student) -> Report:
        launcher = idle.get()
        try:
            return grade_student(launcher, student, names)
        finally:
            idle.put(launcher)

    pool = ThreadPoolExecutor(len(launchers))
    waiting: deque[Future[Report]] = deque()
    try:
        for student in students:
            waiting.append(pool.submit(grade, student))
            if len(waiting) > MOST_WAITING:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for launcher in launchers:
            launcher.close()
        pool.shutdown()
