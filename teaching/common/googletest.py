"""The names of GoogleTest's tests."""

from __future__ import annotations

import re

LIST_TESTS = "--gtest_list_tests"


def tests_listed(listing: str) -> list[str]:
    """From what a program prints for LIST_TESTS. Disabled tests are left out."""
    tests = []
    for suite, lines in re.findall(r"^(\S+\.)(?: .*)?\n((?:  .*\n)+)", listing, re.M):
        for name in re.findall(r"^  (\S+)", lines, re.M):
            if "DISABLED_" not in suite + name:
                tests.append(suite + name)
    return tests


def without_parameters(test: str) -> str:
    """`Short/Lengths.AreCounted/0` runs the body of `Lengths.AreCounted`."""
    return re.sub(r"^\w+/|/\w+$", "", test)


def function_of(test: str) -> str:
    """What a debugger calls its body."""
    return without_parameters(test).replace(".", "_") + "_Test::TestBody"
