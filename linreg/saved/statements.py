"""Cut a cell into top-level statements, and find the names that each sets and uses."""

import ast
import re
import symtable
import textwrap
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

MAGIC = re.compile(r"^([ \t]*)(?:%time(?:it)? +(?=\w)|(?:%%?|!)[A-Za-z].*)", re.MULTILINE)
TOP_LEVEL = re.compile(r"^(?=[^\s#)\]}])(?!(?:else|elif|except|finally)\b)", re.MULTILINE)
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
# Neither the warning filters nor CPython 3.11's parser may be shared between threads.
parsing = threading.Lock()


@dataclass(frozen=True)
class Statement:
    text: str
    kind: str  # import, stub, broken or other
    sets: frozenset[str] = frozenset()
    uses: frozenset[str] = frozenset()
    alters: frozenset[str] = frozenset()  # as in `a[0] = 1` or `a.append(1)`
    modules: frozenset[str] = frozenset()  # imported anywhere within it
    error: str = ""


@lru_cache(maxsize=1024)  # most cells are the lesson's own, the same for the whole class
def statements_of(source: str) -> tuple[Statement, ...]:
    source = textwrap.dedent(re.sub(r"\r\n?", "\n", source))
    with parsing, warnings.catch_warnings(action="ignore"):
        try:
            return tuple(parse(source))
        except UNREADABLE:
            without_magics = MAGIC.sub(lambda m: m[1] + ("" if m[0][-1] == " " else "pass"), source)
            return tuple(salvage(without_magics))


def salvage(source: str) -> Iterator[Statement]:
    """Keep each piece that parses, so that a syntax error costs only the piece that holds it."""
    pieces = TOP_LEVEL.split(source)
    start = 0
    while start < len(pieces):
        first_error = None
        # A decorator or a long string joins several pieces into one statement.
        for end in range(start + 1, min(start + 12, len(pieces)) + 1):
            try:
                yield from list(parse("".join(pieces[start:end])))
                start = end
                break
            except UNREADABLE as error:
                first_error = first_error or error
        else:
            if defined := re.match(r"def\s+(\w+)", pieces[start]):
                line = (getattr(first_error, "text", None) or "").strip()
                message = f"{type(first_error).__name__}: {getattr(first_error, 'msg', '')}"
                yield Statement(line, "broken", frozenset([defined[1]]), error=message)
            start += 1


def parse(source: str) -> Iterator[Statement]:
    lines = source.split("\n")
    for node in ast.parse(source).body:
        if decorators := getattr(node, "decorator_list", None):
            text = "\n".join(lines[decorators[0].lineno - 1 : node.end_lineno])
        else:
            text = own_text(lines, node)
        table = symtable.symtable(f"from __future__ import annotations\n{text}", "cell", "exec")
        symbols = [s for s in table.get_symbols() if s.get_name() != "annotations"]
        inner = list(ast.walk(node))
        yield Statement(
            text,
            kind_of(node),
            sets=frozenset(s.get_name() for s in symbols if s.is_assigned() or s.is_imported()),
            uses=frozenset(global_uses(table)),
            alters=frozenset(altered(node, inner)),
            modules=frozenset(imported(inner)),
        )


def own_text(lines: list[str], node: ast.stmt) -> str:
    """Like ast.get_source_segment, which splits the whole source again for every node."""
    *whole, last = (line.encode() for line in lines[node.lineno - 1 : node.end_lineno])
    return b"\n".join([*whole, last[: node.end_col_offset]])[node.col_offset :].decode()


def kind_of(node: ast.stmt) -> str:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return "import"
    if isinstance(node, ast.FunctionDef):
        for step in node.body:
            if isinstance(step, ast.Raise) and "NotImplementedError" in ast.unparse(step):
                continue
            constant = isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant)
            if not (constant or isinstance(step, ast.Pass)):
                return "other"
        return "stub"
    return "other"


def global_uses(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_global() and symbol.is_referenced():
            yield symbol.get_name()
    for child in table.get_children():
        yield from global_uses(child)


def altered(node: ast.stmt, inner: list[ast.AST]) -> Iterator[str]:
    for item in () if isinstance(node, ast.FunctionDef | ast.ClassDef) else inner:
        target = None
        if isinstance(item, ast.Expr) and isinstance(item.value, ast.Call):
            target = getattr(item.value.func, "value", None)
        elif isinstance(item, ast.Subscript | ast.Attribute) and isinstance(item.ctx, ast.Store):
            target = item.value
        if isinstance(target, ast.Name):
            yield target.id


def imported(inner: list[ast.AST]) -> Iterator[str]:
    for item in inner:
        if isinstance(item, ast.Import):
            yield from (alias.name for alias in item.names)
        elif isinstance(item, ast.ImportFrom) and item.module:
            yield item.module
            yield from (f"{item.module}.{alias.name}" for alias in item.names)
