"""Causes that show in how an answer ran, whatever numbers it gave."""

import re

from linreg.grading.case import Case, Diagnosis

SIZE_NAME = re.compile(r"[mnMN](_\w+)?|(num_)?(rows|samples|examples|features|size)")
OCTAVE_NAMES = {
    "size": "`X.shape`",
    "length": "`len(y)`",
    "numel": "`y.size`",
    "end": "the index `-1`",
    "inv": "`np.linalg.inv`",
    "pinv": "`np.linalg.pinv`",
    "repmat": "broadcasting, or `np.tile`",
    **{name: f"`np.{name}`" for name in ("zeros", "ones", "eye", "sqrt", "exp", "transpose")},
}
ERROR_CAUSES = [
    (
        r"bitwise_xor|for \^",
        "caret-for-power",
        "`^` is a power in Octave and on calculators, but not in Python. Use `**`.",
    ),
    (
        r"'numpy.ndarray' object is not callable",
        "round-brackets",
        "Round brackets call a function. An array is indexed with square ones, as in `X[i]`, "
        "and `X.T` takes none.",
    ),
    (
        r"'(tuple|int)' object is not callable",
        "calls-a-value",
        "Round brackets follow something that is not a function. `shape` and `size` take none, "
        "and a product needs its `*`.",
    ),
    (
        r"Cannot interpret '\d+' as a data type",
        "shape-not-a-tuple",
        "NumPy takes a shape as one tuple, in brackets of its own: `np.ones((rows, columns))`.",
    ),
    (
        r"stack\(\) takes 1 positional|only integer scalar arrays can be converted",
        "arrays-not-in-a-list",
        "The arrays to be joined must be passed together, as one list.",
    ),
    (
        r"for /: '\w+' and 'tuple'|can't multiply sequence by non-int of type 'tuple'",
        "shape-for-size",
        "You calculate with a tuple, such as `y.shape`, where a single number is needed.",
    ),
    (
        r"unsupported operand .*'(builtin_function_or_)?method'",
        "method-not-called",
        "A method such as `mean` or `sum` is named but not called: it needs its `()`.",
    ),
    (
        r"'numpy.ndarray' object has no attribute '(append|insert)'",
        "array-as-list",
        "An array has a fixed size, so it cannot grow as a list does.",
    ),
    (
        r"'numpy.ndarray' object has no attribute '(iloc|loc|values|columns|to_numpy|I)'",
        "not-an-array-method",
        "The arguments are plain NumPy arrays. That attribute belongs to another type.",
    ),
    (
        r"list assignment index out of range",
        "empty-list-slot",
        "A list has no slot until something is appended to it, so you cannot assign to one.",
    ),
    (
        r"'int' object is not iterable",
        "missing-range",
        "A loop needs something to go through. To repeat n times, use `range(n)`.",
    ),
    (
        r"EOFError: input\(\)",
        "asks-for-input",
        "The function asks for typed input. All that it needs comes in through its arguments.",
    ),
    (
        r"truth value of an array",
        "array-as-condition",
        "Comparing an array gives an answer for each entry, and `if` needs just one. To test "
        "for None, write `is None`.",
    ),
    (
        r"only (length-1|0-dimensional) arrays can be converted",
        "array-as-number",
        "`float` and the `math` functions take one number, and this is a whole array.",
    ),
    (
        r"'LinearRegression' object has no attribute '(intercept|coef)_?'",
        "unfitted-attribute",
        "A model has `intercept_` and `coef_`, each with a final underscore, once it is fitted.",
    ),
    (
        r"LinearRegression.fit\(\) missing|'numpy.ndarray' object has no attribute '_validate_",
        "model-not-made",
        "`LinearRegression` is a kind of model. `LinearRegression()` makes one.",
    ),
    (r"SystemExit", "exits", "The function ends the whole program. It should `return`."),
    (r"RecursionError", "endless-recursion", "The function calls itself and never stops."),
]


def changed_argument(case: Case) -> Diagnosis | None:
    name = next((trial.got.changed for trial in case.trials if trial.got.changed), None)
    if name is None:
        return None
    return Diagnosis(
        "changes-argument",
        f"The caller's `{name}` is changed in place. `-=`, `a[...] = ` and `a.shape = ` alter the "
        "array itself, and `b = a` makes no copy. Build a new array instead.",
    )


def keeps_the_rows(case: Case) -> Diagnosis | None:
    if not case.failures[0].got.hoarded:
        return None
    return Diagnosis(
        "keeps-the-rows",
        "You collect the chunks, as `list(chunks)` or stacking them does, so all the rows must fit "
        "in memory after all. Add each chunk to running totals, then let it go.",
    )


def missing_return(case: Case) -> Diagnosis | None:
    if any([part.kind for part in trial.got.parts] != ["NoneType"] for trial in case.trials):
        return None
    if case.seen.printed:
        return Diagnosis(
            "prints-instead", "`print` shows a value but does not hand it back. Use `return`."
        )
    return Diagnosis("missing-return", "Nothing is handed back: `return` the result.")


def changed_signature(case: Case) -> Diagnosis | None:
    written, wanted = case.seen.parameters, case.exercise.parameters
    first = case.trials[0].got
    refused = not first.line and "positional argument" in first.error
    if refused or (written != wanted and sorted(written) == sorted(wanted)):
        return Diagnosis(
            "changed-parameters", f"The parameters must be ({', '.join(wanted)}), in that order."
        )
    return None


def undefined_name(case: Case) -> Diagnosis | None:
    for trial in case.failures:
        if found := re.search(
            r"name '(\w+)' is not defined|local variable '(\w+)'", trial.got.error
        ):
            name = found[1] or found[2]
            if found[1] in OCTAVE_NAMES:
                advice = f"`{name}` is Octave. In NumPy it is {OCTAVE_NAMES[name]}."
                return Diagnosis("octave-name", advice, trial.got.line)
            advice = f"`{name}` has no value yet. Check its spelling, or set it in the function."
            return Diagnosis("undefined-name", advice, trial.got.line)
    return None


def telling_error(case: Case) -> Diagnosis | None:
    lines = {trial.got.error: trial.got.line for trial in case.failures if trial.got.error}
    for error, line in lines.items():
        for pattern, mistake, explanation in ERROR_CAUSES:
            if re.search(pattern, error):
                return Diagnosis(mistake, explanation, line)
    return None


def notebook_variable(case: Case) -> Diagnosis | None:
    # Any other single number may be an honest constant.
    numbers = [
        name
        for name in case.seen.numbers
        if SIZE_NAME.fullmatch(name) or name in case.exercise.parameters
    ]
    if names := case.seen.tables + numbers:
        return Diagnosis(
            "notebook-variable",
            f"`{names[0]}` is a variable of the notebook, not of the function, so it does not "
            "follow the arguments. Work only from the parameters.",
        )
    return None


RULES = [
    changed_argument,
    keeps_the_rows,
    missing_return,
    changed_signature,
    undefined_name,
    telling_error,
    notebook_variable,
]
