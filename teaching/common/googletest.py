"""The names of GoogleTest's tests."""

from __future__ import annotations

import re

LIST_TESTS = "--gtest_list_tests"
TYPE_PARAMETERIZED = re.compile(r"\w+/\w+/\w+\.")  # a TYPED_TEST_P, as `Mine/Lengths/0.AreCounted`


def tests_listed(listing: str) -> list[str]:
    """From what a program prints for LIST_TESTS. Disabled tests are left out."""
    tests = []
    for suite, lines in re.findall(r"^(\S+\.)(?: .*)?\n((?:  .*\n)+)", listing, re.M):
        for name in re.findall(r"^  (\S+)", lines, re.M):
            if "DISABLED_" not in suite + name:
                tests.append(suite + name)
    return tests


def without_parameters(test: str) -> str:
    """`Short/Lengths.AreCounted/0` runs the body of `Lengths.AreCounted`, and so does the typed
    `Lengths/0.AreCounted`."""
    suite, _, name = test.partition(".")
    is_typed = "/" in suite and "/" not in name
    if is_typed:
        suite = suite.rpartition("/")[0]
    return f"{suite.rpartition('/')[2]}.{name.partition('/')[0]}"


def function_of(test: str) -> str:
    """What a debugger calls its body."""
    suite, _, name = without_parameters(test).partition(".")
    if TYPE_PARAMETERIZED.match(test):
        return f"gtest_suite_{suite}_::{name}::TestBody"
    return f"{suite}_{name}_Test::TestBody"
