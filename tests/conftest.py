"""The tests run in a copy of the project, so that they cannot touch anybody's build/ folder."""

import os

import pytest

from tests.commands import COPY, PROJECT, copy_project, make


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left to `make check-slow`")
    config.addinivalue_line("markers", "quick: needs no compiler, debugger or browser")


@pytest.fixture(scope="session", autouse=True)
def in_a_copy(request):
    """The copy is kept between runs, so that only what has changed is compiled again."""
    os.chdir(copy_project(COPY))
    if not all(test.get_closest_marker("quick") for test in request.session.items):
        make("build/objects/broken-lists")
        make()
    yield
    os.chdir(PROJECT)
