"""Turn observations of a learner's answers into verdicts."""

from collections.abc import Mapping

from linreg.grading import describe
from linreg.grading.case import Case
from linreg.grading.diagnose import diagnose
from linreg.grading.exercise import Exercise
from linreg.grading.observation import Runner
from linreg.grading.verdict import Verdict

# How an answer ended without results: (headline, mistake, explanation).
ENDINGS = {
    "delegated": (
        "it hands the job to the course's own solution.",
        "calls-solution",
        "Write this one yourself. You may call the functions of earlier exercises.",
    ),
    "stopped": (
        "it was still running after a few seconds, so it was stopped.",
        "endless-loop",
        "Look for a loop that cannot end: does everything in its condition change as it runs?",
    ),
    "syntax": ("Python cannot read its code.", "syntax-error", ""),
    "undefined": ("the code that defines it did not finish.", None, ""),
    "crashed": ("it brought down the Python process that ran it.", None, ""),
}
PLAIN_KINDS = {"ndarray", "float", "float64", "int", "int64"}


class Judge:
    """Grades one learner's answers, each once. `course` holds every exercise, in order."""

    def __init__(self, course: Mapping[str, Exercise], run: Runner) -> None:
        self.course, self.run = course, run
        self.verdicts: dict[str, Verdict] = {}

    def verdict(self, name: str) -> Verdict:
        if name not in self.verdicts:
            self.verdicts[name] = self.decide(self.course[name])
        return self.verdicts[name]

    def case(self, exercise: Exercise, stand_ins: list[str]) -> Case:
        seen = self.run(exercise, stand_ins)
        return Case(exercise, seen, lambda: self.run(exercise, stand_ins, repair=True))

    def decide(self, exercise: Exercise) -> Verdict:
        if not exercise.available:
            command = f"python course.py --with {exercise.needs}"
            headline = f"skipped: it needs {exercise.needs}, which `{command}` installs."
            return Verdict(exercise.name, "skipped", headline)
        case = self.case(exercise, [])
        if case.passed:
            return passed(case)
        if case.seen.ending == "missing":
            return not_passed(case)

        # One mistake costs once: try again with right versions of the helpers that it calls.
        order = list(self.course)
        helpers = [name for name in order[: order.index(exercise.name)] if name in case.seen.names]
        faulty = [name for name in helpers if self.is_faulty(name)]
        if faulty:
            case = self.case(exercise, faulty)
        verdict = passed(case) if case.passed else None
        stand_ins = faulty
        if not verdict and any(self.differs_from_reference(h) for h in helpers if h not in faulty):
            retried = self.case(exercise, helpers)
            if retried.passed:
                verdict, stand_ins = passed(retried), helpers
        verdict = verdict or not_passed(case)
        verdict.stand_ins = stand_ins
        for name in faulty:
            verdict.notes.append(
                f"It calls your `{name}`, which does not pass yet, so a right `{name}` stood in. "
                f"See `check({name})`."
            )
        return verdict

    def is_faulty(self, name: str) -> bool:
        """A helper that is imported from the solutions earns no point, but it does work."""
        verdict = self.verdict(name)
        return verdict.status != "passed" and verdict.mistake != "calls-solution"

    def differs_from_reference(self, name: str) -> bool:
        return self.verdict(name).untidy or bool(self.verdict(name).stand_ins)


def passed(case: Case) -> Verdict:
    exercise = case.exercise
    headline = f"right on all {len(case.trials)} test inputs."
    verdict = Verdict(exercise.name, "passed", headline, exercise.points)
    for trial in case.trials:
        parts = zip(exercise.returns, trial.got.parts, trial.expected.arrays, strict=True)
        for name, part, expected in parts:
            shape = getattr(part.array, "shape", ())
            if not verdict.untidy and (shape != expected.shape or part.kind not in PLAIN_KINDS):
                verdict.untidy = True
                usual = ("a number", "a flat array", "a two-dimensional array")[expected.ndim]
                verdict.notes.append(
                    f"Tip: later cells expect your {name} as {usual}. On one test it was of type "
                    f"{part.kind}, shaped {shape}, so `check` converts it for them."
                )
    if case.seen.loops and not exercise.loops:
        verdict.notes.append("Tip: NumPy can do this with no loop, which is faster on large data.")
    return verdict


def not_passed(case: Case) -> Verdict:
    name, seen = case.exercise.name, case.seen
    unwritten = case.trials and all(
        trial.got.error.startswith("NotImplementedError") for trial in case.trials
    )
    if unwritten or seen.ending in ("missing", "empty"):
        advice = "Replace the `raise NotImplementedError` line with your code." if unwritten else ""
        return Verdict(name, "not_attempted", "not attempted yet.", explanation=advice)
    if not case.trials:
        headline, mistake, explanation = ENDINGS.get(seen.ending, ENDINGS["crashed"])
        return Verdict(name, "failed", headline, 0, mistake, seen.detail or explanation, seen.line)

    trial = next((t for t in case.failures if t.got.changed), case.failures[0])
    verdict = Verdict(name, "failed", describe.symptom(case, trial), line=trial.got.line)
    verdict.example = describe.example(case, trial)
    if found := diagnose(case):
        verdict.mistake, verdict.explanation = found.mistake, found.explanation
        verdict.line = found.line or verdict.line
    else:
        verdict.explanation = describe.shape_advice(trial)
    verdict.curves = cost_curves(case)
    return verdict


def cost_curves(case: Case) -> tuple[list[float], list[float]] | None:
    """The learner's history beside the right one, on the first run long enough to draw."""
    names = case.exercise.returns
    if "history" not in names or (part := names.index("history")) not in case.wrong_parts:
        return None
    for trial in case.failures:
        got, expected = trial.pair(part)
        if got.ndim == 1 and len(got) > 1 and expected.size >= 8:
            return got.tolist(), expected.tolist()
    return None
