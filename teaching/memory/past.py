"""What only the past of a run can tell. One snapshot leaves it for the next."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.memory.ledger import Block, Ledger
from teaching.memory.own_code import OwnCode
from teaching.memory.program import OPAQUE, Program, Type, TypeKind
from teaching.memory.raw_memory import Memory
from teaching.memory.shared_objects import SharedObjects
from teaching.memory.snapshot import Object
from teaching.memory.source_lines import code_on

MADE_AS = re.compile(r"(?:\bnew|make_\w+<|sizeof\s*\()\s*(?:struct )?([\w:]+)")
LONGEST_LITERAL = 1024  # bytes
SHARED_COUNTS = 16  # bytes at the start of a block from make_shared


class Contents(NamedTuple):
    """Of a block."""

    type: Type
    offset: int  # at which the object starts


class Local(NamedTuple):
    type: Type
    object: Object  # as it was last seen


class Past:
    def __init__(self, program: Program, own_code: OwnCode) -> None:
        self.program = program
        self.ledger = Ledger(program, own_code)
        self.contents: dict[str, Contents] = {}  # by the block's key
        self.structs: dict[tuple[str, int], Type] = {}  # that were seen, by short name and size
        self.locals: dict[int, Local] = {}  # by address
        self.numbers: dict[str, int] = {}  # of the nodes that are no block of their own, by key
        self.literals: set[range] = set()  # the addresses of those that were pointed to
        self.files: frozenset[str] = frozenset()  # that calls were in
        self.once_pointed_at: frozenset[tuple[str, str | None]] = frozenset()  # as in a snapshot
        self.shared = SharedObjects(program, self.ledger)

    def catch_up(self) -> None:
        """At each stop."""
        self.ledger.catch_up()
        if not self.shared.still_hold():
            self.shared = SharedObjects(self.program, self.ledger)

    def contents_of(self, block: Block, pointee: Type = OPAQUE, offset: int = 0) -> Contents:
        """A block has no type of its own. It gets that of the first pointer to it, for good."""
        if block.key not in self.contents:
            contents = self.contents_as_made(block, pointee) or Contents(pointee, offset)
            if contents.type.size == 0:
                return Contents(Type(TypeKind.OPAQUE, f"{block.size} bytes", block.size), 0)
            self.contents[block.key] = contents
        return self.contents[block.key]

    def contents_as_made(self, block: Block, pointee: Type) -> Contents | None:
        """The line that made it may name a type that fits better than a base class does."""
        offset = SHARED_COUNTS if block.maker == "make_shared" else 0
        size = block.size - offset
        if pointee.size >= size:
            return None
        for name in MADE_AS.findall(code_on(block.made[0])):
            named = self.struct_named(name.split("::")[-1], size, pointee)
            if named and named.size == size:
                return Contents(named, offset)
        return None

    def struct_named(self, name: str, size: int, sibling: Type) -> Type | None:
        namespace = sibling.name.rpartition("::")[0]
        return (self.structs.get((name, size)) or self.program.type_named(name)
                or self.program.type_named(f"{namespace}::{name}"))

    def number_for(self, key: str) -> int:
        """Of a node that is no block of its own. A new one counts as made last."""
        if key not in self.numbers:
            last_given = next(reversed(self.numbers.values()), 0)
            self.numbers[key] = max(self.ledger.blocks_made, last_given) + 1
        return self.numbers[key]

    def literal_at(self, address: int, character: Type, memory: Memory) -> range:
        """Where it starts is known only by the first pointer to it. Empty if it has no end."""
        for known in self.literals:
            is_past_its_end = address == known.stop and memory.read(address, 1) == b"\0"
            if address in known or is_past_its_end:
                return known
        end = address
        while end < address + LONGEST_LITERAL:
            data = memory.read(end, character.size)
            end += character.size
            if data == bytes(character.size):
                self.literals = {each for each in self.literals if each.stop != end}
                self.literals.add(range(address, end))
                return range(address, end)
        return range(0)

    def local_at(self, address: int) -> Object | None:
        for local in self.locals.values():
            if local.object.contains(address):
                return local.object
        return None
