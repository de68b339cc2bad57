"""The program's memory at one stop, and which of its blocks something still holds."""

from __future__ import annotations

from typing import Iterable

from teaching.memory.ledger import Block, Ledger
from teaching.memory.program import Program
from teaching.memory.value_text import words_in

PAGE = 1024
LARGEST_SCAN = 1 << 24  # bytes of one object


class Memory:
    def __init__(self, program: Program, ledger: Ledger) -> None:
        self.program, self.ledger = program, ledger
        self.pages: dict[int, bytes | None] = {}

    def read(self, address: int, size: int) -> bytes | None:
        """Asking the debugger is slow, so it is asked for a page at a time."""
        page, offset = divmod(address, PAGE)
        if offset + size > PAGE:
            return self.program.read(address, size)
        if page not in self.pages:
            self.pages[page] = self.program.read(page * PAGE, PAGE)
        data = self.pages[page]
        return data and data[offset:offset + size]

    def recall(self, address: int, size: int) -> bytes | None:
        """Like read, but for a freed block it gives what that held last."""
        block = self.ledger.block_at(address)
        if block is None or block.freed is None:
            return self.read(address, size)
        return block.last_bytes[address - block.address:][:size].ljust(size, b"\xbe")

    def words(self, start: int, size: int) -> list[int]:
        return words_in(self.read(start, min(size, LARGEST_SCAN)) or b"")

    def static_words(self) -> list[int]:
        own = self.ledger.extent
        return [word for start, end in self.program.static_memory()
                for first, last in [(start, min(end, own.start)), (max(start, own.stop), end)]
                if first < last for word in self.words(first, last - first)]

    def held_by(self, words: Iterable[int], through_own: bool = True) -> dict[int, Block]:
        """The live blocks that these words lead to, if whatever looks like a pointer is one."""
        held: dict[int, Block] = {}
        starts = self.ledger.starts or [0]
        low, high = starts[0], starts[-1] + LARGEST_SCAN
        waiting = [each for each in words if low <= each <= high]
        while waiting:
            block = self.ledger.block_at(waiting.pop())
            if block and block.freed is None and block.serial not in held:
                held[block.serial] = block
                if through_own or not block.maker:
                    waiting += [each for each in self.words(block.address, block.size)
                                if low <= each <= high]
        return held
