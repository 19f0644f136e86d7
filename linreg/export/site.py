"""An index, and for each lesson a deck and a handout."""

from pathlib import Path

from nbformat import NotebookNode
from pygments.formatters import HtmlFormatter

from linreg.authoring.notebooks import read_notebook
from linreg.export.cells import cell_html
from linreg.layout import lessons, worked_path
from linreg.templating import render


def slides_of(cells: list[NotebookNode]) -> list[list[int]]:
    """The positions of the cells on each slide. A fragment repeats its slide, with more."""
    slides: list[list[int]] = []
    for position, cell in enumerate(cells):
        kind = cell.metadata.get("slideshow", {}).get("slide_type")
        if kind in ("slide", "subslide") or not slides:
            slides.append([])
        elif kind == "fragment":
            slides.append(list(slides[-1]))
        if kind not in ("notes", "skip"):
            slides[-1].append(position)
    return slides


def write_site(root: Path, folder: Path) -> None:
    titles = {}
    code_style = HtmlFormatter().get_style_defs(".highlight")
    for lesson in lessons(root):
        cells = read_notebook(worked_path(root, lesson)).cells
        titles[lesson] = cells[0].source.partition("\n")[0].lstrip("# ")
        page = {
            "title": titles[lesson],
            "cells": list(map(cell_html, cells)),
            "code_style": code_style,
        }
        deck = render("deck.html", slides=slides_of(cells), **page)
        (folder / f"{lesson}.slides.html").write_text(deck, "utf-8")
        (folder / f"{lesson}.handout.html").write_text(render("handout.html", **page), "utf-8")
    (folder / "index.html").write_text(render("index.html", titles=titles), "utf-8")
