"""Runs inside gdb: notes each line of input when the program begins to read it.

The C library takes in far more at a time than the program has asked for, so this looks at how far
the program has come in the library's buffer: at each step, before each write, and before a refill.
"""

from __future__ import annotations

import os
import struct
from typing import Callable

import gdb

from teaching.memory.run import Run, Typed

MOST_STOPS = 5_000  # After so many, the rest of the input is not shown.
READING = struct.Struct("8xQQ32xQ")  # in a FILE: the next byte, the end, and the buffer's start
FIRST_ARGUMENTS = {"i386:x86-64": "rdi", "aarch64": "x0"}  # registers, by gdb's name for a machine


class Hook(gdb.Breakpoint):
    def __init__(self, function: str, action: Callable[[], None]) -> None:
        super().__init__(f"-qualified {function}", internal=True)
        self.action = action

    def stop(self) -> bool:
        self.action()
        return False


class TypingWatch:
    def __init__(self, run: Run, output_file: str) -> None:
        self.run = run
        self.output_file = output_file
        self.stdin = 0  # its address, once the program has read from it
        self.noted = 0  # bytes of its buffer
        self.stops = 0
        self.refills = Hook("_IO_file_underflow", self.on_refill)
        self.writes = Hook("_IO_file_write", self.on_write)
        self.writes.enabled = False

    def on_refill(self) -> None:
        frame = gdb.newest_frame()
        register = FIRST_ARGUMENTS.get(frame.architecture().name())
        stdin = self.stdin or int(gdb.parse_and_eval("(unsigned long) &_IO_2_1_stdin_"))
        if register and int(frame.read_register(register)) == stdin:
            self.look()
            self.stdin = stdin
            self.noted = 0
            self.writes.enabled = True
        self.count_stop()

    def on_write(self) -> None:
        self.look()
        self.count_stop()

    def count_stop(self) -> None:
        self.stops += 1
        if self.stops >= MOST_STOPS:
            self.refills.enabled = self.writes.enabled = False
            self.stdin = 0

    def look(self) -> None:
        if not self.stdin:
            return
        program = gdb.selected_inferior()
        following, end, start = READING.unpack(bytes(program.read_memory(self.stdin, READING.size)))
        if not start + self.noted < following <= end:
            return
        data = bytes(program.read_memory(start, end - start))
        end_of_line = data.find(b"\n", following - start - 1) + 1 or len(data)
        self.run.typed.append(Typed(data[self.noted:end_of_line], len(self.run.steps),
                                    os.path.getsize(self.output_file)))
        self.noted = end_of_line
