"""Fixtures for the tests of the replay page. A test module names this one in `pytest_plugins`."""

import pytest

from tests.teaching.replay.browser import chromium
from tests.teaching.replay.recordings import page_of


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of a recording, and fails the test if one of its scripts fails."""
    def open_page(data, fragment="", **options):
        (tmp_path / "replay.html").write_text(page_of(data), encoding="utf-8")
        return browser.open(tmp_path / "replay.html", fragment, **options)

    yield open_page
    assert browser.errors() == []
