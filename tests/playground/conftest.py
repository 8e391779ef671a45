import os
import shutil

import pytest

from tests.skipping import unavailable

from .phone import SCREEN, WAIT_MILLISECONDS

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]


@pytest.fixture
def browser_path():
    chosen = os.environ.get("TAMADA_TEST_BROWSER")
    if chosen:
        return shutil.which(chosen) or unavailable(f"No browser at TAMADA_TEST_BROWSER={chosen}")
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    return found or unavailable("No browser: install Chromium or set TAMADA_TEST_BROWSER")


@pytest.fixture
async def page(browser_path):
    """A phone-sized page in headless Chromium. A script error or a breach of the CSP fails the test."""
    try:
        from playwright.async_api import async_playwright
    except ImportError:
        unavailable("Playwright is not installed: pip install playwright")
    problems = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=browser_path, args=FAKE_MICROPHONE)
        page = await browser.new_page(viewport=SCREEN)
        page.set_default_timeout(WAIT_MILLISECONDS)
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        yield page
        await browser.close()
    assert problems == []
