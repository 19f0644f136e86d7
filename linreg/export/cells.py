"""One notebook cell as HTML that needs no script, font or network."""

import base64
from functools import cache
from html import escape

import ziamath
from nbconvert.filters.highlight import Highlight2HTML
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

MATH_SIZE = 24


@cache
def math_html(tex: str, inline: bool) -> str:
    formula = ziamath.Latex(tex, size=MATH_SIZE, inline=inline)
    picture = formula.svgxml()
    top, height = (float(picture.attrib["viewBox"].split()[i]) for i in (1, 3))
    em = 1.1 / MATH_SIZE
    style = f"height:{height * em:.3f}em;vertical-align:{-(top + height) * em:.3f}em"
    data = base64.b64encode(formula.svg().encode()).decode()
    image = (
        f'<img class="math" style="{style}" alt="{escape(tex)}" '
        f'src="data:image/svg+xml;base64,{data}">'
    )
    return image if inline else f'<span class="formula">{image}</span>'


class DrawnMath(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return math_html(body, inline=True)

    def block_math(self, body: str) -> str:
        return math_html(body, inline=False)


markdown = MarkdownWithMath(renderer=DrawnMath(escape=False, exclude_anchor_links=True))
highlight = Highlight2HTML(pygments_lexer="python")


def output_html(output: NotebookNode) -> str:
    data = output.get("data", {})
    if "image/png" in data:
        alt = escape(output.metadata.get("image/png", {}).get("alt", ""))
        return f'<img class="figure" alt="{alt}" src="data:image/png;base64,{data["image/png"]}">'
    if "text/markdown" in data:
        return markdown.render(data["text/markdown"])
    if "text/html" in data:
        return data["text/html"]
    return f"<pre>{escape(output.get('text') or data.get('text/plain', ''))}</pre>"


def cell_html(cell: NotebookNode) -> str:
    if cell.cell_type != "code":
        return markdown.render(cell.source)
    outputs = "".join(f'<div class="output">{output_html(output)}</div>' for output in cell.outputs)
    return outputs if "show_source(" in cell.source else highlight(cell.source) + outputs
