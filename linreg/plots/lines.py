"""Straight lines through the food trucks."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from linreg.plots.sliders import between, slider
from linreg.plots.style import BLUE, GREY, ORANGE, PEOPLE, PROFIT, RED, panels, show
from solutions import add_intercept, line_cost, line_gradient, normal_equation

ENDS = np.array([0, 24])


def towns(x: np.ndarray, y: np.ndarray, ax: Axes | None = None, **style: object) -> Axes:
    """Start a figure with the towns as dots. The caller adds to it and shows it."""
    ax = ax or plt.subplots()[1]
    ax.scatter(x, y, **{"s": 28, "color": BLUE, "alpha": 0.75, "lw": 0, **style})  # type: ignore[arg-type]
    ax.set(xlabel=PEOPLE, ylabel=PROFIT, xlim=ENDS, ylim=(-7, 28))
    return ax


def line(ax: Axes, intercept: float, slope: float, label: str = "", colour: str = ORANGE) -> None:
    ax.plot(ENDS, intercept + slope * ENDS, color=colour, label=label)


def line_with_errors(
    ax: Axes, x: np.ndarray, y: np.ndarray, intercept: float, slope: float
) -> None:
    ax.vlines(x, y, intercept + slope * x, color=RED, lw=1, alpha=0.7, zorder=0, label="error")
    line(ax, intercept, slope)


def line_slider(x: np.ndarray, y: np.ndarray) -> None:
    def draw(intercept: float, slope: float) -> None:
        ax = towns(x, y, label="town")
        line(ax, intercept, slope, f"ŷ = {intercept:.1f} + {slope:.2f} x")
        ax.set_title("The intercept lifts the line, and the slope tilts it")
        ax.legend(loc="upper left")

    alt = "The towns, with a line that two sliders lift and tilt. It starts too flat."
    slider(draw, alt, between("intercept", 4, -10, 10, 0.5), between("slope", 0.3, -1, 3, 0.05))


def residuals(x: np.ndarray, y: np.ndarray, *lines: tuple[float, float]) -> None:
    titles = [f"intercept {intercept:g}, slope {slope:g}" for intercept, slope in lines]
    for ax, guess in zip(
        panels("A better line leaves shorter errors", *titles, sharey=True), lines, strict=True
    ):
        line_with_errors(towns(x, y, ax, s=16), x, y, *guess)
        ax.label_outer()
    show(
        "Two lines through the towns, with each error as a vertical stroke. "
        "The second's are shorter."
    )


def slope_slider(x: np.ndarray, y: np.ndarray, intercept: float) -> None:
    slopes = np.linspace(0, 2.4, 60)
    costs = [line_cost(x, y, intercept, slope) for slope in slopes]

    def draw(slope: float) -> None:
        cost, rise = line_cost(x, y, intercept, slope), line_gradient(x, y, intercept, slope)[1]
        left, right = panels(
            "Each line is one point on the cost curve", f"slope {slope:.2f}", f"cost {cost:.1f}"
        )
        line_with_errors(towns(x, y, left, s=16), x, y, intercept, slope)
        right.plot(slopes, costs, color=GREY)
        right.plot(
            [slope - 0.3, slope + 0.3], [cost - 0.3 * rise, cost + 0.3 * rise], "--", color=RED
        )
        right.plot(slope, cost, "o", color=ORANGE, ms=12)
        right.set(xlabel="slope θ₁", ylabel="cost J", xlim=(0, 2.4), ylim=(0, 66))

    alt = (
        "A line through the towns, beside its cost as a point on a U-shaped curve, "
        "lowest near slope 1.2."
    )
    slider(draw, alt, between("slope", 0.5, 0, 2.4, 0.05))


def same_sums(x: np.ndarray, y: np.ndarray) -> None:
    X = add_intercept(x)
    theta = normal_equation(X, y)
    # Any errors at right angles to both columns, and of the same length, leave every sum as it was.
    curve = x**2 - X @ normal_equation(X, x**2)
    bent = X @ theta - curve * np.linalg.norm(y - X @ theta) / np.linalg.norm(curve)
    axes = panels(
        "The same sums give the same line",
        "the food trucks",
        "a curve with the same sums",
        sharey=True,
    )
    for ax, profits in zip(axes, (y, bent), strict=True):
        intercept, slope = normal_equation(X, profits)
        line(towns(x, profits, ax, s=18), intercept, slope, f"ŷ = {intercept:.3f} + {slope:.3f} x")
        ax.legend(loc="upper left")
        ax.label_outer()
    show(
        "A straight cloud of points and an arch of points, each with exactly the same fitted line."
    )
