import pytest
from browsing import OVERFLOW, RAW_MATHS, screenshot, watched_page

from linreg.catalog import LESSONS
from linreg.cli import main

BROKEN_IMAGES = "() => [...document.images].filter((i) => !i.naturalWidth || !i.alt).length"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "USB stick"
    assert main(["export", "--out", str(folder)]) == 0
    return folder


def test_the_index_links_to_a_deck_and_a_handout_for_each_lesson(site):
    index = (site / "index.html").read_text("utf-8")
    for lesson in LESSONS:
        for kind in ("slides", "handout"):
            assert f'href="{lesson}.{kind}.html"' in index
            assert 'class="figure"' in (site / f"{lesson}.{kind}.html").read_text("utf-8")


@pytest.mark.parametrize("lesson", LESSONS)
def test_slides_fit_and_nothing_needs_the_network(browser, site, lesson):
    faults = []
    with watched_page(browser) as page:
        page.goto((site / f"{lesson}.handout.html").as_uri())
        assert page.evaluate(BROKEN_IMAGES) == 0
        assert not RAW_MATHS.search(" ".join(page.locator("p, li, td").all_inner_texts()))
        page.goto((site / f"{lesson}.slides.html").as_uri())
        count = page.locator("section").count()
        for number in range(1, count + 1):
            assert page.locator("#place").inner_text() == f"{number} / {count}"
            screenshot(page, f"deck-{lesson[:2]}-{number:02}")
            faults += [
                f"slide {number}: {f}" for f in page.locator(".shown").evaluate_all(OVERFLOW)
            ]
            page.keyboard.press("ArrowRight")
    assert faults == []


def test_the_overflow_check_can_fail(browser):
    with watched_page(browser) as page:
        page.set_content('<section><p style="height:800px">too tall</p></section>')
        assert page.locator("section").evaluate_all(OVERFLOW)
