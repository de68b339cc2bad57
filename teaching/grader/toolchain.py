"""The compiler and GoogleTest that make has found, for the grader to build with."""

from __future__ import annotations

import os
import shlex
from typing import NamedTuple, Sequence

TOOLCHAIN_OPTIONS = ["--compiler", "--gtest-flags", "--libraries"]  # as grade.mk passes them


class Toolchain(NamedTuple):
    compiler: Sequence[str] = ("c++",)
    gtest_flags: Sequence[str] = ()
    libraries: Sequence[str] = ("-lgtest_main", "-lgtest", "-pthread")


def toolchain_from(compiler: str, gtest_flags: str, libraries: str) -> Toolchain:
    """Each is as the shell would read it, or empty for the usual one."""
    usual = Toolchain()
    return Toolchain(shlex.split(compiler) or usual.compiler,
                     [from_anywhere(word) for word in shlex.split(gtest_flags)],
                     shlex.split(libraries) or usual.libraries)


def from_anywhere(word: str) -> str:
    """The grader compiles in other folders than the project's."""
    if os.path.isdir(word):
        return os.path.abspath(word)
    return word
