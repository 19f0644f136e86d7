"""`linreg data`."""

from argparse import Namespace

from linreg.data.datasets import DATASETS, read
from linreg.data.originals import download, take_in
from linreg.layout import course_root


def run(options: Namespace) -> None:
    if options.download:
        download(course_root() / "data")
    for path in options.paths:
        take_in(path, course_root() / "data")
    sources = [read(dataset)[1] for dataset in DATASETS]
    print(*sources, sep="\n")
    if any("synthetic" in source for source in sources):
        print(
            "For the originals: `linreg data --download`, or `linreg data PATH` if you have them."
        )
