"""Runs inside gdb: the places in the student's code at which a recording takes a step."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

import gdb

from teaching.memory.gdb_adapter import GdbProgram, function_at
from teaching.memory.program import Place
from teaching.memory.source_lines import code_on, is_closing


class LineStart(NamedTuple):
    address: int
    place: Place
    is_entry: bool  # the first of its function
    ends_main: bool


def symbols_near(location: str) -> Iterator[gdb.Symbol]:
    """All that were compiled along with the code at this location, which is in gdb's words."""
    try:
        _, lines = gdb.decode_line(location)
    except gdb.error:
        return  # The program does without it.
    for line in lines:
        yield from line.symtab.global_block()
        yield from line.symtab.static_block()


def own_functions(program: GdbProgram, files: list[str], outermost: str) -> dict[int, Place]:
    """By the address at which each starts."""
    locations = [outermost or "main"]
    for file in files:
        if not re.search("['\"]", file):  # gdb cannot take a quotation mark in a file's name.
            locations.append(f'"{file}":1')
    functions = {}
    for location in locations:
        for symbol in symbols_near(location):
            if symbol.is_function and program.own_code.has_file(symbol.symtab.fullname()):
                address = int(symbol.value().address)
                if program.own_code.has(program.code_at(address)):
                    functions[address] = program.code_at(address)
    return functions


def lines_of(program: GdbProgram, address: int) -> range:
    """Of the function at this address, from its name to its closing brace."""
    table = program.table_at(address)
    function = function_at(address).function
    first = table.first_line
    if function.line and function.symtab.fullname() == table.file:
        first = min(first, function.line)
    return range(first, table.last_line + 1)


def line_starts(program: GdbProgram, function: int) -> Iterator[LineStart]:
    """Without the code that sets the call up, and the braces of blocks that destroy nothing."""
    table = program.table_at(function)
    previous_line = table.first_line
    is_entry = True
    for address, line in table.rows()[1:]:
        place = program.code_at(function)._replace(line=line)
        if line == table.first_line:
            # On a line with only the signature, an argument may not have been stored yet.
            is_start = is_entry and not code_on(place).endswith("{")
        elif line == table.last_line and is_closing(place):
            is_start = True  # A `return` may lead to any part of it.
        elif ends_a_block(place):
            is_start = line != previous_line and table.calls_destructor(table.position_of(address))
        else:
            is_start = line != previous_line
        if is_start:
            yield LineStart(address, place, is_entry,
                            place.function == "main" and line == table.last_line)
            is_entry = False
        previous_line = line
    for address in table.ways_back_into_loops():
        place = program.code_at(function)._replace(line=table.line_at(address))
        yield LineStart(address, place, is_entry=False, ends_main=False)


def ends_a_block(place: Place) -> bool:
    return is_closing(place) or code_on(place).replace(" ", "") in ("}else{", "}else")
