"""Reads single objects into a snapshot: their values, and the addresses that their links hold."""

from __future__ import annotations

import re
from collections import deque
from typing import NamedTuple

from teaching.memory.ledger import Block
from teaching.memory.past import Past
from teaching.memory.program import OPAQUE, Located, Type, TypeKind
from teaching.memory.raw_memory import Memory
from teaching.memory.row_reader import RowReader
from teaching.memory.rows import Row
from teaching.memory.shared_objects import Shared
from teaching.memory.snapshot import Link, Object, Region, State
from teaching.memory.type_parts import (ROW_FORMS, Form, Slot, array_of, form_of, holds_an_address,
                                        is_node, is_taken_apart, nodes_inside, parts_of, pointee,
                                        short_name)
from teaching.memory.value_text import FREED_TEXT, UNKNOWN, borrowed_address, text_of, words_in
from teaching.memory.ways import is_inside, joined

LARGEST_VALUE = 1024  # bytes that are read of one slot
DEEPEST_CONTAINER = 3  # One may hold its own owner's kind.


class Unfollowed(NamedTuple):
    owner: Object
    link: Link
    pointee: Type | None  # None for the link of a shared object, which knows its target


def key_at(address: int, name: str) -> str:
    """For an object that is no block of its own."""
    return f"{address} {name}"


def members_of(owner: Object, whole: Type) -> list[Slot]:
    """The nodes in it that count as objects. One alone in a block is rather the block's hook."""
    nodes = nodes_inside(whole)
    if owner.region is Region.HEAP and len(nodes) == 1:
        return []
    return nodes


