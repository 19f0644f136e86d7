"""How well a model does on data, seen and unseen."""

import matplotlib.pyplot as plt
import numpy as np

from linreg.plots.lines import line, line_with_errors, towns
from linreg.plots.sliders import between, slider
from linreg.plots.style import GREY, RED, in_thousands, panels, show
from solutions import add_intercept, normal_equation, r_squared


def r_squared_picture(x: np.ndarray, y: np.ndarray) -> None:
    lines = [(y.mean(), 0), tuple(normal_equation(add_intercept(x), y))]
    sums = [np.sum((intercept + slope * x - y) ** 2) for intercept, slope in lines]
    titles = [
        f"the mean: squares add to {sums[0]:,.0f}",
        f"the line: squares add to {sums[1]:,.0f}",
    ]
    axes = panels(
        f"The line removes {1 - sums[1] / sums[0]:.0%} of the squared error", *titles, sharey=True
    )
    for ax, guess in zip(axes, lines, strict=True):
        line_with_errors(towns(x, y, ax, s=16), x, y, *guess)
        ax.label_outer()
    show(
        "Errors round a flat line at the mean profit, "
        "beside the much shorter errors round the fitted line."
    )


def split_slider(x: np.ndarray, y: np.ndarray) -> None:
    from sklearn.model_selection import train_test_split

    def draw(seed: int) -> None:
        x_train, x_test, y_train, y_test = train_test_split(x, y, test_size=0.25, random_state=seed)
        theta = normal_equation(add_intercept(x_train), y_train)
        ax = towns(x_train, y_train, label="training town", alpha=0.4)
        towns(x_test, y_test, ax, label="test town", color=RED, marker="^", s=60, alpha=1)
        line(ax, *theta)
        score = r_squared(y_test, add_intercept(x_test) @ theta)
        ax.set_title(f"The score depends on the draw: here, test R² = {score:.2f}")
        ax.legend(loc="upper left")

    alt = (
        "Training and test towns round the fitted line. "
        "Each seed holds out other towns and gets another score."
    )
    slider(draw, alt, between("random_state", 42, 0, 60, 1))


def predicted_against_actual(actual: np.ndarray, predicted: np.ndarray, name: str) -> None:
    _, ax = plt.subplots()
    ax.scatter(predicted, actual, s=28, alpha=0.75, lw=0)
    ax.axline(
        (actual.mean(), actual.mean()),
        slope=1,
        color=GREY,
        ls="--",
        lw=1.5,
        label="a perfect prediction",
    )
    ax.set_xlabel(f"predicted {name}", parse_math=False)
    ax.set_ylabel(f"actual {name}", parse_math=False)
    ax.set_title("On held-out rows, nearer the diagonal is better")
    ax.legend()
    show(
        f"Actual against predicted {name} for the test rows, "
        "with a diagonal that marks a perfect prediction."
    )


def residual_plots(prices: np.ndarray, predicted: np.ndarray, predicted_logs: np.ndarray) -> None:
    left, right = panels(
        "In dollars the residuals fan out; in logs they do not",
        "fitting the price",
        "fitting the log of the price",
    )
    for ax, actual, fitted in ((left, prices, predicted), (right, np.log(prices), predicted_logs)):
        ax.scatter(fitted, actual - fitted, s=16, alpha=0.6, lw=0)
        ax.axhline(0, color=GREY, lw=1.5)
    left.set(xlabel="predicted price ($1,000s)", ylabel="residual ($1,000s)")
    in_thousands(left.xaxis, left.yaxis)
    right.set(xlabel="predicted log price", ylabel="residual (log)")
    show(
        "Residuals in dollars spread wider for dearer houses. "
        "Those of the log price form a more even band."
    )
