"""Cost curves, and what the learning rate does to them."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from linreg.plots.sliders import between, slider
from linreg.plots.style import BLUE, GREEN, GREY, ORANGE, RED, panels, show
from solutions import compute_cost, gradient_descent, least_squares, sweep_rates


def cost_curve(ax: Axes, history: np.ndarray, colour: str = BLUE) -> None:
    ax.semilogy(np.arange(1, len(history) + 1), history, color=colour)
    ax.set(xlabel="step", ylabel="cost J ($², log scale)")


def cost_in_billions(ax: Axes, history: np.ndarray, colour: str = BLUE) -> None:
    ax.plot(np.arange(1, len(history) + 1), history / 1e9, color=colour, label="descent")
    ax.set(xlabel="step", ylabel="cost J (billions of $²)")


def lowest_cost(X: np.ndarray, y: np.ndarray) -> float:
    return compute_cost(X, y, least_squares(X, y))


def explode_or_crawl(
    X: np.ndarray, y: np.ndarray, exploding: np.ndarray, crawling: np.ndarray
) -> None:
    left, right = panels("On raw features, descent explodes or crawls", "α = 0.01", "α = 0.0000001")
    cost_curve(left, exploding, RED)
    cost_in_billions(right, crawling)
    right.axhline(lowest_cost(X, y) / 1e9, color=GREY, ls="--", label="the lowest possible")
    right.set_ylim(1.8, 3.2)
    right.legend()
    show(
        "One cost climbs by many powers of ten. The other drops, "
        "then stays flat above the lowest cost."
    )


def rate_slider(X: np.ndarray, y: np.ndarray) -> None:
    def draw(alpha: float) -> None:
        history = sweep_rates(X, y, [alpha], 50)[0]
        _, ax = plt.subplots()
        rises = history[-1] > history[-2] * (1 + 1e-9)
        cost_curve(ax, history, RED if rises else BLUE)
        ax.axhline(lowest_cost(X, y), color=GREY, ls="--", label="the lowest possible")
        ax.set(
            ylim=(1e9, 1e13),
            title=f"At α = {alpha:.2f} the cost {'grows: descent diverges' if rises else 'falls'}",
        )
        ax.legend(loc="upper left")

    alt = "The cost over 50 steps. At a rate of 1.32 it dips and then climbs without end."
    slider(draw, alt, between("α", 1.32, 0.02, 1.5, 0.02))


def cost_curve_gallery(X: np.ndarray, y: np.ndarray) -> None:
    rates = [0.003, 0.3, 1.3]
    axes = panels(
        "A cost curve tells you what to do next",
        "A: still falling",
        "B: falls, then flat",
        "C: turns upward",
        sharey=True,
    )
    for ax, history, colour in zip(
        axes, sweep_rates(X, y, rates, 50), (ORANGE, GREEN, RED), strict=True
    ):
        cost_in_billions(ax, history, colour)
        ax.label_outer()
    show(
        "Three cost curves: one barely falling, one that falls and levels off, "
        "and one that turns upward."
    )


def settling(history: np.ndarray, tolerance: float, step: int) -> None:
    left, right = panels(
        "The cost looks flat long before it settles", "the cost", "its change, as a share"
    )
    cost_in_billions(left, history)
    right.semilogy(np.arange(2, len(history) + 1), np.abs(np.diff(history)) / history[:-1])
    right.axhline(tolerance, color=GREY, ls="--")
    right.text(1, tolerance * 2, "tolerance", color=GREY)
    right.set(xlabel="step", ylabel="change ÷ cost")
    for ax in (left, right):
        ax.axvline(step, color=ORANGE)
    show(
        "The cost looks flat early on, but its relative change reaches the tolerance at "
        f"step {step}."
    )


def parabola_steps() -> None:
    rates = [0.4, 1.7, 2.2]
    axes = panels(
        "Past α = 2/λ, each step lands higher than the last",
        *(f"α = {r}/λ" for r in rates),
        sharey=True,
    )
    span = np.linspace(-2.3, 2.3)
    for ax, rate, colour in zip(axes, rates, (GREEN, ORANGE, RED), strict=True):
        distances = (1 - rate) ** np.arange(5)
        ax.plot(span, span**2 / 2, color=GREY, lw=1.5)
        ax.plot(distances, distances**2 / 2, "o-", color=colour, lw=2)
        ax.annotate("start", (1, 0.5), (1.25, 0.15))
        ax.set(xlabel="distance d", ylabel="cost above the lowest", yticks=[])
        ax.label_outer()
    show(
        "Steps on a parabola: small ones slide down, larger ones zigzag down, "
        "and too large ones zigzag up."
    )


def rate_limit(X: np.ndarray, y: np.ndarray, limit: float) -> None:
    rates, (_, ax) = np.linspace(0.02, 1.4, 140), plt.subplots()
    ends = [gradient_descent(X, y, np.zeros(X.shape[1]), rate, 20)[1][-1] for rate in rates]
    gaps = np.array(ends) - lowest_cost(X, y)
    ax.semilogy(rates, gaps)
    ax.axvline(limit, color=RED, ls="--")
    ax.text(limit - 0.015, 1e1, f"2/λmax\n= {limit:.3f}", color=RED, ha="right")
    ax.annotate(
        "0.3, the best of our six",
        (0.3, np.interp(0.3, rates, gaps)),
        (0.4, 1e10),
        arrowprops={"arrowstyle": "->"},
    )
    ax.set(
        xlabel="learning rate α",
        ylabel="cost above the lowest ($²)",
        title="After 20 steps, the best rate is near 1, not 0.3",
    )
    show(
        "The cost left after 20 steps falls as the rate nears 1, "
        "then shoots up towards the limit of 1.282."
    )
