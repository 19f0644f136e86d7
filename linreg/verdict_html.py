"""Verdicts and notes as HTML. Text takes the page's colour, so any theme can show them."""

import math
import re
from html import escape

from linreg.grading.verdict import Verdict

COLOURS = {
    "passed": "#009E73",
    "failed": "#D55E00",
    "not_attempted": "#888888",
    "skipped": "#888888",
}
CODE = "font-family:monospace;white-space:pre-wrap;overflow-wrap:anywhere"


def prose(text: str) -> str:
    """Escape the text, and set what is between backticks as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def box(colour: str, rows: list[str]) -> str:
    style = f"border-left:5px solid {colour};background:{colour}1f;padding:.5em .9em"
    body = "".join(f'<div style="margin:.2em 0">{row}</div>' for row in rows if row)
    return f'<div style="{style};line-height:1.45">{body}</div>'


def note_html(*lines: str) -> str:
    return box("#56B4E9", [prose(line) for line in lines])


def verdict_html(verdict: Verdict) -> str:
    return box(
        COLOURS[verdict.status],
        [
            f"<b>{verdict.mark} {verdict.exercise}: {prose(verdict.headline)}</b>",
            prose(verdict.explanation),
            verdict.line and f'Your line: <span style="{CODE}">{escape(verdict.line)}</span>',
            verdict.example and f'<span style="{CODE}">{escape(verdict.example)}</span>',
            curves_svg(*verdict.curves) if verdict.curves else "",
            *map(prose, verdict.notes),
        ],
    )


def curves_svg(theirs: list[float], expected: list[float]) -> str:
    """The learner's cost curve over the expected one, clipped so that the latter stays legible."""
    theirs = [cost for cost in theirs[: 4 * len(expected)] if math.isfinite(cost)]
    steps = max(len(theirs), len(expected))
    top = min(max(theirs + expected), 3 * max(expected))

    def line(costs: list[float], style: str) -> str:
        points = " ".join(
            f"{40 + 300 * i / (steps - 1):.1f},{130 - 120 * min(max(cost / top, 0), 1.08):.1f}"
            for i, cost in enumerate(costs)
        )
        return f'<polyline points="{points}" fill="none" stroke-width="2.5" {style}/>'

    return (
        '<svg width="450" height="155" role="img" font-size="13" fill="currentColor" '
        'aria-label="Your cost after each step, drawn over the expected cost">'
        '<path d="M40 5V130H345" fill="none" stroke="currentColor"/>'
        + line(expected, 'stroke="currentColor" stroke-dasharray="5 4"')
        + line(theirs, f'stroke="{COLOURS["failed"]}"')
        + '<text x="4" y="70">cost</text><text x="28" y="134">0</text>'
        f'<text x="192" y="148" text-anchor="middle">steps 1 to {steps} of a longer test</text>'
        f'<text x="358" y="55" fill="{COLOURS["failed"]}">━ yours</text>'
        '<text x="358" y="75">╍ expected</text></svg>'
    )
