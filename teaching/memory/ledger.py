"""Reads what ledger.cpp has noted inside the program: the blocks that were made and freed."""

from __future__ import annotations

import bisect
import re
import struct
from dataclasses import dataclass
from typing import NamedTuple

from teaching.memory.program import Place, Program
from teaching.memory.source_lines import is_solutions_file, is_students, is_students_file

# These three follow ledger.cpp.
HEADER = struct.Struct("2Q48s2Q")
EVENT = struct.Struct("3Q24Q128s")
MOST_EVENTS = 60000

# What the student's code calls to make a block of its own, as against a string's or a vector's.
MAKERS = re.compile(r"operator new(\[\])?|(malloc|calloc|realloc|strn?dup|make_(unique|shared))$")


@dataclass(eq=False)
class Block:
    serial: int
    address: int
    size: int
    made: list[Place]  # the student's calls, innermost first
    maker: str  # `new`, `new[]`, `malloc` and so on; empty for a block of a library's own
    freed: list[Place] | None = None
    last_bytes: bytes = b""  # once it is freed


class Report(NamedTuple):
    """What AddressSanitizer has found, in its own words."""

    kind: str
    address: int
    is_write: bool


class Ledger:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.address = 0
        self.report: Report | None = None
        self.is_complete = False  # If not, a block may have been made or freed unnoticed.
        self.clear()

    def clear(self) -> None:
        self.count = 0
        self.last_freed = 0  # its address
        # The sanitizer misses these where the program has its own operator new, as the tests do.
        self.wrongly_freed: list[Block] = []
        self.starts: list[int] = []
        self.blocks: dict[int, Block] = {}  # by address; a freed one until its memory is used again
        self.own: dict[int, Block] = {}  # by serial: the live ones that have a maker
        self.numbers: dict[int, int] = {}  # by serial: the order in which own blocks were made

    @property
    def extent(self) -> range:
        return range(self.address, self.address + HEADER.size + MOST_EVENTS * EVENT.size)

    def catch_up(self) -> None:
        self.address = self.address or self.program.address_of("kitLedger")
        header = self.program.read(self.address, HEADER.size) or bytes(HEADER.size)
        is_open, count, kind, bad_address, is_write = HEADER.unpack(header)
        kind = kind.rstrip(b"\0").decode()
        self.is_complete = bool(is_open) and count <= MOST_EVENTS
        if count < self.count or not self.is_complete:
            self.clear()  # The program has gone backwards, or what is noted is out of date.
        if self.is_complete and count > self.count:
            events = self.program.read(self.address + HEADER.size + self.count * EVENT.size,
                                       (count - self.count) * EVENT.size)
            for address, size, is_free, *callers, last_bytes in EVENT.iter_unpack(events or b""):
                self.count += 1
                if is_free:
                    self.on_freed(address, callers, last_bytes)
                else:
                    self.on_made(address, size, callers)
        # For a wrong way to free, older sanitizers do not tell the address.
        self.report = Report(kind, bad_address or self.last_freed, bool(is_write)) if kind else None

    def students_calls(self, callers: list[int]) -> tuple[list[Place], str]:
        """And the function that the innermost of them has called."""
        calls: list[Place] = []
        called, is_in_library = "", True
        for address in filter(None, callers):
            place = self.program.code_at(address - 1)  # The address is the one after the call.
            calls += [place] if is_students(place) else []
            is_in_library = is_in_library and not calls and not is_solutions_file(place.file)
            if is_in_library and not is_students_file(place.file):
                called = place.function
                is_in_library = called != "__cxa_allocate_exception"  # even if `new` throws it
        return calls, called

    def on_made(self, address: int, size: int, callers: list[int]) -> None:
        calls, called = self.students_calls(callers)
        match = MAKERS.search(called) if calls else None
        block = Block(self.count, address, size, calls, match[0].split()[-1] if match else "")
        first = bisect.bisect_left(self.starts, address)
        last = bisect.bisect_left(self.starts, address + max(size, 1))
        for old in self.starts[first:last]:
            del self.blocks[old]
        self.starts[first:last] = [address]
        self.blocks[address] = block
        if block.maker:
            self.own[block.serial] = block
            self.numbers[block.serial] = len(self.numbers) + 1

    def on_freed(self, address: int, callers: list[int], last_bytes: bytes) -> None:
        block, self.last_freed = self.blocks.get(address), address
        if block and block.freed is None:
            block.freed, called = self.students_calls(callers)
            if block.maker == "new" and called.endswith("free"):
                self.wrongly_freed.append(block)
            block.last_bytes = last_bytes[:block.size]
            self.own.pop(block.serial, None)

    def neighbours(self, address: int) -> list[Block]:
        """The last block that starts at or before the address, and the first after it."""
        position = bisect.bisect_right(self.starts, address)
        return [self.blocks[each] for each in self.starts[max(position - 1, 0):position + 1]]

    def block_at(self, address: int) -> Block | None:
        if address in self.blocks:
            return self.blocks[address]
        position = bisect.bisect_right(self.starts, address)
        block = self.blocks[self.starts[position - 1]] if position else None
        return block if block and address < block.address + block.size else None
