"""Runs inside lldb: the stopped program. program.py says what each method gives."""

from __future__ import annotations

import re
from typing import NamedTuple

import lldb

from teaching.common.cpp_names import bare_name
from teaching.memory.lldb_types import as_type, as_variable
from teaching.memory.own_code import OwnCode
from teaching.memory.program import (COMPILERS_VARIABLES, KEPT_ACROSS_CALLS, MOST_FRAMES, RETURNING,
                                     WORD, Call, Place, Statement, Type, Variable)
from teaching.memory.source_lines import is_closing, is_declared
from teaching.memory.value_text import words_in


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
        self.tables: dict[str, list[Statement]] = {}  # by each file that was seen running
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
            self.places[address] = Place(line.GetFileSpec().fullpath or "", line.GetLine(),
                                         bare_name(function))
        return self.places[address]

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

    def static_memory(self) -> list[range]:
        parts = []
        for name in (".data", ".bss", "__DATA"):
            section = self.target.GetModuleAtIndex(0).FindSection(name)
            if section.IsValid():
                start = section.GetLoadAddress(self.target)
                parts.append(range(start, start + section.GetByteSize()))
        return parts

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

    def calls(self) -> list[Call]:
        return [self.call_of(each) for each in self.own_frames()]

    def call_of(self, own: OwnFrame) -> Call:
        place = self.code_at(own.address)
        statements = self.statements_of(own.frame)
        first_line = own.frame.GetFunction().GetStartAddress().GetLineEntry().GetLine()
        if own.frame.GetFrameID() == 0 and place.line == first_line:
            # In a one-line function, lldb can stop before the arguments are in place.
            return Call(place, first_line, [])
        now = Statement(place.line, own.address)
        by_name = {each.name: each for each in variables_of(own.frame, arguments=True)}
        for local in variables_of(own.frame, locals=True):
            is_real = not local.name.startswith(COMPILERS_VARIABLES)
            if is_real and is_declared(local.declared, now, statements):
                by_name[local.name] = local
        return Call(place, first_line, list(by_name.values()))

    def statements_of(self, frame: lldb.SBFrame) -> list[Statement]:
        """Of its function."""
        unit = frame.GetCompileUnit()
        file = unit.GetFileSpec().fullpath
        if file not in self.tables:
            self.tables[file] = [Statement(row.GetLine(), self.loaded_at(row.GetStartAddress()))
                                 for row in unit]
            self.note_globals(frame)
        function = frame.GetFunction()
        code = range(self.loaded_at(function.GetStartAddress()),
                     self.loaded_at(function.GetEndAddress()))
        return [each for each in self.tables[file] if each.address in code]

    def note_globals(self, frame: lldb.SBFrame) -> None:
        """Those of the frame's file."""
        for each in variables_of(frame, statics=True):
            if not each.is_const and self.own_code.has(each.declared._replace(function=each.name)):
                self.statics[each.address] = each

    def temporaries(self) -> list[int] | None:
        frames = self.own_frames()
        if not frames:
            return []
        innermost, address = frames[0]
        line_start = self.loaded_at(innermost.GetLineEntry().GetStartAddress())
        if innermost.GetFrameID() > 0 or line_start != address:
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
