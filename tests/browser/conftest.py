import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.servers import long_game

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site():
    with long_game() as (address, _):
        yield address


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            (pytest.fail if os.getenv("CI") else pytest.skip)("NO CHROMIUM: the page is untested")
        # A name for loopback that is not a secure context, like a classroom's server.
        yield chromium.launch(playwright, "--host-resolver-rules=MAP classroom.test 127.0.0.1")


@pytest.fixture
def visit(browser, site):
    """Opens a page. The test fails on any console error, or any request to another host."""
    visitors = []

    def open_page(path="/", *, at=site, **options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 850}, **options})
        visitors.append(Visitor(context.new_page(), at))
        return visitors[-1].open(at + path)

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