class ObjectReader:
    """One for each snapshot."""

    def __init__(self, past: Past, memory: Memory, objects: dict[str, Object]) -> None:
        self.past = past
        self.ledger = past.ledger
        self.shared = past.shared
        self.memory = memory
        self.objects = objects  # the snapshot's
        self.types: dict[str, Type] = {}  # by each object's key
        self.unfollowed: deque[Unfollowed] = deque()  # links that have no target yet

    # ---- Whole objects. Each is read only once. ----

    def add(self, found: Object, its_type: Type) -> Object:
        if found.key not in self.objects:
            self.objects[found.key] = found
            self.types[found.key] = its_type
            found.is_node = is_node(its_type) and not members_of(found, its_type)
            memory = self.shared.heap if found.key in self.past.contents else self.memory
            rows = RowReader(self.shared, memory, memory.read if found.is_live else memory.recall)
            self.fill(found, Located(its_type, found.address), "", rows)
        return self.objects[found.key]

    def add_block(self, block: Block, pointee: Type = OPAQUE, address: int = 0) -> Object:
        """A pointer of this type leads to this address in it, if one is given.

        Of an array of nodes, only the node at the address is added.
        """
        if shared := self.shared.by_key.get(block.key):
            return self.add_shared(shared)
        element, offset = self.past.contents_of(block, pointee, max(address - block.address, 0))
        start = block.address + offset
        count = 1
        if block.maker not in ("new", "make_shared") and element.kind is not TypeKind.OPAQUE:
            count = (block.size - offset) // element.size
        if count > 1 and is_node(element) and address >= start:
            into_element = (address - start) % element.size
            return self.add_element(element, address - into_element)
        whole = element
        if count > 1 or (count == 1 and block.maker == "new[]"):
            whole = array_of(element, count)
        found = Object(block.key, whole.name, Region.HEAP, start, block.size, number=block.number)
        note_history(found, block)
        return self.add(found, whole)

    def add_shared(self, shared: Shared) -> Object:
        found = shared.object
        if found.key not in self.objects:
            self.objects[found.key] = found
            self.types[found.key] = shared.type
            for link in found.links:
                if link.address:
                    self.unfollowed.append(Unfollowed(found, link, None))
        return self.objects[found.key]

    def add_element(self, node: Type, address: int) -> Object:
        """A node in an array, or one that the ledger does not know."""
        key = key_at(address, node.name)
        if key in self.objects:
            return self.objects[key]
        found = Object(key, node.name, Region.HEAP, address, node.size,
                       number=self.past.number_for(key))
        if block := self.ledger.block_at(address):
            note_history(found, block)
        return self.add(found, node)

    def add_member(self, owner: Object, node: Type, way: str, address: int) -> None:
        region = owner.region if owner.contains(address) else Region.HEAP  # as in a vector
        member = Object(key_at(address, node.name), node.name, region, address, node.size,
                        name=joined(owner.name, way), state=owner.state, made=owner.made)
        owner.members[way] = self.add(member, node).key
        owner.ways.append(way)

    # ---- What is in them ----

    def fill(self, owner: Object, what: Located, way: str, rows: RowReader) -> None:
        """With the owner itself, or with the part of it that the way leads to."""
        whole, address = what
        structs = parts_of(whole).structs
        slots = parts_of(whole).slots
        for member in members_of(owner, whole):
            self.add_member(owner, member.type, joined(way, member.way), address + member.offset)
            structs = [each for each in structs if not is_inside(each.way, member.way)]
            slots = [each for each in slots if not is_inside(each.way, member.way)]
        for struct in reversed(structs):  # A class has the same way as its base, and wins.
            owner.parts[joined(way, struct.way)] = struct.type.name
        self.past.structs[short_name(whole), whole.size] = whole
        if owner.region is Region.HEAP and not way:  # A block may be too short for its type.
            slots = [each for each in slots if each.offset + each.type.size <= owner.size]
        for slot in slots:
            value = Located(slot.type, address + slot.offset)
            self.fill_slot(owner, value, joined(way, slot.way), rows)

    def fill_slot(self, owner: Object, slot: Located, way: str, rows: RowReader) -> None:
        owner.ways.append(way)
        data = rows.read(slot.address, min(slot.type.size, LARGEST_VALUE)) or b""
        if data and is_a_link(slot.type, owner):
            self.add_link(owner, slot.type, way, slot.address, words_in(data)[0])
        elif row := row_in(slot, owner, way, data, rows):
            self.fill_row(owner, slot, way, data, row, rows)
        elif blocks := self.blocks_in(slot, data, rows.memory):
            for block in blocks:
                self.add_link(owner, slot.type, f"{way}[?]", block.serial, block.address)
        elif owner.is_live and self.is_freed(borrowed_address(slot.type, data)):
            owner.values[way] = FREED_TEXT
        else:
            owner.values[way] = text_of(slot, data, rows.read)
            if form_of(slot.type) is Form.CONTAINER and owner.values[way] != UNKNOWN:
                owner.unread.append(way)

    def is_freed(self, address: int) -> bool:
        block = self.ledger.block_at(address)
        return block is not None and block.is_freed

    def fill_row(self, owner: Object, slot: Located, way: str, data: bytes, row: Row,
                 rows: RowReader) -> None:
        owner.rows[way] = row
        if row.length == 0 and parts_of(self.types[owner.key]).leads_to_its_like(slot.type):
            return  # A node has no children yet, which is no value of it.
        if row.is_text:
            owner.values[way] = text_of(slot, data, rows.read)
        elif not is_taken_apart(row.element):
            owner.values[way] = row.on_one_line(row.cells)
        elif form_of(slot.type) is not Form.ARRAY:  # An array's elements are slots already.
            for position, address in enumerate(row.addresses):
                if is_node(row.element):
                    self.add_member(owner, row.element, row.way_to(position, way), address)
                else:
                    self.fill(owner, Located(row.element, address), row.way_to(position, way), rows)

    def blocks_in(self, container: Located, data: bytes, memory: Memory) -> list[Block]:
        """Which of the student's blocks it points to can be told, even if it cannot be read."""
        if form_of(container.type) is not Form.CONTAINER:
            return []
        if not re.search(r"\*|_ptr<", container.type.name):
            return []
        home = self.ledger.block_at(container.address)
        held = memory.held_by(words_in(data), through_own=False)
        own = [block for block in held.values() if block.is_own and block is not home]
        return sorted(own, key=lambda block: block.serial)

    def add_link(self, owner: Object, slot: Type, way: str, identity: int, address: int) -> None:
        """`identity` tells it from the owner's other links. It is mostly the slot's own address."""
        if not owner.is_live:
            return  # What it pointed to means nothing now.
        target = pointee(slot) if holds_an_address(slot) else OPAQUE
        is_recursive = owner.is_node and parts_of(self.types[owner.key]).leads_to_its_like(slot)
        key = f"{owner.key} {way} {identity}"
        if way and owner.region is not Region.HEAP:
            key = str(identity)  # A field may be seen as part of a larger object, or alone.
        link = Link(key, way, address, to_node=is_recursive or is_node(target),
                    is_recursive=is_recursive, is_shared=short_name(slot) == "shared_ptr",
                    slot=identity)
        owner.links.append(link)
        if address:
            self.unfollowed.append(Unfollowed(owner, link, target))


def is_a_link(slot: Type, owner: Object) -> bool:
    """A node shows a C string as its text. No pointer to a function or a stream is followed."""
    if form_of(slot) is Form.C_STRING:
        return not owner.is_node and owner.is_live
    if form_of(slot) is not Form.POINTER:
        return False
    return form_of(pointee(slot)) is not Form.OPAQUE or pointee(slot).name == "void"


def row_in(slot: Located, owner: Object, way: str, data: bytes, rows: RowReader) -> Row | None:
    form = form_of(slot.type)
    if form not in ROW_FORMS:
        return None
    if form is not Form.ARRAY and (not owner.is_live or way.count("[") > DEEPEST_CONTAINER):
        return None
    return rows.row_at(slot, data)


def note_history(found: Object, block: Block) -> None:
    found.block_number = block.number
    if block.made:
        found.made = block.made[0]
    if block.is_freed:
        found.state = State.FREED
