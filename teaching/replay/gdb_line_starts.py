"""Runs inside gdb: the places in the student's code at which a recording takes a step."""

from __future__ import annotations

from typing import Iterator, NamedTuple

import gdb

from teaching.memory.gdb_adapter import GdbProgram, function_block
from teaching.memory.program import Place
from teaching.memory.source_lines import code_on, is_students, is_students_file


class LineStart(NamedTuple):
    address: int
    place: Place
    is_entry: bool  # the first of its function


def symbols_near(place: str) -> Iterator[gdb.Symbol]:
    """All that were compiled along with the code at this place, which is in gdb's words."""
    try:
        units = [each.symtab for each in gdb.decode_line(place)[1]]
    except gdb.error:
        return  # The program does without it.
    for unit in units:
        yield from [*unit.global_block(), *unit.static_block()]


def students_functions(program: GdbProgram, files: list[str], outermost: str) -> dict[int, Place]:
    """By the address at which each starts."""
    # gdb cannot take a quotation mark in a file's name.
    places = [outermost or "main", *(f'"{each}":1' for each in files if not {*each} & {*"'\""})]
    addresses = {int(symbol.value().address) for place in places for symbol in symbols_near(place)
                 if symbol.is_function and is_students_file(symbol.symtab.fullname())}
    return {each: program.code_at(each) for each in addresses if is_students(program.code_at(each))}


def lines_of(program: GdbProgram, address: int) -> range:
    """Of the function at this address, from its name to its closing brace."""
    block = function_block(gdb.block_for_pc(address))
    entry = program.code_at(block.start)
    lines = [line for line, start in program.line_table(block)
             if line and program.code_at(start).file == entry.file]
    if block.function.symtab.fullname() == entry.file and block.function.line:
        lines.append(block.function.line)
    return range(min(lines), max(lines) + 1)


def line_starts(program: GdbProgram, function: int) -> Iterator[LineStart]:
    """Without the code that sets the call up, and whatever else is put down to that line."""
    table = program.line_table(function_block(gdb.block_for_pc(function)))
    previous = first_line = program.code_at(function).line
    is_entry = True
    for address in sorted({address for _, address in table} - {function}):
        place = program.code_at(address)
        # On a line with only the signature, an argument may not have been stored yet.
        is_code = place.line != first_line or is_entry and not code_on(place).endswith("{")
        if is_code and (is_entry or place.line not in (0, previous)):
            yield LineStart(address, place, is_entry)
            is_entry = False
        previous = place.line
