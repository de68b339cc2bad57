"""Where the locals lie that g++ has moved into a frame of AddressSanitizer's, on x86-64.

Its debug information gives their addresses from a register, which it uses for something else once
they are no longer needed. The frame itself lists them, and the function keeps a pointer to it.
"""

from __future__ import annotations

import re
import struct
from typing import Iterable, NamedTuple

from teaching.memory.ledger import text_in
from teaching.memory.program import Program

MARK = 0x41b58ab3
HEADER = struct.Struct("4Q")  # the mark, the list, the function, and the stack when it was made
SMALLEST = 64  # bytes of a frame
LOCAL = re.compile(r" (\d+) \d+ \d+ ([^\s:]+):(\d+)")  # its offset, name and line


class Declaration(NamedTuple):
    name: str
    line: int


class SanitizedFrames:
    """Those of one function."""

    def __init__(self, program: Program, code: range) -> None:
        self.program = program
        self.code = code
        self.offsets: dict[Declaration, int] = {}

    def are_used(self) -> bool:
        code = self.program.read(self.code.start, len(self.code)) or b""
        return struct.pack("I", MARK) in code

    def addresses(self, words: Iterable[int], stack: range) -> dict[Declaration, int] | None:
        """For the call that has these words in its registers and its part of the stack.

        None if it has no frame yet, or none any more.
        """
        for word in words:
            header = self.program.read(word, HEADER.size)
            if header is None:
                continue
            mark, listing, function, made_at = HEADER.unpack(header)
            # In a recursion, the caller's frame is within reach too.
            is_this_calls = word in stack or made_at < stack.stop - SMALLEST
            if mark == MARK and function == self.code.start and is_this_calls:
                self.offsets = self.offsets or self.offsets_in(listing)
                return {local: word + offset for local, offset in self.offsets.items()}
        return None

    def offsets_in(self, listing: int) -> dict[Declaration, int]:
        text = b""
        while b"\0" not in text:
            text += self.program.read(listing + len(text), 16) or b"\0"
        found = LOCAL.findall(text_in(text))
        return {Declaration(name, int(line)): int(offset) for offset, name, line in found}
