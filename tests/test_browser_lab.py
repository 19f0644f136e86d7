import urllib.error
import urllib.request

import pytest
from browsing import running_lab, screenshot, watched_page, with_path
from helpers import exercise_notebook, python, save, solutions_of


def test_a_learner_answers_moves_a_slider_and_saves(browser, course):
    save(
        course / "exercises/00_numpy.ipynb", exercise_notebook("00_numpy", solutions_of("00_numpy"))
    )
    with running_lab(course, "start") as address, watched_page(browser) as page:
        assert "exercises/01_univariate.ipynb" in address  # the first unfinished one
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(with_path(address, "/api/contents").split("?")[0])
        page.goto(address)
        page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
        assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0

        stub = page.locator(".jp-CodeCell", has_text="def predict_line").locator(".cm-content")
        page.get_by_role("heading", name="A line through the data").click()
        while not stub.is_visible():
            page.keyboard.press("ArrowDown")
        stub.click()
        page.keyboard.press("ControlOrMeta+End")
        page.keyboard.press("Shift+Home")
        page.keyboard.type("return slope * x + intercept")
        page.get_by_role("menuitem", name="Run").click()
        page.get_by_role("menuitem", name="Run All Above Selected Cell").click()
        stub.click()
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Shift+Enter")
        page.get_by_text("✓ predict_line").wait_for()
        screenshot(page, "lab-passed")

        picture = page.locator(".widget-html-content img").first
        before = picture.get_attribute("src")
        page.locator(".noUi-handle").first.press("ArrowRight")
        page.wait_for_function(
            "(before) => document.querySelector('.widget-html-content img').src !== before",
            arg=before,
        )
        screenshot(page, "lab-slider")
        with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
            page.keyboard.press("ControlOrMeta+s")

    output = python("-m", "pytest", "-v", "exercises/01_univariate.ipynb", cwd=course).stdout
    assert "predict_line PASSED" in output
    assert "4 failed, 1 passed" in output
    assert not list((course / "exercises").glob("0*.py"))  # an exercise has no pair
