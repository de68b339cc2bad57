"""The stopped program, as gdb sees it."""

from __future__ import annotations

import re
from typing import Iterator

import gdb

from teaching.memory.program import (KEPT_ACROSS_CALLS, MOST_FRAMES, RETURNING, WORD, Call,
                                       Member, Place, Signal, Type, Variable)
from teaching.memory.source_lines import bare_name, is_closing, is_declared, is_students
from teaching.memory.value_text import words_in

KINDS = {gdb.TYPE_CODE_PTR: "pointer", gdb.TYPE_CODE_REF: "reference",
         gdb.TYPE_CODE_RVALUE_REF: "reference", gdb.TYPE_CODE_ARRAY: "array",
         gdb.TYPE_CODE_STRUCT: "struct", gdb.TYPE_CODE_ENUM: "enum", gdb.TYPE_CODE_FLT: "float",
         gdb.TYPE_CODE_BOOL: "bool", gdb.TYPE_CODE_CHAR: "char", gdb.TYPE_CODE_INT: "signed"}
types: dict[tuple[str, int], Type] = {}


def as_type(raw: gdb.Type) -> Type:
    plain = raw.strip_typedefs().unqualified()
    # A struct with no name of its own goes by that of its typedef.
    name = str(plain.name or (plain.code == gdb.TYPE_CODE_STRUCT and raw.name) or plain)
    if "{...}" in name:
        name = str(raw.unqualified())
    if (name, plain.sizeof) not in types:
        kind = KINDS.get(plain.code, "opaque")
        if kind == "signed":
            kind = ("char" if re.fullmatch(r"w?char(\d+|_t|\d+_t)?", name)
                    else "unsigned" if "unsigned" in name else kind)
        names = {each.enumval: each.name.split("::")[-1]
                 for each in (plain.fields() if kind == "enum" else [])}
        types[name, plain.sizeof] = Type(kind, name, plain.sizeof, lambda: target_of(plain),
                                         lambda: members_of(plain), names)
    return types[name, plain.sizeof]


def target_of(raw: gdb.Type) -> Type | None:
    try:
        return as_type(raw.template_argument(0) if raw.code == gdb.TYPE_CODE_STRUCT
                       else raw.target())
    except (RuntimeError, AttributeError):
        return None


def members_of(raw: gdb.Type) -> list[Member]:
    """Without static members, bit fields and virtual bases, which have no plain offset."""
    return [Member("" if each.is_base_class else each.name or "", each.bitpos // 8,
                   as_type(each.type))
            for each in raw.fields()
            if getattr(each, "bitpos", None) is not None and each.bitpos >= 0 and not each.bitsize]


def is_const(raw: gdb.Type) -> bool:
    return str(raw.strip_typedefs()).startswith("const ")


def as_asked(expression: str, value: gdb.Value) -> Variable | None:
    """A reference to the value, or to what it points to. None if it lies nowhere in memory."""
    kind = as_type(value.type)
    if kind.kind == "reference":
        return as_asked(expression, value.referenced_value())
    address, kind = (value, kind.target) if kind.kind == "pointer" else (value.address, kind)
    if address is None or value.is_optimized_out:
        return None
    return Variable(expression, kind, int(address), Place("", 0), is_reference=True)


def function_block(block: gdb.Block) -> gdb.Block:
    while block.function is None:
        block = block.superblock
    return block


def signal_of(event: gdb.StopEvent) -> Signal | None:
    name = getattr(event, "stop_signal", "")
    if name not in ("SIGSEGV", "SIGBUS"):
        return Signal(name) if name else None
    try:
        details = gdb.parse_and_eval("$_siginfo")
        is_told = details["si_code"] != 0x80  # Linux's code for an address that cannot exist
        return Signal(name, int(details["_sifields"]["_sigfault"]["si_addr"]) if is_told else None)
    except gdb.error:
        return Signal(name)


