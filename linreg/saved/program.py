"""One file's statements, and the few of them that an answer needs."""

from collections import defaultdict
from collections.abc import Collection

from linreg.catalog import EXERCISES, LESSONS
from linreg.saved.cells import Cell
from linreg.saved.statements import Statement, statements_of

# Every lesson begins with these, so an answer pasted into a script may count on them.
PRELUDE = statements_of("import numpy as np\nimport pandas as pd")
LESSON_OF = {e.name: lesson for lesson, exercises in LESSONS.items() for e in exercises}


class Program:
    def __init__(self, name: str, cells: list[Cell]) -> None:
        self.name = name
        code = [s for cell in cells if cell.is_code for s in statements_of(cell.source)]
        # A code cell turned into text by a stray key press still counts, unless code overrides it.
        retyped = [
            statement
            for cell in cells
            if not cell.is_code and "def " in cell.source and len(cell.source) < 20_000
            for statement in statements_of(cell.source)
            if statement.text.startswith(("def ", "import ", "from ")) and not statement.error
        ]
        found = [*PRELUDE, *retyped, *code]
        self.broken = {name: s for s in found if s.kind == "broken" for name in s.sets}
        imports = [s for s in found if s.kind == "import"]
        others = [s for s in found if s.kind == "other"]
        # Imports go first, so that none hides an answer, wherever its cell was moved to.
        self.statements = imports + others
        self.defined = {name for s in others for name in s.sets}
        self.imported = {name for s in imports for name in s.sets}
        self.exercises = {n for s in found if s.kind != "import" for n in s.sets if n in EXERCISES}
        self.latest_lesson = max(map(LESSON_OF.__getitem__, self.exercises), default="")

        self.shaping: dict[str, list[int]] = defaultdict(list)
        for index, statement in enumerate(self.statements):
            for shaped in statement.sets | (statement.alters - self.imported - set(EXERCISES)):
                self.shaping[shaped].append(index)

    def attempts(self, name: str) -> bool:
        """A later lesson imports earlier solutions, and that is no attempt at them."""
        borrowed = name in self.imported and LESSON_OF[name] >= self.latest_lesson
        return name in self.defined or name in self.broken or borrowed

    def needed_by(self, name: str, stand_ins: Collection[str] = ()) -> list[Statement]:
        chosen = {i for i, s in enumerate(self.statements) if s.kind == "import" and not s.sets}
        names = [name]
        for wanted in names:
            for index in self.shaping.get(wanted, ()):
                chosen.add(index)
                names += [n for n in self.statements[index].uses if n not in (*names, *stand_ins)]
        return [self.statements[index] for index in sorted(chosen)]
