"""Opens debuggers for a test, and closes them."""

import pytest

from tests.teaching.debugger.debuggers import Debugger


@pytest.fixture
def start(tmp_path):
    debuggers = []

    def start_one(name="gdb", **settings):
        debuggers.append(Debugger(name, tmp_path, **settings))
        return debuggers[-1]

    yield start_one
    for each in debuggers:
        each.close()
    assert list(tmp_path.iterdir()) == [], "the home folder was touched"
