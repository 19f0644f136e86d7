"""Carry a learner's work into a new edition of an exercise notebook."""

import uuid
from collections import defaultdict

from nbformat import NotebookNode

from linreg.authoring.notebooks import is_as_issued
from linreg.saved.statements import statements_of


def answered_in(cell: NotebookNode) -> set[str]:
    statements = statements_of(cell.source) if cell.cell_type == "code" else ()
    return {
        name
        for s in statements
        if s.kind in ("other", "broken") and s.text.startswith(("def ", "@"))
        for name in s.sets
    }


def role(cell: NotebookNode) -> str:
    """An answer cell is known by its exercise, since its stub may have been reworded."""
    return cell.metadata.get("linreg", {}).get("answer") or cell.get("id", "")


def merge(old: NotebookNode, new: NotebookNode) -> NotebookNode:
    """The new lesson, with every cell that the learner edited or added, in its place."""
    places = {role(cell): index for index, cell in enumerate(new.cells)}
    by_text = {(cell.cell_type, cell.source): index for index, cell in enumerate(new.cells)}
    replacing: dict[int, NotebookNode] = {}
    following: dict[int, list[NotebookNode]] = defaultdict(list)
    anchor = -1
    for cell in old.cells:
        # By text as well, for editors that give every cell a new id.
        place = places.get(role(cell), by_text.get((cell.cell_type, cell.source)))
        if place is not None and place not in replacing:
            anchor = place
            outdated = is_as_issued(cell) and cell.source != new.cells[place].source
            replacing[place] = new.cells[place] if outdated else cell
        elif not is_as_issued(cell):
            following[anchor].append(cell)

    answered = {name for cell in old.cells for name in answered_in(cell)}
    cells = list(following[-1])
    for index, issued in enumerate(new.cells):
        kept = replacing.get(index)
        if kept and kept.source == issued.source and kept.cell_type == issued.cell_type:
            kept.id = issued.id
            kept.metadata.update(issued.metadata)
        # A stub put back below the learner's own definition would override it.
        if kept or role(issued) not in answered:
            cells.append(kept or issued)
        cells += following[index]

    seen = set()
    for cell in cells:
        if "id" not in cell or cell.id in seen:
            cell.id = uuid.uuid4().hex[:8]
        seen.add(cell.id)
    new.metadata = {**new.metadata, **old.metadata, "linreg": new.metadata.linreg}
    new.cells = cells
    return new
