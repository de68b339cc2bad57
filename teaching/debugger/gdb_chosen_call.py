"""Runs inside gdb: the breakpoints that count calls, and stop at the chosen one."""

from __future__ import annotations

import os
import re
from functools import partial
from typing import Callable

import gdb

from teaching.common.cpp_names import bare_name
from teaching.debugger.chosen_call import CallCounter, Function
from teaching.debugger.gdb_settings import is_going_backwards
from teaching.debugger.orders import FirstStop
from teaching.memory.gdb_adapter import function_at
from teaching.memory.line_table import Row
from teaching.memory.own_code import OwnCode
from teaching.memory.program import Place

MAIN = "(char*) &main"  # An address that is given from there holds wherever a run is loaded.


class Asking(gdb.Breakpoint):
    """It stops the program only if `on_hit` answers True."""

    def __init__(self, address: int, on_hit: Callable[[], bool | None], internal: bool) -> None:
        offset = address - int(gdb.parse_and_eval(MAIN))
        super().__init__(f"*{MAIN} + {offset}", internal=internal)
        self.on_hit = on_hit

    def stop(self) -> bool:
        if is_going_backwards():  # Nothing is counted then.
            return bool(self.visible)
        return bool(self.on_hit())


def break_at(chosen: FirstStop, own_code: OwnCode) -> CallCounter:
    counter = CallCounter(chosen, functions_of(own_code), own_code)
    for body in counter.test_bodies:
        Asking(body.entry, counter.on_test_body, internal=True)
    for function in counter.counted:
        Asking(function.entry, partial(counter.on_entry, function), internal=True)
        Asking(function.start_of_body(), partial(counter.stops_in_body, function), internal=False)
    return counter


def functions_of(own_code: OwnCode) -> list[Function]:
    functions = {}
    for source in own_sources(own_code):
        for symbol in [*source.global_block(), *source.static_block()]:
            if symbol.is_function and own_code.has_file(symbol.symtab.fullname()):
                function = as_function(symbol)
                functions[function.entry] = function
    return list(functions.values())


def own_sources(own_code: OwnCode) -> list[gdb.Symtab]:
    listing = gdb.execute("info sources", to_string=True)
    sources = []
    for file in filter(own_code.has_file, re.split(r"\n|, (?=/)", listing)):
        try:
            _, lines = gdb.decode_line(f'"{os.path.basename(file)}":1')
        except gdb.error:
            continue  # It is a header without code.
        sources += [line.symtab for line in lines]
    return sources


def as_function(symbol: gdb.Symbol) -> Function:
    code = function_at(int(symbol.value().address))
    first = gdb.find_pc_line(code.start)
    rows = []
    for row in first.symtab.linetable():
        if row.line and code.start <= row.pc < code.end:
            rows.append(Row(row.pc, row.line))
    place = Place(first.symtab.fullname(), first.line, bare_name(symbol.print_name))
    return Function(place, symbol.linkage_name, code.start, sorted(rows))
