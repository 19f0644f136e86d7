"""The cost of two parameters as a landscape, and paths down it."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.layout_engine import ConstrainedLayoutEngine

from linreg.plots.lines import line, towns
from linreg.plots.sliders import among, between, slider
from linreg.plots.style import BLUE, GREEN, ORANGE, RED, SKY, panels, show
from solutions import (
    add_intercept,
    compute_cost,
    compute_gradient,
    least_squares,
    minibatch_epoch,
    normalize_features,
)

TRUCK_VIEW = ((-10, 6), (-0.6, 2.8))
LINE_LABELS = {"xlabel": "intercept θ₀", "ylabel": "slope θ₁"}


def landscape(X: np.ndarray, y: np.ndarray, view: tuple, size: int = 120) -> tuple[np.ndarray, ...]:
    across, up = np.meshgrid(*(np.linspace(low, high, size) for low, high in view))
    thetas = np.stack([across, up], axis=-1)
    squares = np.einsum("...i,ij,...j", thetas, X.T @ X, thetas) - 2 * thetas @ (X.T @ y) + y @ y
    return across, up, squares / (2 * len(y))


def contours(ax: Axes, X: np.ndarray, y: np.ndarray, view: tuple, star: bool = True) -> None:
    across, up, costs = landscape(X, y, view)
    best = least_squares(X, y)
    lowest = compute_cost(X, y, best)
    levels = lowest + (costs.max() - lowest) * np.geomspace(0.001, 0.8, 9)
    ax.contour(across, up, costs, levels, colors=SKY, linewidths=1.2)
    if star:
        ax.plot(*best, "*", color="black", ms=19, zorder=5)
    ax.set(xlim=view[0], ylim=view[1])


def path(
    X: np.ndarray, y: np.ndarray, alpha: float, steps: int, start: tuple = (0, 0), batch: int = 0
) -> np.ndarray:
    """Every theta on the way down. With `batch`, each step sees only that many rows, in turn."""
    thetas, batch = [np.array(start, dtype=float)], batch or len(y)
    for step in range(steps):
        rows = np.arange(step * batch, (step + 1) * batch) % len(y)
        thetas.append(minibatch_epoch(X[rows], y[rows], thetas[-1], alpha, batch))
    return np.array(thetas)


def draw_path(ax: Axes, thetas: np.ndarray, colour: str = RED) -> None:
    ax.plot(*thetas.T, ".-", color=colour, lw=1.3, ms=5)
    ax.plot(*thetas[-1], "o", color=colour, mec="white", ms=8, zorder=6)


def bowl(x: np.ndarray, y: np.ndarray) -> None:
    X, figure = add_intercept(x), plt.figure(layout=ConstrainedLayoutEngine(wspace=0.12))
    figure.suptitle("The cost is a bowl with one lowest point")
    solid = figure.add_subplot(121, projection="3d", computed_zorder=False)
    solid.plot_surface(*landscape(X, y, TRUCK_VIEW, 30), cmap="viridis", lw=0.2, edgecolor="white")
    solid.set(
        **LINE_LABELS, zlabel="cost J", xticks=[-10, 0], yticks=[0, 1, 2], zticks=[0, 100, 200]
    )
    solid.view_init(24, -25)
    solid.set_box_aspect(None, zoom=0.98)
    flat = figure.add_subplot(122, **LINE_LABELS)
    contours(flat, X, y, TRUCK_VIEW)
    show(
        "The cost over intercept and slope: a long, narrow bowl, "
        "and its contour rings round a star."
    )


def downhill_arrows(x: np.ndarray, y: np.ndarray) -> None:
    X, (_, ax), view = add_intercept(x), plt.subplots(), ((-9, 1.5), (-0.6, 3))
    contours(ax, X, y, view)
    points = np.array([(a, b) for a in np.arange(-8, 1.5, 1.5) for b in (-0.4, 0.3, 2.1, 2.8)])
    moves = np.array([-0.004 * compute_gradient(X, y, point) for point in points])
    ax.quiver(*points.T, *moves.T, color=RED, angles="xy", scale_units="xy", scale=1, width=0.005)
    ax.set(**LINE_LABELS, aspect="equal", title="Minus the gradient points straight downhill")
    show(
        "Arrows cross the contours at right angles towards the valley. "
        "They are longer where it is steep."
    )


def descent_slider(x: np.ndarray, y: np.ndarray, alpha: float) -> None:
    X = add_intercept(x)
    thetas = path(X, y, alpha, 5000)

    def draw(steps: int) -> None:
        cost = compute_cost(X, y, thetas[steps])
        left, right = panels(
            "Descent drops into the valley, then creeps along it",
            f"the line after {steps:,} steps",
            f"cost {cost:.3f}",
        )
        line(towns(x, y, left, s=16), *thetas[steps])
        contours(right, X, y, ((-5.5, 1), (-0.2, 1.7)))
        draw_path(right, thetas[: steps + 1])
        right.set(**LINE_LABELS)

    alt = (
        "The fitted line, beside a path that leaps to the valley floor and then creeps towards "
        "the star."
    )
    slider(draw, alt, among("steps", 300, [0, 1, 2, 3, 10, 30, 100, 300, 1000, 1500, 5000]))


def still_converging(X: np.ndarray, y: np.ndarray, exact: np.ndarray) -> None:
    intercepts, (_, ax) = path(X, y, 0.01, 5000)[:, 0], plt.subplots()
    ax.plot(intercepts, label="descent at α = 0.01")
    ax.axhline(exact[0], color=GREEN, ls="--", label=f"scikit-learn: {exact[0]:.3f}")
    ax.plot(
        1500,
        intercepts[1500],
        "o",
        color=RED,
        ms=11,
        label=f"the famous answer: {intercepts[1500]:.3f}",
    )
    ax.set(
        xlabel="step", ylabel="intercept θ₀", title="Given time, descent agrees with scikit-learn"
    )
    ax.legend()
    show(
        "The intercept is still falling at step 1,500, "
        "and meets scikit-learn's by about step 4,000."
    )


def descend_on(ax: Axes, features: np.ndarray, y: np.ndarray, steps: int) -> None:
    """Two centred features, each run at a rate just safe for it, with prices in $1,000s."""
    y = (y - y.mean()) / 1000
    rate = 1.6 / np.linalg.eigvalsh(features.T @ features / len(y)).max()
    best = least_squares(features, y)
    contours(ax, features, y, ((best[0] - 150, best[0] + 150), (best[1] - 130, best[1] + 130)))
    draw_path(ax, path(features, y, rate, steps, tuple(best + [-45, 110])))
    ax.set(xlabel="θ for size ($1,000s)", ylabel="θ for bedrooms ($1,000s)", aspect="equal")


def stretch_slider(features: np.ndarray, y: np.ndarray) -> None:
    def draw(stretch: float) -> None:
        left, right = panels(
            "A wider feature makes a narrower valley", "the two features", "15 steps of descent"
        )
        stretched = normalize_features(features)[0] * [stretch, 1]
        left.scatter(stretched[:, 0], stretched[:, 1], s=22, color=BLUE, alpha=0.7, lw=0)
        left.set(xlim=(-25, 35), ylim=(-20, 20), xlabel="size, stretched", ylabel="bedrooms")
        descend_on(right, stretched, y, 15)

    alt = (
        "With one feature five times as wide as the other, "
        "the contours are thin and descent zigzags."
    )
    slider(draw, alt, between("size is this many times wider", 5, 1, 10, 1))


def scaling_paths(features: np.ndarray, y: np.ndarray) -> None:
    left, right = panels("Scaling turns a ravine into a bowl", "raw: 15 steps", "scaled: 15 steps")
    descend_on(left, features - features.mean(axis=0), y, 15)
    descend_on(right, normalize_features(features)[0], y, 15)
    show(
        "On raw features descent only bounces across a ravine. On scaled ones it reaches the star."
    )


def trough(x: np.ndarray, y: np.ndarray) -> None:
    centred, (_, ax) = x - x.mean(), plt.subplots()
    X, y = np.c_[centred, centred], y - y.mean()
    contours(ax, X, y, ((-200, 350), (-100, 250)), star=False)
    total = least_squares(X, y).sum()
    ax.plot([-200, 350], [total + 200, total - 350], color="black", label="every best fit")
    ax.plot(total / 2, total / 2, "o", color=RED, ms=11, label="the shortest θ")
    ax.set(xlabel="θ for size ($ per sq ft)", ylabel="θ for its copy ($ per sq ft)", aspect="equal")
    ax.set_title("A repeated column turns the bowl into a trough")
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    show("The contours are parallel lines, and a whole line of parameters shares the lowest cost.")


def batch_panel(ax: Axes, X: np.ndarray, y: np.ndarray, batch: int, colour: str) -> None:
    best = least_squares(X, y)
    contours(ax, X, y, ((-0.5, best[0] + 2.5), (-0.5, best[1] + 2.5)))
    draw_path(ax, path(X, y, 0.1, 60, batch=batch), colour)
    ax.set(**LINE_LABELS)


def batch_paths(X: np.ndarray, y: np.ndarray) -> None:
    batches = [len(y), 16, 1]
    titles = [f"all {len(y):,} rows a step", "16 rows a step", "1 row a step"]
    axes = panels("Fewer rows a step: cheaper, and noisier", *titles, sharey=True)
    for ax, batch, colour in zip(axes, batches, (BLUE, GREEN, RED), strict=True):
        batch_panel(ax, X, y, batch, colour)
        ax.label_outer()
    show("Three paths to the same star: a straight one, a wobbly one and a wildly wandering one.")


def batch_size_slider(X: np.ndarray, y: np.ndarray) -> None:
    def draw(batch: int) -> None:
        left, right = panels(
            "Noise sets a floor under the cost", f"60 steps read {60 * batch:,} rows", ""
        )
        batch_panel(left, X, y, batch, ORANGE)
        lowest = compute_cost(X, y, least_squares(X, y))
        gaps = [compute_cost(X, y, theta) - lowest for theta in path(X, y, 0.1, 200, batch=batch)]
        right.semilogy(gaps, color=ORANGE)
        right.set(xlabel="step", ylabel="cost above the lowest", ylim=(1e-5, 30))

    alt = "A mini-batch path, and its cost, which falls and then jitters round a floor."
    slider(draw, alt, among("batch size", 8, [1, 2, 4, 8, 16, 64, 256, 1024]))
