"""Find the cause of a failure, trying the surest evidence first."""

from linreg.grading import code_rules, input_rules, value_rules
from linreg.grading.calls import trusted_call
from linreg.grading.case import Case, Diagnosis
from linreg.grading.exercise import Mistake
from linreg.grading.repairs import REPAIRS


def fits(case: Case, mistake: Mistake) -> bool:
    exercise, results = case.exercise, case.seen.results
    if mistake.recognise:
        return mistake.recognise(results)
    return any(
        all(
            result.matches(trusted_call(exercise, twin, index), exercise.tolerance)
            for index, result in enumerate(results)
        )
        for twin in mistake.twins
    )


def known_mistake(case: Case) -> Diagnosis | None:
    for mistake in case.exercise.mistakes:
        if fits(case, mistake):
            return Diagnosis(mistake.name, mistake.explanation)
    return None


def known_by_its_numbers(case: Case) -> Diagnosis | None:
    """Two slips can raise the same error, so errors alone wait until repairs have been tried."""
    return known_mistake(case) if any(not t.got.error for t in case.trials) else None


def one_edit_away(case: Case) -> Diagnosis | None:
    found = case.seek_repair()
    if found.repair in REPAIRS:
        return Diagnosis(found.repair, REPAIRS[found.repair], found.line)
    return None


RULES = [
    *code_rules.RULES,
    known_by_its_numbers,
    *value_rules.RULES,
    one_edit_away,
    known_mistake,
    *value_rules.BROAD_RULES,
    *input_rules.RULES,
]


def diagnose(case: Case) -> Diagnosis | None:
    return next(filter(None, (rule(case) for rule in RULES)), None)
