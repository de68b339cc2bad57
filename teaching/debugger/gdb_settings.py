"""Runs inside gdb: its settings, for stepping and for recording alike."""

from __future__ import annotations

import glob
import re

import gdb

from teaching.memory.own_code import OwnCode

SETTINGS = [
    "confirm off", "pagination off", "history save off", "breakpoint pending on",
    "print thread-events off", "print inferior-events off", "print frame-arguments scalars",
    "charset UTF-8", "target-wide-charset UTF-32",
    "debug-file-directory",  # So the system's libraries have no lines to step into.
    # `backwards` cannot record the C library's AVX string functions, nor a call's lazy binding.
    "environment LD_BIND_NOW=1",
    "environment GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-AVX512F,-AVX512VL,-AVX_Fast_Unaligned_Load",
    "record full insn-number-max unlimited"]
LIBRARY_FUNCTIONS = "^(std|__gnu_cxx|testing)::"
LIBRARY_FOLDERS = ["*/include/c++/*", "*/include/gtest", "*/libsanitizer"]
DEEPEST_FOLDER = 3


def apply_settings() -> None:
    for setting in SETTINGS:
        gdb.execute(f"set {setting}")


def is_going_backwards() -> bool:
    return "Reverse" in gdb.execute("show exec-direction", to_string=True)


def step_only_into(own_code: OwnCode) -> None:
    gdb.execute(f"skip -rfu {LIBRARY_FUNCTIONS}", to_string=True)
    for folder in LIBRARY_FOLDERS:
        skip_folder(folder)
    for path in own_code.supplied:
        if path.is_dir():
            skip_folder(glob.escape(str(path)))
        else:
            skip_files(glob.escape(str(path)))


def skip_folder(pattern: str) -> None:
    for depth in range(1, DEEPEST_FOLDER + 1):  # A * does not cross a /.
        skip_files(pattern + "/*" * depth)


def skip_files(pattern: str) -> None:
    one_word = re.sub(r"""([\s'"\\])""", r"\\\1", pattern)
    gdb.execute(f"skip -gfi {one_word}", to_string=True)
