"""Methods side by side: their time, their length and their accuracy."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from linreg.plots.style import BLUE, GREEN, ORANGE, panels, show


def three_ways(table: pd.DataFrame) -> None:
    axes = panels("The same line, at very different prices", "time to fit", "length", sharey=True)
    for ax, column, unit in zip(
        axes, ("seconds", "lines"), ("milliseconds (log scale)", "lines of code"), strict=True
    ):
        values = table[column] * (1000 if column == "seconds" else 1)
        ax.bar_label(
            ax.barh(table.index, values, color=[BLUE, ORANGE, GREEN]), fmt="{:,.0f}", padding=4
        )
        ax.set(xlabel=unit, xscale="log" if column == "seconds" else "linear")
        ax.margins(x=0.2)
    axes[0].set_xlim(left=0.3)
    axes[0].invert_yaxis()
    show(
        "Bars of time and of lines of code. scikit-learn is shortest on both, "
        "and TensorFlow is by far the slowest."
    )


def time_race(seconds: pd.DataFrame, title: str) -> None:
    """Columns are methods; the index is the size. Marks where each gets quicker than the first."""
    _, ax = plt.subplots()
    for name, marker in zip(seconds.columns, "os^", strict=False):
        (line,) = ax.loglog(seconds.index, seconds[name], marker=marker, label=name)
        lead = np.log(seconds.iloc[:, 0] / seconds[name]).to_numpy()
        if lead[-1] > 0 and (lead < 0).any():
            last = np.flatnonzero(lead < 0)[-1]
            pair = slice(last, last + 2)
            size = np.exp(np.interp(0, lead[pair], np.log(seconds.index[pair])))
            label = f"crossover at about {float(f'{size:.2g}'):,.0f}"
            ax.axvline(size, color=line.get_color(), ls="--", lw=1.5, label=label)
    ax.set(xlabel=f"{seconds.index.name} (log scale)", ylabel="seconds (log scale)", title=title)
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    show(f"Measured time against the number of {seconds.index.name}, for three methods. {title}.")


def offset_errors(errors: pd.DataFrame) -> None:
    _, ax = plt.subplots()
    for name, marker in zip(errors.columns, "os", strict=True):
        ax.loglog(errors.index, errors[name].clip(1e-16, 1e2), marker=marker, label=name)
    ax.set(xlabel="offset added to one column", ylabel="relative error in its slope")
    ax.set_title("Shifting first keeps the digits that plain sums lose")
    ax.legend()
    show(
        "As the offset grows, plain sums lose every digit of the slope, "
        "while shifted sums stay accurate."
    )