class GdbProgram:
    """One for each run, since it remembers what lies at each address of the code."""

    def __init__(self) -> None:
        self.places: dict[int, Place] = {}
        self.scopes: dict[int, tuple[int, list[tuple[gdb.Symbol, Variable]]]] = {}
        self.units: dict[object, list[Variable]] = {}  # the globals of each file that has run
        self.tables: dict[int, list[tuple[int, int]]] = {}
        self.sections: list[tuple[int, int]] | None = None

    def read(self, address: int, size: int) -> bytes | None:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError):
            return None

    def code_at(self, address: int) -> Place:
        if address not in self.places:
            line = gdb.find_pc_line(address)
            block = gdb.block_for_pc(address) if line.symtab else None
            if block and not (block.is_static or block.is_global):
                place = Place(line.symtab.fullname(), line.line,
                              bare_name(function_block(block).function.print_name))
            else:
                name = gdb.execute(f"info symbol {address}", to_string=True)
                place = Place("", 0, bare_name(re.split(r" \+ \d+| in section", name)[0]))
            self.places[address] = place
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

    def static_memory(self) -> list[tuple[int, int]]:
        if self.sections is None:
            listing = gdb.execute("info files", to_string=True)
            self.sections = [(int(start, 16), int(end, 16)) for start, end
                             in re.findall(r"(\w+) - (\w+) is \.(?:data|bss)$", listing, re.M)]
        return self.sections

    # ---- Frames ----

    def students_frames(self) -> Iterator[tuple[gdb.Frame, int]]:
        """Each with an address in the line that it is running."""
        frame, count, is_caller = gdb.newest_frame(), 0, False
        while frame is not None and count < MOST_FRAMES:
            address = frame.pc() - is_caller
            if is_students(self.code_at(address)):
                count += 1
                yield frame, address
            frame, is_caller = frame.older(), True

    def calls(self) -> list[Call]:
        return [self.call_of(*each) for each in self.students_frames()]

    def call_of(self, frame: gdb.Frame, address: int) -> Call:
        if address not in self.scopes:
            self.scopes[address] = self.scope_at(address)
        first_line, symbols = self.scopes[address]
        variables = []
        for symbol, variable in symbols:
            try:
                where = frame.read_var(symbol).address  # A reference gives its object's.
                variables += [variable._replace(address=int(where))] if where is not None else []
            except gdb.error:
                continue  # The variable itself lies in unreadable memory.
        return Call(self.code_at(address), first_line, variables)

    def scope_at(self, address: int) -> tuple[int, list[tuple[gdb.Symbol, Variable]]]:
        """The function's first line; its arguments, and the locals whose declaration has run."""
        place, blocks = self.code_at(address), [gdb.block_for_pc(address)]
        while blocks[0].function is None:
            blocks.insert(0, blocks[0].superblock)
        self.note_globals(blocks[0])
        table = self.line_table(blocks[0])
        symbols = {}
        for symbol in (each for block in blocks for each in block):
            declared = place._replace(line=symbol.line)
            is_usable = symbol.is_argument or (
                symbol.is_variable and is_declared(declared, place.line, address, table))
            # g++ lists a constructor's locals twice, once as optimized out, and adds its own.
            if (is_usable and symbol.addr_class != gdb.SYMBOL_LOC_OPTIMIZED_OUT
                    and not symbol.name.startswith(("__", "gtest_"))):
                symbols[symbol.name] = symbol, as_variable(symbol, declared)
        return gdb.find_pc_line(blocks[0].start).line, list(symbols.values())

    def line_table(self, function: gdb.Block) -> list[tuple[int, int]]:
        """A line and an address for each of its statements."""
        start, end = function.start, function.end
        if start not in self.tables:
            self.tables[start] = [(entry.line, entry.pc) for entry
                                  in gdb.find_pc_line(start).symtab.linetable()
                                  if start <= entry.pc < end]
        return self.tables[start]

    def note_globals(self, block: gdb.Block) -> None:
        unit = block.static_block.start, block.static_block.end
        if unit not in self.units:
            self.units[unit] = [
                as_variable(each, place)._replace(address=int(each.value().address))
                for each in [*block.global_block, *block.static_block]
                if each.addr_class == gdb.SYMBOL_LOC_STATIC and not is_const(each.type)
                and is_students(place := Place(each.symtab.fullname(), each.line, each.name))]

    def globals(self) -> list[Variable]:
        return list({each.address: each for unit in self.units.values() for each in unit}.values())

    def registers(self, frame: gdb.Frame | None = None, wanted: str = "") -> list[int]:
        frame = frame or gdb.newest_frame()
        values = [frame.read_register(each) for each in frame.architecture().registers("general")
                  if re.match(wanted, each.name)]
        return [int(each) % (1 << 64) for each in values
                if each.type.sizeof == WORD and not each.is_optimized_out]

    def temporaries(self) -> list[int] | None:
        frames = list(self.students_frames())
        if not frames:
            return []
        innermost, address = frames[0]
        if innermost != gdb.newest_frame() or gdb.find_pc_line(address).pc != address:
            return None
        # On a closing brace, the value that is being returned is a temporary too.
        is_leaving = is_closing(self.code_at(address))
        if len(frames) == 1:
            return []
        start, end = (int(each.read_register("sp"))
                      for each in (innermost.older(), frames[-1][0].older() or frames[-1][0]))
        return (words_in(self.read(start, end - start) or b"")
                + self.registers(innermost.older(), KEPT_ACROSS_CALLS)
                + (self.registers(innermost, RETURNING) if is_leaving else []))


def as_variable(symbol: gdb.Symbol, declared: Place) -> Variable:
    """Without its address."""
    kind = as_type(symbol.type)
    is_reference = kind.kind == "reference"
    return Variable(symbol.name, kind.target if is_reference else kind, 0, declared, is_reference,
                    is_const(symbol.type))
