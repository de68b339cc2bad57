"""Runs inside gdb: the stopped program. program.py says what each method gives."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

import gdb

from teaching.common.cpp_names import bare_name
from teaching.memory.gdb_types import as_type, as_variable, is_const
from teaching.memory.own_code import OwnCode
from teaching.memory.program import (COMPILERS_VARIABLES, KEPT_ACROSS_CALLS, MOST_FRAMES, RETURNING,
                                     WORD, Call, Place, Statement, Type, Variable)
from teaching.memory.source_lines import is_closing, is_declared
from teaching.memory.value_text import words_in


class OwnFrame(NamedTuple):
    frame: gdb.Frame
    address: int  # in the line that it is running


class Symbols(NamedTuple):
    first_line: int  # of the function
    variables: list[tuple[gdb.Symbol, Variable]]  # without their addresses


def blocks_around(address: int) -> list[gdb.Block]:
    """The function's first, and the innermost last."""
    blocks = [gdb.block_for_pc(address)]
    while blocks[0].function is None:
        blocks.insert(0, blocks[0].superblock)
    return blocks


def function_at(address: int) -> gdb.Block:
    return blocks_around(address)[0]


def place_of(address: int) -> Place:
    line = gdb.find_pc_line(address)
    block = gdb.block_for_pc(address) if line.symtab else None
    if block and not (block.is_static or block.is_global):
        function = function_at(address).function.print_name
        return Place(line.symtab.fullname(), line.line, bare_name(function))
    symbol = gdb.execute(f"info symbol {address}", to_string=True)
    return Place("", 0, bare_name(re.split(r" \+ \d+| in section", symbol)[0]))


def is_real(symbol: gdb.Symbol) -> bool:
    """g++ lists a constructor's locals twice, once as optimized out, and adds its own."""
    if symbol.addr_class == gdb.SYMBOL_LOC_OPTIMIZED_OUT:
        return False
    return not symbol.name.startswith(COMPILERS_VARIABLES)


def registers_of(frame: gdb.Frame, pattern: str) -> list[int]:
    values = []
    for register in frame.architecture().registers("general"):
        if re.match(pattern, register.name):
            value = frame.read_register(register)
            if value.type.sizeof == WORD and not value.is_optimized_out:
                values.append(int(value) % (1 << 64))
    return values


class GdbProgram:
    """One for each run, since it remembers what lies at each address of the code."""

    def __init__(self, own_code: OwnCode) -> None:
        self.own_code = own_code
        self.places: dict[int, Place] = {}
        self.scopes: dict[int, Symbols] = {}
        self.tables: dict[int, list[Statement]] = {}
        self.files_seen: set[tuple[int, int]] = set()  # by the start and end of their code
        self.statics: dict[int, Variable] = {}  # of those files, by address
        self.sections: list[range] | None = None

    def read(self, address: int, size: int) -> bytes | None:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError):
            return None

    def code_at(self, address: int) -> Place:
        if address not in self.places:
            self.places[address] = place_of(address)
        return self.places[address]

    def address_of(self, symbol: str) -> int:
        try:
            return int(gdb.parse_and_eval(f"(unsigned long) &{symbol}"))
        except gdb.error:
            return 0

    def type_named(self, name: str) -> Type | None:
        for spelling in (name, "struct " + name):
            try:
                return as_type(gdb.lookup_type(spelling))
            except gdb.error:
                continue
        return None

    def static_memory(self) -> list[range]:
        if self.sections is None:
            listing = gdb.execute("info files", to_string=True)
            found = re.findall(r"(\w+) - (\w+) is \.(?:data|bss)$", listing, re.M)
            self.sections = [range(int(start, 16), int(end, 16)) for start, end in found]
        return self.sections

    def globals(self) -> list[Variable]:
        return list(self.statics.values())

    def registers(self) -> list[int]:
        return registers_of(gdb.newest_frame(), "")

    # ---- Frames ----

    def own_frames(self) -> Iterator[OwnFrame]:
        frame = gdb.newest_frame()
        address = frame.pc()
        count = 0
        while count < MOST_FRAMES:
            if self.own_code.has(self.code_at(address)):
                count += 1
                yield OwnFrame(frame, address)
            frame = frame.older()
            if frame is None or frame.pc() == 0:
                return
            address = frame.pc() - 1  # A caller's is the address after its call.

    def calls(self) -> list[Call]:
        return [self.call_of(each) for each in self.own_frames()]

    def call_of(self, own: OwnFrame) -> Call:
        if own.address not in self.scopes:
            self.scopes[own.address] = self.scope_at(own.address)
        scope = self.scopes[own.address]
        variables = []
        for symbol, variable in scope.variables:
            try:
                address = own.frame.read_var(symbol).address  # A reference gives its object's.
                if address is not None:
                    variables.append(variable._replace(address=int(address)))
            except gdb.error:
                continue  # The variable itself lies in unreadable memory.
        return Call(self.code_at(own.address), scope.first_line, variables)

    def scope_at(self, address: int) -> Symbols:
        """The arguments, and the locals whose declaration has run. An inner one hides an outer."""
        place = self.code_at(address)
        now = Statement(place.line, address)
        blocks = blocks_around(address)
        statements = self.statements_of(blocks[0])
        self.note_globals(blocks[0])
        by_name = {}
        for block in blocks:
            for symbol in filter(is_real, block):
                declared = place._replace(line=symbol.line)
                is_set_local = symbol.is_variable and is_declared(declared, now, statements)
                if symbol.is_argument or is_set_local:
                    by_name[symbol.name] = (symbol, as_variable(symbol, declared))
        return Symbols(gdb.find_pc_line(blocks[0].start).line, list(by_name.values()))

    def statements_of(self, function: gdb.Block) -> list[Statement]:
        if function.start not in self.tables:
            code = range(function.start, function.end)
            table = gdb.find_pc_line(function.start).symtab.linetable()
            self.tables[function.start] = [Statement(row.line, row.pc) for row in table
                                           if row.pc in code]
        return self.tables[function.start]

    def note_globals(self, function: gdb.Block) -> None:
        """Those of the function's file."""
        file = (function.static_block.start, function.static_block.end)
        if file in self.files_seen:
            return
        self.files_seen.add(file)
        for symbol in [*function.global_block, *function.static_block]:
            if symbol.addr_class != gdb.SYMBOL_LOC_STATIC or is_const(symbol.type):
                continue
            declared = Place(symbol.symtab.fullname(), symbol.line, symbol.name)
            if self.own_code.has(declared):
                address = int(symbol.value().address)
                self.statics[address] = as_variable(symbol, declared)._replace(address=address)

    def temporaries(self) -> list[int] | None:
        frames = list(self.own_frames())
        if not frames:
            return []
        innermost, address = frames[0]
        if innermost != gdb.newest_frame() or gdb.find_pc_line(address).pc != address:
            return None
        if len(frames) == 1:
            return []
        caller = innermost.older()
        beyond_outermost = frames[-1].frame.older() or frames[-1].frame
        start = int(caller.read_register("sp"))
        end = int(beyond_outermost.read_register("sp"))
        words = words_in(self.read(start, end - start) or b"")
        words += registers_of(caller, KEPT_ACROSS_CALLS)
        if is_closing(self.code_at(address)):  # The value that is being returned counts too.
            words += registers_of(innermost, RETURNING)
        return words
