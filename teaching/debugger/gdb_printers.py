"""Runs inside gdb: has `print` show nodes, a plug-in's classes and the standard library's well."""

from __future__ import annotations

import glob
import sys
from typing import Callable

import gdb

from teaching.debugger.session import Session
from teaching.memory.gdb_types import as_asked, as_type


class Printer:
    def __init__(self, text: str) -> None:
        self.text = text

    def to_string(self) -> str:
        return self.text


def printer_for(value: gdb.Value, session: Session) -> Printer | None:
    """None if gdb should print the value in its own way."""
    try:
        value_type = as_type(value.type)
        if gdb.selected_thread() is None or not session.can_print(value_type):
            return None
        asked = as_asked("", value)
        text = session.printed(asked, value_type) if asked else ""
    except gdb.error:
        return None
    return Printer(text) if text else None


def add_printers(present_session: Callable[[], Session]) -> None:
    gdb.pretty_printers.insert(0, lambda value: printer_for(value, present_session()))
    # gdb loads the library's own printers only along with its shared object, and a program may
    # have the library linked in.
    sys.path += glob.glob("/usr/share/gcc*/python")
    try:
        from libstdcxx.v6 import register_libstdcxx_printers
    except ImportError:
        return
    register_libstdcxx_printers(gdb.current_progspace())
