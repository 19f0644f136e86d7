"""Arrays drawn as grids of cells, and the steps of a calculation."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from linreg.plots.style import BLUE, GREEN, GREY, ORANGE, RED, show
from solutions import add_intercept


def canvas(title: str, width: float, height: float) -> Axes:
    _, ax = plt.subplots(figsize=(9, 3.4))
    ax.set(xlim=(0, width), ylim=(height, 0), title=title)
    ax.axis("off")
    return ax


def grid(
    ax: Axes, x: float, y: float, array: np.ndarray, colour: str, label: str = "", cell: float = 1
) -> None:
    table = np.atleast_2d(array)
    for (row, column), value in np.ndenumerate(table):
        left, top = x + column * cell, y + row
        ax.add_patch(Rectangle((left, top), cell, 1, facecolor=(colour, 0.22), edgecolor=colour))
        text = value if isinstance(value, str) else f"{value:g}".replace("-", "−")
        word(ax, left + cell / 2, top + 0.5, text)
    word(ax, x + table.shape[1] * cell / 2, y + len(table) + 0.45, label, 13)


def word(ax: Axes, x: float, y: float, text: str, size: int = 15) -> None:
    ax.text(x, y, text, ha="center", va="center", fontsize=size)


def arrow(ax: Axes, start: tuple, end: tuple, colour: str = GREY) -> None:
    ax.annotate("", end, start, arrowprops={"arrowstyle": "-|>", "color": colour, "lw": 2.5})


def axes_diagram(table: np.ndarray) -> None:
    ax = canvas("The axis that you name is the one that disappears", 15, 6.6)
    grid(ax, 2.5, 0.3, table, BLUE)
    arrow(ax, (3.5, 3.4), (3.5, 4.6), ORANGE)
    grid(ax, 2.5, 4.7, table.sum(axis=0), ORANGE, "sum(axis=0) has shape (2,)")
    grid(ax, 8.5, 0.3, table, BLUE)
    arrow(ax, (10.6, 1.8), (12, 1.8), GREEN)
    grid(ax, 12.1, 0.3, table.sum(axis=1)[:, None], GREEN, "sum(axis=1) has shape (3,)")
    show(
        "A 3 by 2 table, added down its columns to give two sums, and along its rows to give three."
    )


def product_diagram(orders: np.ndarray, prices: np.ndarray) -> None:
    ax = canvas("* multiplies; @ multiplies and then adds along each row", 16, 5)
    grid(ax, 0.3, 0.6, orders, BLUE, "orders")
    grid(ax, 3, 1.6, prices, ORANGE, "prices")
    arrow(ax, (5.3, 2.1), (7.5, 2.1))
    word(ax, 6.4, 1.5, "multiply", 13)
    grid(ax, 7.8, 0.6, orders * prices, GREY, "orders * prices")
    arrow(ax, (10.2, 2.1), (13.2, 2.1))
    word(ax, 11.7, 1.5, "add each row", 13)
    grid(ax, 13.5, 0.6, (orders @ prices)[:, None], GREEN, "orders @ prices")
    show(
        "Quantities times prices gives a table. Adding each row gives one total for each customer."
    )


def broadcast_diagram(column: np.ndarray, flat: np.ndarray) -> None:
    ax = canvas("A column minus a flat vector is a whole table", 15, 5)
    grid(ax, 1.2, 0.6, column, BLUE, "column: (3, 1)")
    word(ax, 3.3, 2.1, "−", 24)
    grid(ax, 4.4, 1.6, flat, ORANGE, "flat: (3,)")
    word(ax, 8.6, 2.1, "=", 24)
    grid(ax, 10, 0.6, column - flat, RED, "every pair: (3, 3)")
    for i in range(len(flat)):
        ax.add_patch(Rectangle((10 + i, 0.6 + i), 1, 1, fill=False, lw=3))
    show(
        "Three predictions minus three values give nine differences. Only the diagonal was wanted."
    )


def design_diagram(features: np.ndarray, theta: np.ndarray) -> None:
    X = add_intercept(features)
    ax = canvas("One product prices every house", 17, 6)
    grid(ax, 0.2, 0.9, X[:, :1], GREY, cell=2)
    grid(ax, 2.2, 0.9, X[:, 1:], BLUE, cell=2)
    for x, name in [(1.2, "ones"), (3.2, "size"), (5.2, "bedrooms")]:
        word(ax, x, 0.5, name, 13)
    word(ax, 3.2, 5.35, "X: a row for each house", 13)
    word(ax, 7.2, 2.9, "@", 22)
    grid(ax, 8.2, 1.4, theta[:, None], ORANGE, "θ: one for each column", 2.6)
    word(ax, 12.2, 2.9, "=", 22)
    grid(ax, 13.5, 0.9, (X @ theta)[:, None], GREEN, "ŷ: dollars", 2.8)
    show("Four rows of the design matrix, ones first, times three parameters, give four prices.")


def tape_diagram() -> None:
    ax = canvas("The tape records each step, then multiplies their rates", 16, 5)
    steps = [("θ", "3"), ("e = 2θ − 1", "5"), ("J = e²", "25")]
    for i, (name, value) in enumerate(steps):
        grid(ax, 0.3 + 6 * i, 1.3, np.array([name]), BLUE, cell=3.2)
        word(ax, 1.9 + 6 * i, 0.8, f"value {value}", 14)
    for i, rate in enumerate(["2 times as fast", "2e = 10 times as fast"]):
        arrow(ax, (3.7 + 6 * i, 1.55), (6.1 + 6 * i, 1.55), BLUE)
        arrow(ax, (6.1 + 6 * i, 2.1), (3.7 + 6 * i, 2.1), RED)
        word(ax, 4.9 + 6 * i, 2.8, rate, 14)
    word(ax, 8, 4.1, "Backwards: J rises 10 × 2 = 20 times as fast as θ", 16)
    show(
        "Theta leads to an error and then to a cost. Going back, rates of 10 and 2 multiply to 20."
    )
