"""The command line that starts gdb."""

import os
import subprocess
import sys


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
