"""Show something richly in a notebook, and as plain text anywhere else."""

import sys


def show(text: str, rich: dict[str, str]) -> None:
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        ipython.display.display({"text/plain": text, **rich}, raw=True)
    else:
        print(text)
