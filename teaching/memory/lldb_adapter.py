"""The stopped program, as lldb sees it."""

from __future__ import annotations

import re

import lldb

from teaching.memory.program import (KEPT_ACROSS_CALLS, MOST_FRAMES, RETURNING, WORD, Call,
                                       Member, Place, Signal, Type, Variable)
from teaching.memory.source_lines import bare_name, is_closing, is_declared, is_students
from teaching.memory.value_text import words_in

KINDS = {lldb.eTypeClassPointer: "pointer", lldb.eTypeClassReference: "reference",
         lldb.eTypeClassArray: "array", lldb.eTypeClassStruct: "struct",
         lldb.eTypeClassClass: "struct", lldb.eTypeClassEnumeration: "enum"}
BUILT_IN = {"bool|_Bool": "bool", r"w?char(\d*_t)?": "char", ".*(float|double)": "float",
            "unsigned.*": "unsigned", "(signed|short|int|long).*": "signed"}
types: dict[tuple[str, int], Type] = {}


def as_type(raw: lldb.SBType) -> Type:
    plain = raw.GetCanonicalType().GetUnqualifiedType()
    name, size = plain.GetName() or "void", plain.GetByteSize()
    if (name, size) not in types:
        built_in = (each for pattern, each in BUILT_IN.items() if re.fullmatch(pattern, name))
        kind = KINDS.get(plain.GetTypeClass(), next(built_in, "opaque"))
        names = {each.GetValueAsSigned(): each.GetName() for each in plain.GetEnumMembers()}
        types[name, size] = Type(kind, name, size, lambda: target_of(plain, kind),
                                 lambda: members_of(plain), names)
    return types[name, size]


def target_of(raw: lldb.SBType, kind: str) -> Type | None:
    target = (raw.GetTemplateArgumentType(0) if kind == "struct" else
              raw.GetArrayElementType() if kind == "array" else
              raw.GetDereferencedType() if kind == "reference" else raw.GetPointeeType())
    return as_type(target) if target.IsValid() else None


def members_of(raw: lldb.SBType) -> list[Member]:
    return [Member(name, each.GetOffsetInBytes(), as_type(each.GetType()))
            for name, each in [*(("", base) for base in raw.bases),
                               *((field.GetName() or "", field) for field in raw.fields)]
            if not each.IsBitfield()]


def as_variable(value: lldb.SBValue) -> Variable | None:
    kind, where = as_type(value.GetType()), value.GetDeclaration()
    is_reference = kind.kind == "reference"
    address = (value.Dereference() if is_reference else value).GetLoadAddress()
    if address == lldb.LLDB_INVALID_ADDRESS or not value.GetName():
        return None
    return Variable(value.GetName().lstrip(":"), kind.target if is_reference else kind, address,
                    Place(where.GetFileSpec().fullpath or "", where.GetLine()), is_reference,
                    value.GetType().GetCanonicalType().GetName().startswith("const "))


def variables_of(frame: lldb.SBFrame, arguments: bool = False, own: bool = False,
                 statics: bool = False) -> list[Variable]:
    values = frame.GetVariables(arguments, own, statics, not statics)
    return [each for each in map(as_variable, values) if each]


def as_asked(expression: str, value: lldb.SBValue) -> Variable | None:
    """A reference to the value, or to what it points to. None if it lies nowhere in memory."""
    kind = as_type(value.GetType())
    if kind.kind == "reference":
        return as_asked(expression, value.Dereference())
    address, kind = ((value.GetValueAsUnsigned(), kind.target) if kind.kind == "pointer"
                     else (value.GetLoadAddress(), kind))
    if address == lldb.LLDB_INVALID_ADDRESS:
        return None
    return Variable(expression, kind, address, Place("", 0), is_reference=True)


def signal_of(thread: lldb.SBThread) -> Signal | None:
    text = thread.GetStopDescription(200) or ""
    name = re.search(r"SIG\w+", text.replace("EXC_BAD_ACCESS", "SIGSEGV"))
    address = re.search(r"address(?:: |=)(0x\w+)", text)
    # 0 is also what Linux tells of an address that cannot exist.
    return Signal(name[0], address and int(address[1], 16) or None) if name else None


