"""A handout, made and compiled once for all the tests that work in one."""

import shutil

import pytest

from tests.commands import make


@pytest.fixture(scope="session")
def untouched(in_a_copy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course") / "hand out"
    make("assignment", f"DIR={folder}")
    return folder


@pytest.fixture(scope="session")
def handout(untouched):
    """Each user puts in the sources it wants."""
    return shutil.copytree(untouched, untouched.with_name("a student's copy"))
