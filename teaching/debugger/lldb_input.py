"""Runs inside lldb: lets what is typed reach a program that lldb's command line starts.

lldb feeds a program from the file that it was reading commands from when the program started, and
stops it at Ctrl-C only while it does so. For the command line, that is a pipe.
"""

from __future__ import annotations

import os
import select
import threading
import time
from typing import Callable

import lldb

SECONDS_BETWEEN_LOOKS = 0.01


def is_same_file(descriptor: int, status: os.stat_result) -> bool:
    try:
        return os.path.samestat(os.fstat(descriptor), status)
    except OSError:
        return False


def hand_over_terminal(debugger: lldb.SBDebugger, has_stopped: Callable[[], bool]) -> None:
    """Just before the program starts. The terminal takes the pipe's place at the first prompt."""
    pipe = debugger.GetInputFileHandle().fileno()
    pipe_status = os.fstat(pipe)
    target = debugger.GetSelectedTarget()

    def reads_the_pipe() -> bool:
        return bool(debugger.GetInputFileHandle().fileno() == pipe)

    def awaits_input() -> bool:
        has_exited = target.GetProcess().GetState() == lldb.eStateExited
        return reads_the_pipe() and not has_stopped() and not has_exited

    def until_first_prompt() -> None:
        while reads_the_pipe():  # lldb waits for the program, and feeds it nothing.
            time.sleep(SECONDS_BETWEEN_LOOKS)
            is_typed, _, _ = select.select([0], [], [], 0)
            if is_typed and awaits_input():
                target.GetProcess().PutSTDIN(os.read(0, 1 << 12))
        if is_same_file(pipe, pipe_status):  # A quick `run` gives the number to another file.
            os.dup2(0, pipe)

    threading.Thread(target=until_first_prompt, daemon=True).start()
