"""Makes gdb's `print` show nodes, the model's classes and the standard library's readably."""

from __future__ import annotations

import glob
import sys
from typing import Callable

import gdb

from teaching.memory.gdb_adapter import as_asked, as_type
from teaching.debugger.session import Session, has_summary


class Printer:
    def __init__(self, text: str) -> None:
        self.text = text

    def to_string(self) -> str:
        return self.text


def add_printers(session: Callable[[], Session]) -> None:
    def find_printer(value: gdb.Value) -> Printer | None:
        """None if gdb should print the value in its own way."""
        try:
            kind = as_type(value.type)
            asked = as_asked("", value) if has_summary(kind) and gdb.selected_thread() else None
            text = session().printed(asked, kind.kind == "pointer") if asked else ""
        except gdb.error:
            return None
        return Printer(text) if text else None

    gdb.pretty_printers.insert(0, find_printer)
    # gdb loads the library's own printers only along with its shared object, and the game has the
    # library linked in.
    sys.path += glob.glob("/usr/share/gcc*/python")
    try:
        from libstdcxx.v6 import register_libstdcxx_printers
    except ImportError:
        return
    register_libstdcxx_printers(gdb.current_progspace())
