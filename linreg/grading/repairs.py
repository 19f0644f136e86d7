"""Small edits to an answer. If one alone makes it right, that is the mistake, and the line."""

import ast
import copy
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType

REPAIRS = {
    "star-for-matmul": "`*` multiplies entry by entry. A matrix product, which also adds up, "
    "is `@`.",
    "matmul-for-star": "`@` multiplies and then adds up. Here each product is needed on its "
    "own, which is `*`.",
    "times-for-power": "`*` multiplies, but a power is needed here. That is `**`.",
    "floor-division": "`//` throws away the decimals. Ordinary division is `/`.",
    "multiply-for-divide": "A multiplication here should be a division.",
    "divide-for-multiply": "A division here should be a multiplication.",
    "wrong-sign": "A sign is the wrong way round here.",
    "missing-brackets": "Brackets are missing here. Python does `*`, `/` and `@` from left to "
    "right, and before `+` and `-`.",
    "operands-swapped": "The two sides of an operator are in the wrong order here.",
    "arguments-swapped": "The two arguments of a call are in the wrong order here.",
    "wrong-shape-entry": "`shape[0]` counts the rows and `shape[1]` the columns. A flat array "
    "has only `shape[0]`.",
    "missing-transpose": "A matrix here needs transposing, so that the sizes that meet agree.",
    "extra-transpose": "A matrix is transposed here that was already the right way round.",
    "wrong-axis": "This works along the wrong axis. `axis=0` runs down each column and "
    "`axis=1` along each row.",
    "missing-axis": "With no `axis`, this works on the whole table as one long list.",
    "sum-for-mean": "This adds up where it should average.",
    "mean-for-sum": "This averages where it should only add up.",
    "off-by-one": "A count or an index is out by one here. Python counts from 0, and a range "
    "stops just before its end.",
    "overwrites-total": "`=` replaces the running total on every pass. `+=` adds to it.",
    "indented-into-loop": "This line is indented into the loop, so it runs on the first pass "
    "and not once the loop has finished.",
    "comma-in-number": "A comma splits a number into two values. Write 10000, or 10_000.",
    "outside-loop": "This line is not indented into the loop, so it runs only once, at the end.",
}
OPERATOR_SWAPS: list[tuple[str, type, type]] = [
    ("star-for-matmul", ast.Mult, ast.MatMult),
    ("matmul-for-star", ast.MatMult, ast.Mult),
    ("times-for-power", ast.Mult, ast.Pow),
    ("floor-division", ast.FloorDiv, ast.Div),
    ("multiply-for-divide", ast.Mult, ast.Div),
    ("divide-for-multiply", ast.Div, ast.Mult),
    ("wrong-sign", ast.Add, ast.Sub),
    ("wrong-sign", ast.Sub, ast.Add),
]
THOUSANDS = re.compile(r"(?<=\d),(?=000\b)")
TAKE_AXIS = {"sum", "mean", "std", "var", "concatenate", "append", "insert"}

Edit = tuple[str, dict]  # the repair's name, and the new values of one node's fields


def transposed(node: ast.expr) -> ast.expr:
    return ast.Attribute(node, "T", ast.Load())


def operator_edits(node: ast.BinOp | ast.AugAssign) -> Iterator[Edit]:
    for name, written, meant in OPERATOR_SWAPS:
        if isinstance(node.op, written):
            yield name, {"op": meant()}
    if isinstance(node, ast.AugAssign):
        return
    left, right = node.left, node.right
    if isinstance(node.op, ast.Sub | ast.Div | ast.MatMult):
        name = "wrong-sign" if isinstance(node.op, ast.Sub) else "operands-swapped"
        yield name, {"left": right, "right": left}
    if isinstance(node.op, ast.MatMult):
        yield "missing-transpose", {"left": transposed(left)}
        yield "missing-transpose", {"right": transposed(right)}
    if isinstance(left, ast.BinOp):
        inner = ast.BinOp(left.right, node.op, right)
        yield "missing-brackets", {"left": left.left, "op": left.op, "right": inner}
    if isinstance(right, ast.BinOp):
        inner = ast.BinOp(left, node.op, right.left)
        yield "missing-brackets", {"left": inner, "op": right.op, "right": right.right}


