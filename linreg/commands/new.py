"""`linreg new`."""

from argparse import Namespace

from linreg.authoring.build import sync_all
from linreg.authoring.exercises import sync_exercises
from linreg.files import back_up, write_whole
from linreg.layout import PACKAGE, SHIPPED

# Scripts come after their notebooks, since jupytext wants them to be the newer ones.
COPIED = [
    *("notebooks/[0-9]*.ipynb", "notebooks/[0-9]*.py", "notebooks/jupytext.toml"),
    *("exercises/conftest.py", "data/food_trucks.csv", "data/houses.csv", "data/README.md"),
]


def run(options: Namespace) -> None:
    root = options.folder
    for pattern in COPIED:
        for source in sorted(SHIPPED.glob(pattern)):
            name, content = source.relative_to(SHIPPED), source.read_bytes()
            if (root / name).exists():
                if (root / name).read_bytes() == content:
                    continue
                print(f"Wrote {name.as_posix()} (the old file is {back_up(root, root / name)})")
            write_whole(root / name, content)
    if not (root / "README.md").exists():
        write_whole(root / "README.md", (PACKAGE / "templates" / "folder_readme.md").read_bytes())
    sync_all(root, [sync_exercises], write=True)
    print(f"The course is ready in {root}. Go there and run `linreg start`.")
