import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psutil

# What sticks out of a 1280 x 720 slide, or has to be scrolled within it.
OVERFLOW = """(parts) => parts.flatMap((part) => [part, ...part.querySelectorAll("*")])
    .filter((e) => e.checkVisibility({visibilityProperty: true}))
    .filter((e) => !e.closest("mjx-assistive-mml, mjx-math, .cm-layer, .cm-announced"))
    .filter((e) => {
        const box = e.getBoundingClientRect(), style = getComputedStyle(e);
        const scrolls = /auto|scroll/.test(style.overflowX + style.overflowY)
            && (e.scrollHeight > e.clientHeight + 4 || e.scrollWidth > e.clientWidth + 4);
        const outside = box.bottom > 721 || box.right > 1281 || box.top < -1 || box.left < -1;
        return box.height && (scrolls || outside);
    })
    .map((e) => `${e.tagName}.${e.className} ends at ${e.getBoundingClientRect().bottom}`)
    .slice(0, 2)"""
RAW_MATHS = re.compile(r"\\[a-zA-Z]{2,}[{_ ]|\$\$|\$[a-zA-Z\\][^$\n]*\$")


@contextmanager
def watched_page(browser):
    """A 1280 x 720 page. A request to anywhere but this machine is blocked, and fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(60_000)
    outside = []

    def block(route):
        outside.append(route.request.url)
        route.abort()

    context.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/])"), block)
    try:
        yield context.new_page()
    finally:
        context.close()
    assert outside == []


def screenshot(page, name):
    """Set LINREG_SCREENSHOTS to a folder to keep a picture of every slide."""
    if folder := os.environ.get("LINREG_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))


@contextmanager
def running_lab(folder, *words, python=sys.executable):
    """Yield the address that `linreg WORDS` prints, token included."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        log = Path(home, "log")
        own = {
            f"JUPYTER_{name}_DIR": str(Path(home, name)) for name in ("CONFIG", "DATA", "RUNTIME")
        }
        with log.open("wb") as output:
            server = subprocess.Popen(
                [python, "-m", "linreg", *words, "--no-browser"],
                cwd=folder,
                env=os.environ | own,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            deadline = time.monotonic() + 120
            pattern = rb"http://127\.0\.0\.1:\d+/\S*token=\w{20,}"
            while not (found := re.search(pattern, log.read_bytes())):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            yield found[0].decode()
        finally:
            if server.poll() is None:
                for child in psutil.Process(server.pid).children(recursive=True):
                    child.kill()
                server.kill()
            server.wait()


def with_path(address, path):
    return urlsplit(address)._replace(path=path).geturl()
