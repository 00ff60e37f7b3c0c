import shutil
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from monitoring.web.server import open_server
from tests.project import Project, loans
from tests.reports.book import CATEGORIES, FEATURE, SEGMENT

QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--no-first-run", "--disable-quic"),
]


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    """Days 14 to 22. Day 17 is missing, `x` drifts from 21, and a category is new on 22."""
    project = Project(tmp_path_factory.mktemp("book"))
    frames = [loans(range(17)), loans(range(18, 21)), loans([21, 22], shift=1)]
    for frame in frames:
        frame[FEATURE] = frame["kind"].map(dict(zip("abc", CATEGORIES, strict=True)))
        frame["region"] = frame["region"].replace("north", SEGMENT)
        frame["pd"] = (0.2 + 0.1 * frame["x"]).clip(0.01, 0.9)
        frame.loc[frame.index % 20 == 0, "y"] = None
    frames[-1].loc[700:, FEATURE] = "<b>new</b>"
    project.load(*frames)
    project.monitor |= {
        "features": {"y": "numeric", "x": "numeric", FEATURE: "categorical"},
        "target": {"column": "bad", "matures_after": "3 days"},
        "score": {"column": "pd", "type": "pd"},
        "segments": ["region"],
    }
    project.backfill(14, 21, "--as-of", "2024-01-23")
    project.run(22)
    return project


@pytest.fixture(scope="session")
def report(book):
    book.cli("report", "--output", book.folder / "report.html")
    return book.folder / "report.html"


@contextmanager
def _served(config):
    with open_server(config, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture
def dashboard(book):
    with _served(book.path) as url:
        yield url


@pytest.fixture(scope="module")
def browser(need):
    need(program := shutil.which("chromium"), "install Chromium: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def page(browser):
    """Fails its test on a console error, or on a request for anything but loopback or a file."""
    faults = []

    def watch(route):
        if route.request.url.startswith(("http://127.0.0.1:", "file:")):
            route.continue_()
        else:
            faults.append(route.request.url)
            route.abort()

    with browser.new_context() as context:
        context.route("**", watch)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error))
        yield page
    assert not faults
