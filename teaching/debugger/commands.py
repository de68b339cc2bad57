"""The command line that starts gdb, and what it needs first."""

import os
import subprocess
import sys
from functools import lru_cache


def gdb_command(program: str, script: str, commands: list[str]) -> list[str]:
    """gdb with none of the user's own settings, and nothing written to their home folder."""
    os.environ.update(SHELL="/bin/sh", DEBUGINFOD_URLS="", LC_CTYPE="C.UTF-8")
    os.environ.pop("LC_ALL", None)
    return ["gdb", "-q", "-nx", "-x", script,
            *(word for command in commands for word in ("-ex", command)), program]


def require_python_in_gdb() -> None:
    if subprocess.run(["gdb", "-nx", "-batch", "-ex", "python pass"],
                      capture_output=True).returncode != 0:
        sys.exit("This gdb has no Python, which the drawing needs. Install the full gdb package.")


@lru_cache(maxsize=None)
def ledger_to_preload() -> str:
    """The library's path, or nothing if it cannot be built."""
    path = "build/debug/ledger.so"
    built = subprocess.run(["make", "-s", path], env={**os.environ, "MAKEFLAGS": ""})
    return path if built.returncode == 0 else ""
