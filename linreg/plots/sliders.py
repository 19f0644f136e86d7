"""A figure that redraws as its sliders move, and is a still picture where they cannot."""

from collections.abc import Callable, Sequence

import ipywidgets as widgets
import matplotlib.pyplot as plt
from IPython.display import display

from linreg.plots.style import capture

LOOK = {"continuous_update": False, "style": {"description_width": "initial"}}


def between(label: str, start: float, low: float, high: float, step: float) -> widgets.Widget:
    kind = widgets.IntSlider if isinstance(step, int) else widgets.FloatSlider
    return kind(start, min=low, max=high, step=step, description=label, **LOOK)


def among(label: str, start: float, choices: Sequence[float]) -> widgets.Widget:
    return widgets.SelectionSlider(options=choices, value=start, description=label, **LOOK)


def slider(draw: Callable[..., object], alt: str, *controls: widgets.Widget) -> None:
    """`draw` takes one value for each control. Their starting values make the still picture."""

    def picture() -> tuple[dict, dict]:
        with plt.ioff():
            draw(*(control.value for control in controls))
            return capture(alt)

    data, metadata = picture()
    image = widgets.HTML(data.pop("text/html"))

    def redraw(change: object) -> None:
        image.value = picture()[0]["text/html"]

    for control in controls:
        control.layout.width = "440px"
        control.observe(redraw, "value")
    box = widgets.VBox([widgets.HBox(controls), image])
    display(box._repr_mimebundle_() | data, metadata=metadata, raw=True)
