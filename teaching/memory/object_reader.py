"""Reads single objects into a snapshot: their values, and the addresses that their links hold."""

from __future__ import annotations

import re
from collections import deque
from typing import NamedTuple

from teaching.memory.ledger import Block
from teaching.memory.past import Past
from teaching.memory.program import OPAQUE, Type, TypeKind
from teaching.memory.raw_memory import Memory
from teaching.memory.shared_objects import Shared
from teaching.memory.snapshot import Link, Object, Region, State
from teaching.memory.type_parts import (MOST_ELEMENTS, Form, Slot, array_of, form_of, is_node,
                                        is_taken_apart, nodes_inside, parts_of, pointee, short_name)
from teaching.memory.value_text import elements_of, text_of, words_in
from teaching.memory.ways import is_inside, joined

LARGEST_VALUE = 1024  # bytes that are read of one slot
DEEPEST_VECTOR = 3  # A vector may hold its own owner's kind.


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
            self.fill(found, its_type, "", found.address)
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
        member = Object(key_at(address, node.name), node.name, owner.region, address, node.size,
                        name=joined(owner.name, way), state=owner.state, made=owner.made)
        owner.members[way] = self.add(member, node).key

    # ---- What is in them ----

    def fill(self, owner: Object, whole: Type, way: str, address: int) -> None:
        """With what lies at the address, which is the owner or the part that the way leads to."""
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
            self.fill_slot(owner, slot.type, joined(way, slot.way), address + slot.offset)

    def fill_slot(self, owner: Object, slot: Type, way: str, address: int) -> None:
        memory = self.shared.heap if owner.key in self.past.contents else self.memory
        read = memory.read if owner.is_live else memory.recall
        data = read(address, min(slot.size, LARGEST_VALUE)) or b""
        form = form_of(slot)
        if form is Form.POINTER and data and is_worth_following(slot):
            self.add_link(owner, slot, way, address, words_in(data)[0])
        elif form is Form.VECTOR and data and is_taken_apart(slot.target):
            self.fill_vector(owner, slot, way, data)
        elif form is Form.CONTAINER and (blocks := self.blocks_in(slot, address, data, memory)):
            for block in blocks:
                self.add_link(owner, slot, f"{way}[?]", block.serial, block.address)
        else:
            owner.values[way] = text_of(slot, data, read)

    def fill_vector(self, owner: Object, vector: Type, way: str, data: bytes) -> None:
        element = vector.target
        start, count = elements_of(vector, data)
        storage = self.ledger.block_at(start)
        if count == 0 or not owner.is_live or (storage and storage.is_freed):
            return
        if way.count("[") > DEEPEST_VECTOR:
            owner.values[way] = f"({count} of {short_name(element)})"
            return
        for index in range(min(count, MOST_ELEMENTS)):
            address = start + index * element.size
            if is_node(element):
                self.add_member(owner, element, f"{way}[{index}]", address)
            else:
                self.fill(owner, element, f"{way}[{index}]", address)

    def blocks_in(self, container: Type, address: int, data: bytes, memory: Memory) -> list[Block]:
        """Which of the student's blocks it points to can be told without knowing how it works."""
        if not re.search(r"\*|_ptr<", container.name):
            return []
        home = self.ledger.block_at(address)
        held = memory.held_by(words_in(data), through_own=False)
        own = [block for block in held.values() if block.is_own and block is not home]
        return sorted(own, key=lambda block: block.serial)

    def add_link(self, owner: Object, slot: Type, way: str, identity: int, address: int) -> None:
        """`identity` tells it from the owner's other links. It is mostly the slot's own address."""
        if not owner.is_live:
            return  # What it pointed to means nothing now.
        target = pointee(slot) if form_of(slot) is Form.POINTER else OPAQUE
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


def is_worth_following(pointer: Type) -> bool:
    return form_of(pointee(pointer)) is not Form.OPAQUE


def note_history(found: Object, block: Block) -> None:
    found.block_number = block.number
    if block.made:
        found.made = block.made[0]
    if block.is_freed:
        found.state = State.FREED