class LldbProgram:
    """One for each run, since it remembers what lies at each address of the code."""

    def __init__(self, target: lldb.SBTarget) -> None:
        self.target = target
        self.places: dict[int, Place] = {}
        self.tables: dict[str, list[tuple[int, int]]] = {}  # by the compiled file
        self.statics: dict[int, Variable] = {}  # of each file that was seen running

    @property
    def thread(self) -> lldb.SBThread:
        return self.target.GetProcess().GetSelectedThread()

    def read(self, address: int, size: int) -> bytes | None:
        if not size or address + size >= 1 << 63:
            return None if size else b""
        data = self.target.GetProcess().ReadMemory(address, size, lldb.SBError())
        return bytes(data) if data and len(data) == size else None

    def code_at(self, address: int) -> Place:
        if address not in self.places:
            code = self.target.ResolveLoadAddress(address)
            self.places[address] = Place(
                code.GetLineEntry().GetFileSpec().fullpath or "", code.GetLineEntry().GetLine(),
                bare_name(code.GetFunction().GetName() or code.GetSymbol().GetName() or ""))
        return self.places[address]

    def address_of(self, symbol: str) -> int:
        return next((address for each in self.target.FindSymbols(symbol)
                     if (address := each.GetSymbol().GetStartAddress().GetLoadAddress(self.target))
                     != lldb.LLDB_INVALID_ADDRESS), 0)

    def type_named(self, name: str) -> Type | None:
        found = self.target.FindFirstType(name)
        return as_type(found) if found.IsValid() else None

    def static_memory(self) -> list[tuple[int, int]]:
        module = self.target.GetModuleAtIndex(0)
        sections = map(module.FindSection, [".data", ".bss", "__DATA"])
        return [(start := each.GetLoadAddress(self.target), start + each.GetByteSize())
                for each in sections if each.IsValid()]

    # ---- Frames ----

    def students_frames(self) -> list[tuple[lldb.SBFrame, int]]:
        """Each with an address in the line that it is running."""
        frames: list[tuple[lldb.SBFrame, int]] = []
        level = 0
        while len(frames) < MOST_FRAMES and (frame := self.thread.GetFrameAtIndex(level)).IsValid():
            address = frame.GetPC() - (level > 0)
            frames += [(frame, address)] if is_students(self.code_at(address)) else []
            level += 1
        return frames

    def calls(self) -> list[Call]:
        return [self.call_of(*each) for each in self.students_frames()]

    def line_table(self, frame: lldb.SBFrame) -> list[tuple[int, int]]:
        """A line and an address for each statement of its function."""
        unit, function = frame.GetCompileUnit(), frame.GetFunction()
        if unit.GetFileSpec().fullpath not in self.tables:
            self.tables[unit.GetFileSpec().fullpath] = [
                (each.GetLine(), each.GetStartAddress().GetLoadAddress(self.target))
                for each in unit]
            for each in variables_of(frame, statics=True):
                if not each.is_const and is_students(each.declared._replace(function=each.name)):
                    self.statics[each.address] = each
        start, end = (each.GetLoadAddress(self.target)
                      for each in (function.GetStartAddress(), function.GetEndAddress()))
        return [each for each in self.tables[unit.GetFileSpec().fullpath] if start <= each[1] < end]

    def call_of(self, frame: lldb.SBFrame, address: int) -> Call:
        place, table = self.code_at(address), self.line_table(frame)
        first_line = frame.GetFunction().GetStartAddress().GetLineEntry().GetLine()
        variables = {each.name: each for each in variables_of(frame, arguments=True) + [
            each for each in variables_of(frame, own=True)
            if is_declared(each.declared, place.line, address, table)
            and not each.name.startswith(("__", "gtest_"))]}
        # In a one-line function, lldb can stop before the arguments are in place.
        is_ready = frame.GetFrameID() > 0 or place.line != first_line
        return Call(place, first_line, list(variables.values()) if is_ready else [])

    def globals(self) -> list[Variable]:
        return list(self.statics.values())

    def registers(self, frame: lldb.SBFrame | None = None, wanted: str = "") -> list[int]:
        general = (frame or self.thread.GetFrameAtIndex(0)).GetRegisters().GetValueAtIndex(0)
        return [each.GetValueAsUnsigned() for each in general
                if each.GetByteSize() == WORD and re.match(wanted, each.GetName())]

    def temporaries(self) -> list[int] | None:
        frames = self.students_frames()
        if not frames:
            return []
        innermost, address = frames[0]
        line = innermost.GetLineEntry().GetStartAddress().GetLoadAddress(self.target)
        if innermost.GetFrameID() > 0 or line != address:
            return None
        if len(frames) == 1:
            return []
        start, end = innermost.GetCFA(), frames[-1][0].GetCFA()
        is_leaving = is_closing(self.code_at(address))
        return (words_in(self.read(start, end - start) or b"")
                + self.registers(self.thread.GetFrameAtIndex(1), KEPT_ACROSS_CALLS)
                + (self.registers(innermost, RETURNING) if is_leaving else []))
