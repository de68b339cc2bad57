"""Runs inside lldb: the stopped program. program.py says what each method gives."""

from __future__ import annotations

import re
from typing import NamedTuple

import lldb

from teaching.common.cpp_names import bare_name, unqualified
from teaching.memory.line_table import Instruction, LineTable, Row
from teaching.memory.lldb_types import as_type, as_variable, lldb_types
from teaching.memory.own_code import OwnCode
from teaching.memory.program import (COMPILERS_VARIABLES, KEPT_ACROSS_CALLS, MOST_FRAMES, RETURNING,
                                     WORD, Call, Located, Place, Type, Variable)
from teaching.memory.source_lines import is_closing
from teaching.memory.value_text import words_in

MISREAD_CONTAINERS = re.compile("std::unordered_")  # lldb 14 says that those of GNU's are empty.


class OwnFrame(NamedTuple):
    frame: lldb.SBFrame
    address: int  # in the line that it is running


def variables_of(frame: lldb.SBFrame, *, arguments: bool = False, locals: bool = False,
                 statics: bool = False) -> list[Variable]:
    only_in_scope = not statics
    values = frame.GetVariables(arguments, locals, statics, only_in_scope)
    return [each for each in map(as_variable, values) if each]


def registers_of(frame: lldb.SBFrame, pattern: str) -> list[int]:
    values = []
    for register in frame.GetRegisters().GetValueAtIndex(0):  # the general ones
        if register.GetByteSize() == WORD and re.match(pattern, register.GetName()):
            values.append(register.GetValueAsUnsigned())
    return values


