"""The command line that starts gdb, and what it needs first."""

import os
import re
import subprocess
import sys
from functools import lru_cache
from pathlib import Path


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


def make_in_turn(target: Path, folder: Path) -> bool:
    """Once nothing else is building in the folder. True if it was made."""
    flags = re.sub(r"--jobserver-\S+", "", os.environ.get("MAKEFLAGS", ""))  # It is out of reach.
    done = subprocess.run(["sh", "scripts/in_turn.sh", str(folder), "make", "-s", str(target)],
                          env={**os.environ, "MAKEFLAGS": flags})
    return done.returncode == 0


@lru_cache(maxsize=None)
def ledger_to_preload() -> str:
    """The library's path, or nothing if it cannot be built."""
    path = Path("build/debug/ledger.so")
    return str(path) if make_in_turn(path, path.parent) else ""
