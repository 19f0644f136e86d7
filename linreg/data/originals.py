"""Bring the original files into a course's data/ folder."""

import tempfile
from pathlib import Path

from linreg.data.datasets import DATASETS, digest
from linreg.data.tables import load_table
from linreg.errors import CourseError
from linreg.files import write_whole

ADDRESS = (
    "https://raw.githubusercontent.com/dibgerge/ml-coursera-python-assignments/"
    "d901c1ca71766bda9d5994af4a27a44f82ae3ae5/Exercise1/Data/"
)


def take_in(source: Path, folder: Path) -> None:
    """`source` is one of the files, under any name, or a folder that holds them."""
    files = [source]
    if source.is_dir():
        files = [source / d.original for d in DATASETS if (source / d.original).exists()]
    if not files:
        raise CourseError(f"{source} holds neither ex1data1.txt nor ex1data2.txt.")
    for path in files:
        found = digest(load_table(path))
        dataset = next((d for d in DATASETS if d.original_digest == found), None)
        if not dataset:
            raise CourseError(
                f"{path} does not hold the numbers of ex1data1.txt or ex1data2.txt. "
                "Get a fresh copy, or try `linreg data --download`."
            )
        write_whole(folder / dataset.original, path.read_bytes())


def download(folder: Path) -> None:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    for dataset in DATASETS:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                copy = pooch.retrieve(
                    ADDRESS + dataset.original, dataset.download_sha256, path=scratch
                )
            except (OSError, ValueError) as error:
                cause = "its checksum is wrong" if "SHA256" in str(error) else "the request failed"
                raise CourseError(
                    f"{ADDRESS}{dataset.original} was not saved: {cause}. Try again later, or "
                    "pass your own copy with `linreg data PATH`. The course works without it."
                ) from error
            write_whole(folder / dataset.original, Path(copy).read_bytes())
