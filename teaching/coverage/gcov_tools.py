"""Finds the gcov that can read a compiler's counts, and tells gcovr of it."""

from __future__ import annotations

import re
import shlex
import shutil
import subprocess
from typing import Sequence

from teaching.common.compiler import is_clang
from teaching.common.errors import Refusal


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def gcov_command(compiler: Sequence[str]) -> str:
    """The gcov that belongs to the compiler, since another cannot read its counts."""
    if not is_clang(compiler):
        beside = re.sub(r"[gc]\+\+(?=[-0-9.]*$)", "gcov", compiler[-1])
        if "gcov" in beside and shutil.which(beside):
            return beside
        return "gcov"
    if shutil.which("xcrun"):
        return "xcrun llvm-cov gcov"
    if found := shutil.which(output_of(*compiler, "-print-prog-name=llvm-cov").strip()):
        return f"{shlex.quote(found)} gcov"
    raise Refusal("Coverage with clang needs llvm-cov. Install the package llvm, or give CXX=g++.")


def gcov_options(compiler: Sequence[str], known_options: str) -> list[str]:
    """They tell gcovr how to read the counts. `known_options` is its help."""
    options = ["--gcov-executable", gcov_command(compiler)]
    if "--exclude-noncode-lines" in known_options:  # since 6.0, before which it always did
        options.append("--exclude-noncode-lines")
    return options
