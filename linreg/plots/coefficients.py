"""What a coefficient means, and how it depends on the other features."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from linreg.plots.style import BLUE, ORANGE, in_thousands, panels, show
from solutions import add_intercept, least_squares


def bedroom_effect(features: np.ndarray, y: np.ndarray) -> None:
    size, bedrooms = features.T
    per_sq_ft = least_squares(add_intercept(features), y)[1]
    axes = panels(
        "At the same size, more bedrooms go with a lower price",
        "prices as sold",
        "prices adjusted to the average size",
        sharey=True,
    )
    for ax, prices in zip(axes, (y, y - per_sq_ft * (size - size.mean())), strict=True):
        intercept, slope = least_squares(add_intercept(bedrooms), prices)
        ax.scatter(bedrooms, prices, s=28, alpha=0.6, lw=0)
        ax.plot(
            [1, 5],
            [intercept + slope, intercept + 5 * slope],
            color=ORANGE,
            label=f"{slope:+,.0f} dollars each",
        )
        ax.set(xlabel="bedrooms", ylabel="price ($1,000s)", ylim=(100_000, 820_000))
        in_thousands(ax.yaxis)
        ax.legend(loc="upper left")
        ax.label_outer()
    show(
        "Price rises with bedrooms. Once every house is adjusted to the same size, "
        "it falls slightly."
    )


def shrinking_coefficient(sales: pd.DataFrame, feature: str, others: list[str]) -> None:
    models = [[feature, *others[:count]] for count in range(len(others) + 1)]
    values = [
        least_squares(add_intercept(sales[names].to_numpy()), sales["price"].to_numpy())[1]
        for names in models
    ]
    _, ax = plt.subplots()
    ax.bar_label(
        ax.barh([" + ".join(names) for names in models], values, color=BLUE),
        fmt="{:,.0f}",
        padding=5,
    )
    ax.invert_yaxis()
    ax.margins(x=0.15)
    ax.set(
        xlabel=f"coefficient of {feature} ($)",
        ylabel="features in the model",
        title="The same houses give three different answers",
    )
    show(
        f"The coefficient of {feature} shrinks to a tenth as {' and '.join(others)} join the model."
    )
