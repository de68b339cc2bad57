"""Finds the elements of an array or a container, and reads those that are plain values."""

from __future__ import annotations

from functools import lru_cache

from teaching.memory.program import Located, Type
from teaching.memory.raw_memory import Memory
from teaching.memory.rows import ARRAY, MAPS, STRING, Row
from teaching.memory.shared_objects import SharedObjects
from teaching.memory.type_parts import (Form, elements_taken, form_of, is_taken_apart, pair_of,
                                        short_name)
from teaching.memory.value_text import (Read, bits_of, characters_of, elements_of, is_filling,
                                        scalar_text, text_of)

MOST_CELLS = 1024  # numbers or characters of one row
MOST_CELLS_OF_AN_OBJECT = 16 * MOST_CELLS
MOST_OTHERS = 64  # elements of a container but a vector, and strings of any row
ADAPTORS = ("stack", "queue", "priority_queue")  # Each keeps another container, called c.


@lru_cache(maxsize=4096)
def scalar_cell(element: Type, data: bytes) -> str:
    return scalar_text(element, data)


@lru_cache(maxsize=1024)
def scalar_cells(element: Type, data: bytes) -> tuple[str, ...]:
    size = element.size
    return tuple(scalar_cell(element, data[at:at + size]) for at in range(0, len(data), size))


def side_by_side(container: str, element: Type, start: int, length: int) -> Row | None:
    if element.size == 0:
        return None
    count = min(length, MOST_OTHERS)
    if form_of(element) is Form.SCALAR:
        count = min(length, MOST_CELLS)
    elif is_taken_apart(element):
        count = elements_taken(element, length)
    return Row(container, element, length, range(start, start + count * element.size, element.size))


class RowReader:
    """One for each object. Its methods give None for what cannot be read."""

    def __init__(self, shared: SharedObjects, memory: Memory, read: Read) -> None:
        self.shared = shared
        self.memory = memory
        self.read = read
        self.cells_read = 0

    def row_at(self, whole: Located, data: bytes) -> Row | None:
        """The data is the start of its own bytes."""
        row = self.elements_in(whole, data)
        if row is None or row.cells or is_taken_apart(row.element):
            return row
        if self.cells_read > MOST_CELLS_OF_AN_OBJECT:
            return row._replace(addresses=())
        self.cells_read += row.read
        return self.with_cells(row)

    def with_cells(self, row: Row) -> Row | None:
        if not row.addresses:
            return row
        element = row.element
        if isinstance(row.addresses, range) and form_of(element) is Form.SCALAR:
            data = self.read(row.addresses.start, row.read * element.size)
            return row._replace(cells=scalar_cells(element, data)) if data else None
        return row._replace(cells=tuple(self.text(Located(element, at)) for at in row.addresses))

    def text(self, value: Located) -> str:
        return text_of(value, self.read(value.address, value.type.size) or b"", self.read)

    # ---- Where the elements are ----

    def elements_in(self, whole: Located, data: bytes) -> Row | None:
        form = form_of(whole.type)
        element = whole.type.target
        if form is Form.ARRAY:
            length = whole.type.size // max(element.size, 1)
            return side_by_side(ARRAY, element, whole.address, length)
        if not data or is_filling(data):
            return None
        if form is Form.STRING:
            return side_by_side(STRING, element, *characters_of(whole, data))
        if form is Form.BITS:
            return self.bits_in(whole.type, data)
        if form is Form.VECTOR:
            return self.vector_in(whole.type, data)
        if short_name(whole.type) in ADAPTORS:
            return self.adapted_in(whole, data)
        return self.scattered_in(whole, data)

    def is_gone(self, address: int) -> bool:
        block = self.memory.ledger.block_at(address)
        return block is not None and block.is_freed

    def vector_in(self, vector: Type, data: bytes) -> Row | None:
        start, length = elements_of(vector, data)
        if self.is_gone(start):
            return None
        return side_by_side("vector", vector.target, start, length)

    def bits_in(self, vector: Type, data: bytes) -> Row | None:
        start, length = bits_of(vector, data)
        if length == 0:
            return Row("vector", vector.target, 0)
        count = min(length, MOST_CELLS)
        packed = self.read(start, (count + 7) // 8) if length > 0 else None
        if packed is None or self.is_gone(start):
            return None
        bits = bytes(packed[at // 8] >> at % 8 & 1 for at in range(count))
        return Row("vector", vector.target, length, cells=scalar_cells(vector.target, bits))

    def adapted_in(self, adaptor: Located, data: bytes) -> Row | None:
        for member in adaptor.type.members:
            if member.name == "c" and member.type.name.startswith("std::"):
                inner = Located(member.type, adaptor.address + member.offset)
                row = self.elements_in(inner, data[member.offset:])
                return row and row._replace(container=short_name(adaptor.type))
        return None

    def scattered_in(self, whole: Located, data: bytes) -> Row | None:
        name = short_name(whole.type)
        elements = self.shared.elements_of(whole, data, MOST_OTHERS + 1)
        if elements is None or any(self.is_gone(each.address) for each in elements):
            return None
        if not elements:
            return Row(name, whole.type.target, 0)
        addresses = tuple(each.address for each in elements[:MOST_OTHERS])
        row = Row(name, elements[0].type, len(addresses), addresses,
                  has_more=len(elements) > MOST_OTHERS)
        return self.by_key(row) if name in MAPS else row

    def by_key(self, pairs: Row) -> Row:
        """It stays a row of pairs, unless each key has a text of its own that fits in a way."""
        key, value = pair_of(pairs.element)
        if is_taken_apart(key.type):
            return pairs
        keys = tuple(self.text(Located(key.type, at + key.offset)) for at in pairs.addresses)
        if len(set(keys)) < len(keys) or any("[" in each for each in keys):
            return pairs
        addresses = tuple(at + value.offset for at in pairs.addresses)
        return pairs._replace(element=value.type, addresses=addresses, keys=keys)