def call_edits(node: ast.Call) -> Iterator[Edit]:
    called = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
    others = [keyword for keyword in node.keywords if keyword.arg != "axis"]
    if called in TAKE_AXIS:
        name = "missing-axis" if others == node.keywords else "wrong-axis"
        for axis in (0, 1):
            yield name, {"keywords": [*others, ast.keyword("axis", ast.Constant(axis))]}
    if called in ("sum", "mean") and isinstance(node.func, ast.Attribute):
        meant = "mean" if called == "sum" else "sum"
        yield f"{called}-for-{meant}", {"func": ast.Attribute(node.func.value, meant, ast.Load())}
    if len(node.args) == 2:
        yield "arguments-swapped", {"args": node.args[::-1]}
    if called in ("range", "arange"):
        for places in [*([i] for i in range(len(node.args))), [0, 1]]:
            for step in (1, -1):
                moved = [
                    ast.BinOp(argument, ast.Add(), ast.Constant(step)) if i in places else argument
                    for i, argument in enumerate(node.args)
                ]
                yield "off-by-one", {"args": moved}


def block_edits(body: list[ast.stmt], in_loop: bool) -> Iterator[tuple[int, Edit]]:
    """Edits that move or replace a statement, each with the line that it is about."""
    for i, statement in enumerate(body):
        before, after = body[:i], body[i + 1 :]
        if isinstance(statement, ast.For | ast.While):
            loop, last = copy.copy(statement), statement.body[-1]
            if loop.body[:-1]:
                loop.body = statement.body[:-1]
                yield last.lineno, ("indented-into-loop", {"body": [*before, loop, last, *after]})
            if after and not isinstance(after[0], ast.Return):
                loop = copy.copy(statement)
                loop.body = [*statement.body, after[0]]
                yield after[0].lineno, ("outside-loop", {"body": [*before, loop, *after[1:]]})
        if (
            in_loop
            and isinstance(statement, ast.Assign)
            and isinstance(target := statement.targets[0], ast.Name | ast.Subscript)
        ):
            adding = ast.AugAssign(target, ast.Add(), statement.value)
            yield statement.lineno, ("overwrites-total", {"body": [*before, adding, *after]})


def edits(node: ast.AST) -> Iterator[tuple[int, Edit]]:
    found: list[Edit] = []
    if isinstance(node, ast.FunctionDef | ast.For | ast.While):
        yield from block_edits(node.body, in_loop=not isinstance(node, ast.FunctionDef))
    elif isinstance(node, ast.BinOp | ast.AugAssign):
        found += operator_edits(node)
    elif isinstance(node, ast.Call):
        found += call_edits(node)
    elif isinstance(node, ast.Attribute) and node.attr == "T":
        found.append(("extra-transpose", {"attr": "real"}))  # .real is the array itself
    elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
        index = node.slice.value
        if isinstance(index, int):
            is_shape = getattr(node.value, "attr", "") == "shape"
            name = "wrong-shape-entry" if is_shape else "off-by-one"
            found += [(name, {"slice": ast.Constant(index + step)}) for step in (-1, 1)]
    for edit in found:
        yield node.lineno, edit  # type: ignore[attr-defined]


def repaired_versions(function: Callable) -> Iterator[tuple[str, str, Callable]]:
    """Yield (repair, the line it changes, the edited function)."""
    if not isinstance(function, FunctionType) or function.__closure__:
        return
    try:
        source = textwrap.dedent(inspect.getsource(function))
        tree = ast.parse(source)
    except (OSError, SyntaxError):
        return
    if not tree.body or not isinstance(tree.body[0], ast.FunctionDef):
        return
    lines = source.split("\n")

    def rebuilt(module: ast.Module | str) -> Callable:
        constants = compile(module, "<repaired>", "exec").co_consts
        code = [item for item in constants if isinstance(item, CodeType)][-1]
        return FunctionType(code, function.__globals__, argdefs=function.__defaults__)

    if line := next(filter(THOUSANDS.search, reversed(lines)), None):
        yield "comma-in-number", line.strip(), rebuilt(THOUSANDS.sub("", source))
    for node in list(ast.walk(tree)):
        for number, (name, fields) in list(edits(node)):
            written = vars(node).copy()
            vars(node).update(fields)
            try:
                ast.fix_missing_locations(node)
                version = rebuilt(tree)
            except SyntaxError:  # a `break` moved out of its loop
                continue
            finally:
                vars(node).update(written)
            yield name, lines[number - 1].strip(), version
