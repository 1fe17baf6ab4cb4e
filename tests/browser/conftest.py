import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import PATIENCE, Server

expect.set_options(timeout=PATIENCE * 1000 / 2)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        assert program, "chromium is not on the PATH"
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        flags += ["--disable-component-update", "--disable-sync", "--no-first-run"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def page(browser, server):
    yield from open_page(browser, server)


@pytest.fixture
def unguarded_page(browser, server):
    """Without its Content-Security-Policy, to show that escaping alone is enough."""
    yield from open_page(browser, server, bypass_csp=True)


def open_page(browser, server, **options):
    context = browser.new_context(reduced_motion="reduce", **options)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    page.on("request", lambda sent: server.url in sent.url or faults.append(sent.url))
    page.goto(server.url)
    yield page
    context.close()
    assert faults == []