class LldbProgram:
    """One for each run, since it remembers what lies at each address of the code."""

    def __init__(self, target: lldb.SBTarget, own_code: OwnCode) -> None:
        self.target = target
        self.own_code = own_code
        self.places: dict[int, Place] = {}
        self.rows: dict[str, list[Row]] = {}  # by the source that was compiled
        self.tables: dict[int, LineTable] = {}  # by the start of each function
        self.files_seen: set[str] = set()  # running
        self.statics: dict[int, Variable] = {}  # of those files, by address

    @property
    def thread(self) -> lldb.SBThread:
        return self.target.GetProcess().GetSelectedThread()

    def read(self, address: int, size: int) -> bytes | None:
        if size == 0:
            return b""
        if address + size >= 1 << 63:
            return None
        data = self.target.GetProcess().ReadMemory(address, size, lldb.SBError())
        if not data or len(data) != size:
            return None
        return bytes(data)

    def code_at(self, address: int) -> Place:
        if address not in self.places:
            code = self.target.ResolveLoadAddress(address)
            line = code.GetLineEntry()
            function = code.GetFunction().GetName() or code.GetSymbol().GetName() or ""
            place = Place(line.GetFileSpec().fullpath or "", line.GetLine(), bare_name(function))
            if self.own_code.has(place):
                place = place._replace(line=self.table_at(address).line_at(address))
            self.places[address] = place
        return self.places[address]

    def table_at(self, address: int) -> LineTable:
        code = self.target.ResolveLoadAddress(address)
        start = self.loaded_at(code.GetFunction().GetStartAddress())
        end = self.loaded_at(code.GetFunction().GetEndAddress())
        if start not in self.tables:
            unit = code.GetCompileUnit()
            source = unit.GetFileSpec().fullpath
            if source not in self.rows:
                self.rows[source] = [Row(self.loaded_at(row.GetStartAddress()), row.GetLine())
                                     for row in unit]
            self.tables[start] = LineTable(code.GetLineEntry().GetFileSpec().fullpath,
                                           self.rows[source], range(start, end),
                                           self.instructions_in)
        return self.tables[start]

    def instructions_in(self, code: range) -> list[Instruction]:
        start = self.target.ResolveLoadAddress(code.start)
        instructions = []
        for each in self.target.GetInstructions(start, self.read(code.start, len(code))):
            text = " ".join([each.GetMnemonic(self.target), each.GetOperands(self.target),
                             each.GetComment(self.target)])
            instructions.append(Instruction(self.loaded_at(each.GetAddress()), text))
        return instructions

    def destructor_of(self, class_name: str) -> Place | None:
        for found in self.target.FindFunctions(f"{class_name}::~{unqualified(class_name)}"):
            return self.code_at(self.loaded_at(found.GetSymbol().GetStartAddress()))
        return None

    def loaded_at(self, address: lldb.SBAddress) -> int:
        return int(address.GetLoadAddress(self.target))

    def address_of(self, symbol: str) -> int:
        for found in self.target.FindSymbols(symbol):
            address = self.loaded_at(found.GetSymbol().GetStartAddress())
            if address != lldb.LLDB_INVALID_ADDRESS:
                return address
        return 0

    def type_named(self, name: str) -> Type | None:
        found = self.target.FindFirstType(name)
        return as_type(found) if found.IsValid() else None

    def elements(self, container: Located, most: int) -> list[Located] | None:
        if MISREAD_CONTAINERS.match(container.type.name):
            return None
        address = self.target.ResolveLoadAddress(container.address)
        value = self.target.CreateValueFromAddress("it", address, lldb_types[container.type])
        if not value.IsSynthetic():
            return None
        children = map(value.GetChildAtIndex, range(value.GetNumChildren(most)))
        elements = [Located(as_type(each.GetType()), each.GetLoadAddress()) for each in children]
        if any(each.address == lldb.LLDB_INVALID_ADDRESS for each in elements):
            return None
        return elements

    def static_memory(self) -> list[range]:
        parts = []
        for name in (".data", ".bss", "__DATA"):
            section = self.target.GetModuleAtIndex(0).FindSection(name)
            if section.IsValid():
                start = section.GetLoadAddress(self.target)
                parts.append(range(start, start + section.GetByteSize()))
        return parts

    def is_constant(self, address: int) -> bool:
        section = self.target.ResolveLoadAddress(address).GetSection()
        return section.GetName() in (".rodata", "__cstring", "__const")

    def globals(self) -> list[Variable]:
        return list(self.statics.values())

    def registers(self) -> list[int]:
        return registers_of(self.thread.GetFrameAtIndex(0), "")

    # ---- Frames ----

    def own_frames(self) -> list[OwnFrame]:
        frames: list[OwnFrame] = []
        frame = self.thread.GetFrameAtIndex(0)
        address = frame.GetPC()
        while frame.IsValid() and len(frames) < MOST_FRAMES:
            if self.own_code.has(self.code_at(address)):
                frames.append(OwnFrame(frame, address))
            frame = self.thread.GetFrameAtIndex(frame.GetFrameID() + 1)
            address = frame.GetPC() - 1  # A caller's is the address after its call.
        return frames

    def is_in_a_library(self) -> bool:
        return not self.own_code.has(self.code_at(self.thread.GetFrameAtIndex(0).GetPC()))

    def calls(self) -> list[Call]:
        return [self.call_of(each) for each in self.own_frames()]

    def call_of(self, own: OwnFrame) -> Call:
        place = self.code_at(own.address)
        table = self.table_at(own.address)
        self.note_globals(own.frame)
        if own.frame.GetFrameID() == 0 and place.line == table.first_line:
            # In a one-line function, lldb can stop before the arguments are in place.
            return Call(place, table.first_line, [])
        variables = variables_of(own.frame, arguments=True)
        for local in variables_of(own.frame, locals=True):
            is_real = not local.name.startswith(COMPILERS_VARIABLES)
            if is_real and table.is_declared(local.name, local.declared.line, own.address):
                variables.append(local)
        return Call(place, table.first_line, variables, table.is_destroying(own.address),
                    table.is_mislabelled(own.address))

    def note_globals(self, frame: lldb.SBFrame) -> None:
        """Those of the frame's file."""
        file = frame.GetCompileUnit().GetFileSpec().fullpath
        if file in self.files_seen:
            return
        self.files_seen.add(file)
        for each in variables_of(frame, statics=True):
            if not each.is_const and self.own_code.has(each.declared._replace(function=each.name)):
                self.statics[each.address] = each._replace(is_static=True)

    def temporaries(self) -> list[int] | None:
        frames = self.own_frames()
        if not frames:
            return []
        innermost, address = frames[0]
        if innermost.GetFrameID() > 0 or not self.table_at(address).starts_line(address):
            return None
        if len(frames) == 1:
            return []
        start = innermost.GetCFA()
        end = frames[-1].frame.GetCFA()
        words = words_in(self.read(start, end - start) or b"")
        words += registers_of(self.thread.GetFrameAtIndex(1), KEPT_ACROSS_CALLS)
        if is_closing(self.code_at(address)):  # The value that is being returned counts too.
            words += registers_of(innermost, RETURNING)
        return words
