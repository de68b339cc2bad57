"""Opens a program in gdb or lldb with the kit, and waits until the user leaves."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from teaching.common.errors import Refusal
from teaching.debugger.invocation import (ENVIRONMENT, Invocation, gdb_command, importing,
                                          require_gdb, require_python_in_gdb)
from teaching.debugger.orders import FirstStop, Orders
from teaching.debugger.stack_room import make_room_on_the_stack


class Debugger(Enum):
    GDB = "gdb"
    LLDB = "lldb"


USUAL_DEBUGGER = Debugger.LLDB if sys.platform == "darwin" else Debugger.GDB


class Start(NamedTuple):
    command: list[str]
    environment: dict[str, str]  # what to change in it


def step_through(invocation: Invocation, stop: FirstStop, debugger: Debugger, compiler: list[str],
                 scratch: Path) -> bool:
    """True if the last stop has shown a fault."""
    orders = Orders(stop, compiler, str(scratch))
    if debugger is Debugger.GDB:
        start = gdb_start(invocation, orders)
    else:
        start = lldb_start(invocation, orders)
    if invocation.is_sanitized:
        make_room_on_the_stack()
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the debugger now.
    subprocess.run(start.command, cwd=invocation.folder, env={**os.environ, **start.environment})
    if orders.refusal_file.exists():
        raise Refusal(orders.refusal_file.read_text(encoding="utf-8"))
    return orders.fault_file.exists()


def gdb_start(invocation: Invocation, orders: Orders) -> Start:
    require_gdb()
    require_python_in_gdb()
    kit = "teaching.debugger.gdb_kit"
    starting = f"{kit}.start({invocation.plug_in!a}, {orders.as_json()!a})"
    commands = [f"python {importing(kit)}; {starting}", "start-log", "run"]
    return Start(gdb_command(invocation, commands), ENVIRONMENT)


def lldb_start(invocation: Invocation, orders: Orders) -> Start:
    kit = "teaching.debugger.lldb_kit"
    starting = f"{kit}.start(lldb.debugger, {invocation.plug_in!a}, {orders.as_json()!a})"
    commands = [f"script {importing(kit)}; {starting}"]
    if invocation.input_file:
        commands.append(f"settings set target.input-path {invocation.input_file}")
    commands.append("process launch -X false")
    words = ["lldb", "--no-lldbinit", "--source-quietly"]
    for command in commands:
        words += ["-o", command]
    environment = {"HOME": orders.scratch, **lldb_python()}  # lldb keeps its history at home.
    return Start([*words, "--", invocation.program, *invocation.arguments], environment)


def lldb_python() -> dict[str, str]:
    """Debian's lldb looks for its own Python module in the wrong place, and for the rest of Python
    beside the first python3 on the PATH, which may be another."""
    lldb = shutil.which("lldb")
    if lldb is None:
        raise Refusal("lldb is missing. Install it, as with: sudo apt-get install lldb")
    prefix = Path(lldb).resolve().parents[1]
    modules = sorted(prefix.glob("lib/python3*/dist-packages/lldb/embedded_interpreter.py"))
    if not modules:
        return {}
    return {"PYTHONPATH": str(modules[0].parents[1]), "PATH": "/usr/bin:" + os.environ["PATH"]}
