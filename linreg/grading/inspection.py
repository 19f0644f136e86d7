"""What a function's compiled code reaches for. This informs messages, never verdicts."""

import dis
import inspect
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType

FOR_ITER, LOAD_GLOBAL = dis.opmap["FOR_ITER"], dis.opmap["LOAD_GLOBAL"]
IDLE = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


def home_of(function: Callable) -> dict:
    """The namespace that the function was written in."""
    return getattr(inspect.unwrap(function), "__globals__", {})


def code_of(function: object) -> list[CodeType]:
    """The function's code, with that of its inner functions and comprehensions."""
    plain = inspect.unwrap(function) if callable(function) else None
    codes = [plain.__code__] if isinstance(plain, FunctionType) else []
    for code in codes:
        codes.extend(item for item in code.co_consts if isinstance(item, CodeType))
    return codes


def own_global_names(function: object) -> Iterator[str]:
    for code in code_of(function):
        # Much quicker than dis.get_instructions, and it runs for every answer.
        for operation, argument in zip(code.co_code[::2], code.co_code[1::2], strict=True):
            if operation == LOAD_GLOBAL:
                yield code.co_names[argument >> 1]


def global_names(function: Callable) -> list[str]:
    """The names that it reads from its namespace, itself or through the learner's helpers."""
    home = home_of(function)
    names = list(dict.fromkeys(own_global_names(function)))
    for name in names:
        helper = home.get(name)
        if callable(helper) and home_of(helper) is home:
            names.extend(sorted(set(own_global_names(helper)) - set(names)))
    return names


def has_loop(function: Callable) -> bool:
    return any(FOR_ITER in code.co_code[::2] for code in code_of(function))


def is_empty(function: Callable) -> bool:
    """Whether the body is only `pass`, `...` or a docstring."""
    codes = code_of(function)
    return (
        len(codes) == 1
        and all(dis.opname[operation] in IDLE for operation in codes[0].co_code[::2])
        and all(
            step.argval is None for step in dis.get_instructions(codes[0]) if "CONST" in step.opname
        )
    )


def parameter_names(function: Callable) -> list[str]:
    codes = code_of(function)
    return list(codes[0].co_varnames[: codes[0].co_argcount]) if codes else []
