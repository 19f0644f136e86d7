"""Planes, projections and nearly parallel columns."""

import matplotlib.pyplot as plt
import numpy as np
from mpl_toolkits.mplot3d import Axes3D

from linreg.plots.sliders import among, between, slider
from linreg.plots.style import BLUE, GREEN, GREY, ORANGE, RED, SKY, panels, show
from solutions import add_intercept, least_squares, normal_equation


def plane_slider(features: np.ndarray, y: np.ndarray) -> None:
    X, prices = add_intercept(features), y / 1000
    theta = least_squares(X, prices)
    size, bedrooms = np.meshgrid(np.linspace(800, 4500, 6), np.arange(1, 6))

    def draw(angle: int) -> None:
        figure = plt.figure()
        figure.suptitle("With two features, the best fit is a plane")
        ax: Axes3D = figure.add_axes((0.1, 0.07, 0.8, 0.92), projection="3d")
        figure.set_layout_engine("none")
        plane = theta[0] + theta[1] * size + theta[2] * bedrooms
        ax.plot_surface(
            size, bedrooms, plane, color=ORANGE, alpha=0.25, edgecolor=ORANGE, shade=False
        )
        for (area, rooms), price, fitted in zip(features, prices, X @ theta, strict=True):
            ax.plot([area, area], [rooms, rooms], [price, fitted], color=RED, lw=1)
        ax.scatter(*features.T, prices, color=BLUE, depthshade=False)
        ax.set(xticks=[1000, 2500, 4000], yticks=[1, 3, 5], zticks=[200, 400, 600])
        ax.set_xlabel("size (sq ft)", labelpad=12)
        ax.set(ylabel="bedrooms", zlabel="price ($1,000s)")
        ax.set_box_aspect((1.7, 1.2, 1), zoom=1.08)
        ax.view_init(20, -angle)

    alt = (
        "The houses as dots in three dimensions, "
        "round a plane that climbs with size and is nearly level in bedrooms."
    )
    slider(draw, alt, between("turn (degrees)", 125, 0, 180, 5))


def projection() -> None:
    _, ax = plt.subplots()
    ax.fill([-1, 7, 10, 2], [-0.7, -0.7, 1.9, 1.9], color=SKY, alpha=0.25, lw=0)
    origin, foot, top = (1, 0), (6, 0.7), (6, 4)
    for start, end, colour in [
        (origin, top, BLUE),
        (origin, foot, ORANGE),
        (top, foot, RED),
        (origin, (3.2, -0.4), GREY),
        (origin, (3.9, 1.2), GREY),
    ]:
        ax.annotate(
            "",
            end,
            start,
            arrowprops={"arrowstyle": "-|>", "color": colour, "lw": 3, "shrinkA": 0, "shrinkB": 0},
        )
    ax.plot([5.65, 5.65, 6], [0.65, 0.98, 1.03], color="black", lw=1.2)
    for x, y, text, colour in [
        (2.6, 3.3, "y: the true prices", BLUE),
        (6.15, 2.6, "the errors, Xθ − y", RED),
        (6.15, 0.55, "Xθ: the best fit", "black"),
        (3.3, -0.5, "a column of X", GREY),
        (4.0, 1.15, "another", GREY),
        (8.2, -0.6, "the sheet: all\npossible Xθ", BLUE),
    ]:
        ax.text(x, y, text, color=colour, fontsize=15)
    ax.set(
        xlim=(-1, 10.5),
        ylim=(-0.8, 4.2),
        title="The closest point is where the errors meet the sheet squarely",
    )
    ax.axis("off")
    show(
        "An arrow y rises above a flat sheet spanned by X's columns. "
        "The errors drop to it at a right angle."
    )


def twin_columns_slider() -> None:
    random = np.random.RandomState(0)
    first, wobble, noise = (
        random.normal(size=40),
        random.normal(size=40),
        random.normal(size=(60, 40)),
    )

    def draw(difference: float) -> None:
        X = np.c_[first, first + difference * wobble]
        thetas = np.array([least_squares(X, X.sum(axis=1) + 0.5 * row) for row in noise])
        left, right = panels(
            "The more alike the columns, the less certain θ",
            f"condition number {np.linalg.cond(X.T @ X):,.0f}",
            "60 fits, each with fresh noise in y",
        )
        left.scatter(X[:, 0], X[:, 1], color=BLUE, s=22)
        left.set(xlabel="first column", ylabel="second column", xlim=(-4, 4), ylim=(-4, 4))
        right.scatter(thetas[:, 0], thetas[:, 1], color=GREEN, s=22, alpha=0.7)
        right.plot(1, 1, "*", color="black", ms=15, label="the true θ")
        right.set(xlabel="θ₁", ylabel="θ₂", xlim=(-9, 11), ylim=(-9, 11))
        right.legend()

    alt = (
        "Two almost identical columns, and sixty fitted thetas strung out along a line, "
        "far from the true one."
    )
    slider(draw, alt, among("difference between the columns", 0.03, [1, 0.3, 0.1, 0.03, 0.01]))


def solver_errors() -> None:
    first, wobble = np.random.RandomState(0).normal(size=(2, 40, 15))
    solvers = {
        "inv of XᵀX": lambda X, y: np.linalg.inv(X.T @ X) @ X.T @ y,
        "solve with XᵀX": normal_equation,
        "lstsq on X": least_squares,
    }
    differences, truth, (_, ax) = np.logspace(0, -7, 8), np.array([1.0, 2.0]), plt.subplots()
    tables = [
        [np.c_[a, a + d * b] for a, b in zip(first.T, wobble.T, strict=True)] for d in differences
    ]
    for (name, solver), marker in zip(solvers.items(), "os^", strict=True):
        misses = [
            np.mean([np.abs(solver(X, X @ truth) - truth).max() for X in row]) for row in tables
        ]
        ax.loglog(differences, misses, marker=marker, label=name)
    ax.invert_xaxis()
    ax.set(
        xlabel="difference between two columns (more alike →)",
        ylabel="error in θ",
        title="Working from X itself loses half as many digits",
    )
    ax.legend()
    show(
        "As two columns grow alike, the errors of inv and solve climb twice as steeply as "
        "that of lstsq."
    )
