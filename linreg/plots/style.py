"""How every figure looks, and how it reaches the notebook."""

import base64
import io
from html import escape

import matplotlib.pyplot as plt
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter
from PIL import Image

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY = (
    "#0072B2",
    "#E69F00",
    "#009E73",
    "#D55E00",
    "#CC79A7",
    "#56B4E9",
)
GREY = "#777777"
DOTS_PER_INCH = 140
PIXELS_PER_INCH = 100  # on the page; the extra dots keep it sharp on a projector
PEOPLE, PROFIT = "population (10,000s)", "profit ($10,000s)"


def use_style() -> None:
    plt.rcParams.update(
        {
            "figure.figsize": (9, 4),
            "figure.constrained_layout.use": True,
            "figure.facecolor": "white",
            "figure.titlesize": 16,
            "figure.titleweight": "bold",
            "font.size": 13,
            "axes.titlesize": 15,
            "axes.titleweight": "bold",
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.prop_cycle": plt.cycler(color=[BLUE, ORANGE, GREEN, RED, PURPLE, SKY]),
            "lines.linewidth": 2.5,
            "legend.frameon": False,
        }
    )


def panels(title: str, *subtitles: str, **options: bool) -> list[Axes]:
    figure, axes = plt.subplots(1, len(subtitles), **options)  # type: ignore[call-overload]
    figure.suptitle(title)
    for panel, subtitle in zip(axes, subtitles, strict=True):
        panel.set_title(subtitle, fontweight="normal", fontsize=14)
    return list(axes)


def in_thousands(*axes: Axis) -> None:
    for axis in axes:
        axis.set_major_formatter(
            FuncFormatter(lambda value, _: f"{value / 1000:,.0f}".replace("-", "−"))
        )


def capture(alt: str) -> tuple[dict, dict]:
    """Close the current figure, and return it as a notebook output's data and metadata."""
    figure, drawn, small = plt.gcf(), io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", dpi=DOTS_PER_INCH, pil_kwargs={"compress_level": 0})
    plt.close(figure)
    # A palette makes the file a third of the size, and a chart has few colours.
    Image.open(drawn).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(small, "png")
    png, width = (
        base64.b64encode(small.getvalue()).decode(),
        round(figure.get_figwidth() * PIXELS_PER_INCH),
    )
    # JupyterLab gives a plain image no alt text, so a running notebook shows the HTML.
    html = (
        f'<img alt="{escape(alt)}" width="{width}" style="max-width:100%" '
        f'src="data:image/png;base64,{png}">'
    )
    data = {"image/png": png, "text/html": html, "text/plain": f"Figure: {alt}"}
    return data, {"image/png": {"alt": alt, "width": width}}


def show(alt: str) -> None:
    """Show the current figure. `alt` describes it for a reader who cannot see it."""
    data, metadata = capture(alt)
    display(data, metadata=metadata, raw=True)
