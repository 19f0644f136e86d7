import os

import pytest
from browsing import OVERFLOW, RAW_MATHS, running_lab, screenshot, watched_page, with_path
from helpers import ROOT, need

from linreg.authoring.notebooks import read_lesson
from linreg.catalog import LESSONS
from linreg.export.site import slides_of

SHOWN = ".jp-deck-mod-visible"


@pytest.fixture(scope="module")
def address(browser, blank_course):
    # As after a checkout, which may leave either half of a pair the newer one.
    for script in (blank_course / "notebooks").glob("*.py"):
        os.utime(script, (1e9, 1e9))
    with running_lab(blank_course, "present", "0") as address:
        yield address


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_live_slide_fits(browser, address, lesson):
    need(LESSONS[lesson][0])
    cells = read_lesson(ROOT, lesson).cells
    faults = []
    with watched_page(browser) as page:
        page.goto(with_path(address, f"/lab/workspaces/{lesson}/tree/notebooks/{lesson}.ipynb"))
        page.wait_for_selector("body[data-lesson=ready]", state="attached", timeout=180_000)
        assert page.locator(".jp-Dialog, [data-mime-type$=stderr], mjx-merror").count() == 0
        for number, slide in enumerate(slides_of(cells), 1):
            page.wait_for_function(
                """([shown, i]) => document.querySelectorAll(".jp-Cell")[i].matches(shown)""",
                arg=[SHOWN, slide[-1]],
                timeout=20_000,
            )
            shown = page.locator(SHOWN)
            assert shown.count() == len(slide)
            if any("_slider(" in cells[position].source for position in slide):
                shown.locator(".noUi-handle").first.wait_for()
            screenshot(page, f"live-{lesson[:2]}-{number:02}")
            prose = " ".join(shown.locator(".jp-MarkdownOutput").all_inner_texts())
            found = shown.evaluate_all(OVERFLOW) + RAW_MATHS.findall(prose)
            faults += [f"slide {number}: {fault}" for fault in found]
            page.keyboard.press("PageDown")
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    assert faults == []
