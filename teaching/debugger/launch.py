"""Starts gdb or lldb with the kit.

Usage: python3 -m teaching.debugger.launch DEBUGGER GAME TESTS
"""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from pathlib import Path

from teaching.common.locks import free_folder
from teaching.debugger.gdb_start import gdb_command, require_python_in_gdb
from teaching.wordguess.scenarios import Scenario, from_environment

FOLDER = Path("build/debug")

ADVICE = """
next   run one line       print list   show a value       draw   draw again
step   go into a call     continue     run on             quit   leave
"""
GDB_ADVICE = "watch-flag 3   stop when node 3 is revealed     backwards   allow reverse-next\n"


def advice(scenario: Scenario) -> str:
    if scenario.page:
        return f"\nFollow {scenario.page}.\n"
    return ADVICE.replace("print list", "print NAME") if scenario.sources else ADVICE


def start_gdb(scenario: Scenario, typed: Path | None) -> list[str]:
    source = f" < {typed}" if typed else ""
    text = advice(scenario) + ("" if scenario.page or scenario.sources else GDB_ADVICE)
    too_soon = (f"\nThe program ended before it reached {scenario.stop_in}. Set an earlier\n"
                "breakpoint, such as `break WordGuess::WordGuess`, and type run. Or type quit.\n")
    return gdb_command(scenario.program, "teaching/debugger/kit.gdb", [
        f"set args {shlex.join(scenario.arguments)}{source}", f"break {scenario.stop_in}", "run",
        f"python print({text!r} if gdb.selected_thread() else {too_soon!r}, end='')"])


def start_lldb(scenario: Scenario, typed: Path | None) -> list[str]:
    if scenario.page and not scenario.sources:
        sys.exit("The lessons show gdb's commands and output. Leave out DEBUGGER or LESSON.")
    os.environ["HOME"] = str(FOLDER.resolve())  # lldb keeps its history there.
    # Debian's lldb looks for its own Python module in the wrong place, and for the rest of Python
    # beside the first python3 on the PATH, which may be another.
    prefix = Path(shutil.which("lldb") or "").resolve().parents[1]
    if modules := list(prefix.glob("lib/python3*/dist-packages/lldb/embedded_interpreter.py")):
        os.environ.update(PYTHONPATH=str(modules[0].parents[1]),
                          PATH="/usr/bin:" + os.environ["PATH"])
    source = [f"settings set target.input-path {typed}"] if typed else []
    commands = [*source, f"breakpoint set --name {scenario.stop_in}", "process launch -X false"]
    print(advice(scenario), flush=True)
    return ["lldb", "--no-lldbinit", "--source-quietly", "-s", "teaching/debugger/kit.lldb",
            *(word for command in commands for word in ("-o", command)),
            "--", scenario.program, *scenario.arguments]


def main(debugger: str, game: str, tests: str) -> None:
    folder = free_folder(FOLDER)
    scenario = from_environment(game, tests, folder)
    typed = scenario.input_file(folder)
    os.environ["WORDGUESS"] = game
    if debugger == "gdb":
        require_python_in_gdb()
    command = start_gdb(scenario, typed) if debugger == "gdb" else start_lldb(scenario, typed)
    os.execvp(command[0], command)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
