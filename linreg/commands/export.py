"""`linreg export`."""

from argparse import Namespace

from linreg.export.site import write_site
from linreg.layout import nearest_course
from linreg.publishing import publishing


def run(options: Namespace) -> None:
    with publishing(options.out) as draft:
        write_site(nearest_course(), draft)
    print(f"Open {options.out / 'index.html'}.")
