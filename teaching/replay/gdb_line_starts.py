"""Runs inside gdb: the places in the student's code at which a recording takes a step."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

import gdb

from teaching.memory.gdb_adapter import GdbProgram, function_at
from teaching.memory.program import Place
from teaching.memory.source_lines import code_on


class LineStart(NamedTuple):
    address: int
    place: Place
    is_entry: bool  # the first of its function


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
    block = function_at(address)
    file = program.code_at(block.start).file
    lines = []
    for statement in program.statements_of(block):
        if statement.line and program.code_at(statement.address).file == file:
            lines.append(statement.line)
    if block.function.line and block.function.symtab.fullname() == file:
        lines.append(block.function.line)
    return range(min(lines), max(lines) + 1)


def line_starts(program: GdbProgram, function: int) -> Iterator[LineStart]:
    """Without the code that sets the call up, and whatever else is put down to that line."""
    addresses = {each.address for each in program.statements_of(function_at(function))}
    first_line = program.code_at(function).line
    previous_line = first_line
    is_entry = True
    for address in sorted(addresses - {function}):
        place = program.code_at(address)
        if place.line == first_line:
            # On a line with only the signature, an argument may not have been stored yet.
            is_start = is_entry and not code_on(place).endswith("{")
        else:
            is_start = is_entry or place.line not in (0, previous_line)
        if is_start:
            yield LineStart(address, place, is_entry)
            is_entry = False
        previous_line = place.line
