"""Runs inside gdb: the places in the student's code at which a recording takes a step."""

from __future__ import annotations

from typing import Iterator, NamedTuple

import gdb

from teaching.debugger.gdb_program import GdbProgram, function_block
from teaching.debugger.program import Place
from teaching.debugger.source import is_students, is_students_file


class LineStart(NamedTuple):
    address: int
    place: Place
    is_entry: bool  # the first of its function


def students_functions(places: list[str]) -> Iterator[gdb.Symbol]:
    """Those that were compiled along with the code at these places, which are in gdb's words."""
    for place in places:
        try:
            units = [each.symtab for each in gdb.decode_line(place)[1]]
        except gdb.error:
            continue  # The program does without it.
        for unit in units:
            yield from (each for each in [*unit.global_block(), *unit.static_block()]
                        if each.is_function and is_students_file(each.symtab.fullname()))


def line_starts(program: GdbProgram, files: list[str], outermost: str) -> list[LineStart]:
    starts: dict[int, LineStart] = {}
    # gdb cannot take a quotation mark in a file's name.
    places = [f'"{each}":1' for each in files if not {*each} & {*"'\""}]
    for function in students_functions([outermost or "main", *places]):
        block = gdb.block_for_pc(int(function.value().address))
        if block is None or not is_students(program.code_at(function_block(block).start)):
            continue
        block = function_block(block)
        # The first address is that of the code that sets the call up.
        opening, *addresses = sorted({address for _, address in program.line_table(block)})
        previous = first_line = program.code_at(opening).line
        for address in addresses:
            place, is_entry = program.code_at(address), address == addresses[0]
            if is_entry or place.line not in (0, previous, first_line):
                starts[address] = LineStart(address, place, is_entry)
            previous = place.line
    return list(starts.values())
