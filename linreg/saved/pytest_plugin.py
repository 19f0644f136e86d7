"""`pytest exercises`: one test for each exercise in each saved notebook."""

from collections.abc import Generator, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import pytest

from linreg.errors import CourseError
from linreg.grading.verdict import Verdict
from linreg.saved.own import exercises_in, grade_notebook
from linreg.workers.launchers import Launcher, new_launcher


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, list, list]:
    others = yield
    if file_path.suffix != ".ipynb":
        return others
    return [ExerciseNotebook.from_parent(parent, path=file_path)]  # in place of nbval's


@cache
def shared_launcher(config: pytest.Config) -> Launcher:
    launcher = new_launcher(confined=False)
    config.add_cleanup(launcher.close)
    return launcher


class ExerciseNotebook(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            names = exercises_in(self.path)
        except CourseError:
            names = ["readable"]  # fails with the reason, and lets the other notebooks run
        for name in names:
            yield ExerciseTest.from_parent(self, name=name)

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        return grade_notebook(shared_launcher(self.config), self.path)


class ExerciseTest(pytest.Item):
    parent: ExerciseNotebook

    def runtest(self) -> None:
        verdict = self.parent.verdicts[self.name]
        if verdict.status == "skipped":
            pytest.skip(verdict.headline)
        if verdict.status != "passed":
            pytest.fail(verdict.message, pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo, style: Any = None) -> Any:
        if isinstance(excinfo.value, CourseError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
