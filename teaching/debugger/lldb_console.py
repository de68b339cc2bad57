"""Runs inside lldb: keeps its own lines at a stop brief, and tells how many rows they leave."""

from __future__ import annotations

import lldb

from teaching.debugger.screen import TYPED_AND_PROMPT, rows_of, terminal_rows

FRAME = (r'settings set frame-format "#${frame.index} ${function.name-without-args}'
         r'{, line ${line.number}}\n"')
THREAD = (r'settings set thread-stop-format "${thread.stop-reason}'
          r'{, returned ${thread.return-value}}\n"')
# The kit shows the line itself.
BRIEF_STOPS = [FRAME, THREAD, "settings set stop-line-count-after 0",
               "settings set stop-disassembly-display never",
               "command unalias bt", f"command script add -f {__name__}.backtrace bt"]


def backtrace(debugger: lldb.SBDebugger, count: str, result: lldb.SBCommandReturnObject,
              _: object) -> None:
    """List the calls, with their arguments and lines. Usage: bt [COUNT]"""
    interpreter = debugger.GetCommandInterpreter()
    interpreter.HandleCommand("settings clear frame-format", lldb.SBCommandReturnObject())
    interpreter.HandleCommand(f"_regexp-bt {count}", result)
    interpreter.HandleCommand(FRAME, lldb.SBCommandReturnObject())


def room_at_stop(thread: lldb.SBThread, columns: int, is_first: bool) -> int | None:
    """lldb prints its lines after the kit's. None without a terminal."""
    rows = terminal_rows()
    if not rows:
        return None
    status = lldb.SBStream()
    thread.GetStatus(status)
    process = thread.GetProcess()
    name = f"Process {process.GetProcessID()}"
    started = f"{name} resuming"
    if is_first:
        program = process.GetTarget().GetExecutable().fullpath
        started = f"{name} launched: '{program}' (x86_64)"
    lines = [started, f"{name} stopped", *status.GetData().splitlines()]
    return rows - rows_of(lines, columns) - TYPED_AND_PROMPT
