"""Passes what is typed or piped on to a program, and keeps it for a second run."""

from __future__ import annotations

import os
import termios
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

MOST_KEPT = 20 << 20  # bytes
END_OF_INPUT = b"\x04"  # Ctrl-D


class InputRelay:
    """The program is to read `path`. All that it is given goes to `copy` and the listener first."""

    def __init__(self, scratch: Path, listener: IO[bytes] | None) -> None:
        self.listener = listener
        self.copy = scratch / "typed"
        self.copy.touch()
        self.path = str(scratch / "relay")
        passing_on = self.from_pipe
        if os.isatty(0):  # It stays a terminal, so that the program can read on after a Ctrl-D.
            self.keyboard, self.terminal = os.openpty()
            self.path = os.ttyname(self.terminal)
            without_echo(self.terminal)
            passing_on = self.from_terminal
        else:
            os.mkfifo(self.path)
        threading.Thread(target=passing_on, daemon=True).start()

    def keep(self, data: bytes) -> None:
        """No data is the end."""
        if self.copy.stat().st_size < MOST_KEPT:
            with self.copy.open("ab") as copy:
                copy.write(data)
        if self.listener is None:
            return
        with suppress(OSError, ValueError):  # It has ended.
            self.listener.write(data)
            self.listener.flush()
            if not data:
                self.listener.close()

    def from_pipe(self) -> None:
        with suppress(OSError), open(self.path, "wb") as program:
            while data := os.read(0, 1 << 16):
                self.keep(data)
                program.write(data)
                program.flush()
            self.keep(b"")

    def from_terminal(self) -> None:
        with suppress(OSError):
            while os.isatty(0):
                line = os.read(0, 1 << 16)
                self.keep(line)
                os.write(self.keyboard, line if line.endswith(b"\n") else line + END_OF_INPUT)


def without_echo(terminal: int) -> None:
    settings = termios.tcgetattr(terminal)
    settings[3] &= ~(termios.ECHO | termios.ISIG)  # The user's own terminal has seen to those.
    termios.tcsetattr(terminal, termios.TCSANOW, settings)
