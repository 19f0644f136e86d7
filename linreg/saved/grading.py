"""Grade a set of programs that belong to one learner."""

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path

from linreg.catalog import EXERCISES
from linreg.grading.exercise import Exercise
from linreg.grading.judge import Judge
from linreg.grading.observation import Observation
from linreg.grading.results import short
from linreg.grading.verdict import Verdict
from linreg.quiet import quiet_tensorflow
from linreg.saved.program import Program
from linreg.workers.launchers import Launcher
from linreg.workers.worker import Worker

BEST_FIRST = ["passed", "failed", "not_attempted", "skipped"]


class Session:
    """One learner's worker process: started when first needed, and again after any trouble."""

    def __init__(self, launcher: Launcher, folder: Path) -> None:
        self.launcher, self.folder = launcher, folder
        self.worker: Worker | None = None

    def run(
        self, program: Program, exercise: Exercise, stand_ins: Sequence[str], repair: bool
    ) -> Observation:
        name = exercise.name
        if name not in program.defined and (broken := program.broken.get(name)):
            return Observation(ending="syntax", detail=short(broken.error), line=short(broken.text))
        if name not in program.defined | program.imported:
            return Observation(ending="missing")
        statements = program.needed_by(name, stand_ins)
        modules = {module for statement in statements for module in statement.modules}
        if exercise.needs:
            modules.add(exercise.needs)
        if self.worker and not self.launcher.has_loaded(modules):
            self.close()
        self.worker = self.worker or self.launcher.start(self.folder, modules)
        request = {
            "exercise": name,
            "statements": [statement.text for statement in statements],
            "stand_ins": list(stand_ins),
            "repair": repair,
        }
        seen = self.worker.ask(request, slow=bool(exercise.needs))
        if seen.ending:
            # A worker that died could not say which helpers it was calling.
            seen.names = seen.names or [used for s in statements for used in s.uses]
            self.close()
        elif exercise.needs and exercise.needs not in sys.modules:  # the judge is about to need it
            with quiet_tensorflow():
                import_module(exercise.needs)
        return seen

    def judge(self, program: Program) -> Judge:
        return Judge(
            EXERCISES,
            lambda exercise, stand_ins, repair=False: self.run(
                program, exercise, stand_ins, repair
            ),
        )

    def close(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = None


def nothing_to_run(
    exercise: Exercise, stand_ins: Sequence[str], repair: bool = False
) -> Observation:
    return Observation(ending="missing")


def grade_programs(
    launcher: Launcher, folder: Path, programs: list[Program], names: Iterable[str]
) -> dict[str, Verdict]:
    """Where several files answer one exercise, the best verdict stands."""
    session = Session(launcher, folder)
    judges = {program: session.judge(program) for program in programs}
    verdicts = {}
    try:
        for name in names:
            tried = [(judges[p].verdict(name), p) for p in programs if p.attempts(name)]
            if not tried:
                verdicts[name] = Judge(EXERCISES, nothing_to_run).verdict(name)
                continue
            verdicts[name], source = min(tried, key=lambda pair: BEST_FIRST.index(pair[0].status))
            if len(tried) > 1:
                verdicts[name].notes.append(f"Several files answer this. {source.name} counted.")
    finally:
        session.close()
    return verdicts
