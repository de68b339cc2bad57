"""The command line that starts gdb on a program, for stepping and for recording alike."""

from __future__ import annotations

import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from teaching.common.errors import Refusal

TOOLS = Path(__file__).resolve().parents[2]  # the folder that holds teaching/
# gdb starts the program through the shell, and may ask a server for symbols.
ENVIRONMENT = {"SHELL": "/bin/sh", "DEBUGINFOD_URLS": "", "LC_CTYPE": "C.UTF-8", "LC_ALL": ""}


@dataclass
class Invocation:
    """A program that is built, and how it is to run. Its paths are whole ones."""

    program: str
    folder: str
    arguments: list[str] = field(default_factory=list)
    input_file: str = ""  # Without one, it reads what the command would.
    plug_in: str = ""  # the name of its module
    is_sanitized: bool = False


def importing(module: str, tools: Path = TOOLS) -> str:
    """Python for a debugger. Our folder goes last, so that nothing in it hides Python's own.

    It keeps bytecode only where this Python has been told to.
    """
    statements = ["import sys", f"sys.pycache_prefix = {ascii(sys.pycache_prefix)}",
                  "sys.dont_write_bytecode = not sys.pycache_prefix",
                  f"sys.path.append({ascii(str(tools))})", f"import {module}"]
    return "; ".join(statements)


def gdb_command(invocation: Invocation, commands: list[str], output_file: str = "") -> list[str]:
    """gdb with none of the user's own settings."""
    arguments = shlex.join(invocation.arguments)
    if invocation.input_file:
        arguments += f" < {shlex.quote(invocation.input_file)}"
    if output_file:
        arguments += f" > {shlex.quote(output_file)} 2>&1"
    words = ["gdb", "-q", "-nx"]
    for command in [f"set args {arguments}", *commands]:
        words += ["-ex", command]
    return [*words, invocation.program]


def require_gdb() -> None:
    if not shutil.which("gdb"):
        raise Refusal("gdb is missing. Install it, as with: sudo apt-get install gdb")


def require_python_in_gdb() -> None:
    asking = subprocess.run(["gdb", "-nx", "-batch", "-ex", "python pass"],
                            stdin=subprocess.DEVNULL, capture_output=True)
    if asking.returncode != 0:
        raise Refusal("This gdb has no Python, which the drawing needs. Install the full gdb "
                      "package.")
