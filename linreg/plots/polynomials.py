"""Curves of price against age. `fit(degree)` returns a function from ages to prices."""

from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from linreg.plots.sliders import between, slider
from linreg.plots.style import BLUE, GREY, ORANGE, RED, in_thousands, show
from solutions import rmse

DEGREES = range(1, 10)


def miss(curve: Callable, houses: pd.DataFrame) -> float:
    return rmse(houses["price"].to_numpy(), curve(houses["age"]))


def houses_by_age(train: pd.DataFrame, others: pd.DataFrame, label: str) -> Axes:
    _, ax = plt.subplots()
    ax.scatter(
        train["age"], train["price"], s=36, color=BLUE, lw=0, label="training house", zorder=3
    )
    ax.scatter(
        others["age"], others["price"], s=40, color=RED, marker="^", lw=0, alpha=0.6, label=label
    )
    ax.set(xlabel="age (years)", ylabel="price ($1,000s)")
    in_thousands(ax.yaxis)
    return ax


def degree_slider(fit: Callable, train: pd.DataFrame, test: pd.DataFrame) -> None:
    ages = np.linspace(0, 90, 300)

    def draw(degree: int) -> None:
        curve, ax = fit(degree), houses_by_age(train, test, "test house")
        ax.plot(ages, curve(ages), color=ORANGE)
        misses = f"{miss(curve, train):,.0f} in training, {miss(curve, test):,.0f} on test"
        ax.set(ylim=(0, 280_000), title=f"Degree {degree} misses by {misses}")
        ax.legend(loc="upper left", ncols=2, frameon=True)

    alt = (
        "A polynomial of high degree swings wildly between the training houses, "
        "and misses the test houses."
    )
    slider(draw, alt, between("degree", 8, DEGREES[0], DEGREES[-1], 1))


def error_by_degree(fit: Callable, train: pd.DataFrame, test: pd.DataFrame) -> None:
    _, ax = plt.subplots()
    for houses, label, style, colour in (
        (train, "training", "o-", BLUE),
        (test, "test", "^-", RED),
    ):
        ax.plot(
            DEGREES,
            [miss(fit(degree), houses) for degree in DEGREES],
            style,
            color=colour,
            label=label,
        )
    ax.set(
        xlabel="degree",
        ylabel="RMSE ($1,000s)",
        ylim=(29_000, 45_000),
        title="Past degree 2, fitting more closely predicts worse",
    )
    in_thousands(ax.yaxis)
    ax.legend(loc="upper left")
    show(
        "Training error falls with every degree. Test error is lowest at degree 2, "
        "and higher beyond it."
    )


def extrapolation(fit: Callable, train: pd.DataFrame, older: pd.DataFrame) -> None:
    ages, ax = np.linspace(0, 200), houses_by_age(train, older, "older house")
    ax.axvspan(0, 90, color=GREY, alpha=0.12, lw=0)
    for degree, style in ((1, "--"), (2, "-")):
        ax.plot(ages, fit(degree)(ages), style, color=ORANGE, label=f"degree {degree}")
    ax.axhline(0, color="black", lw=0.8)
    ax.set(ylim=(-120_000, 420_000), title="Beyond its data, a model can say anything")
    ax.legend(loc="upper left", ncols=2)
    show(
        "Beyond the oldest training house, a line dives below zero and a parabola soars. "
        "Real prices follow neither."
    )
