"""Which part of an object a pointer leads to, by its address and its type."""

from __future__ import annotations

from teaching.memory.program import Type
from teaching.memory.rows import Row
from teaching.memory.snapshot import Link, Name, Object, Snapshot
from teaching.memory.type_parts import pair_of, parts_of, standard_name
from teaching.memory.ways import is_element, joined, outer_way


def way_into(owner: Object, its_type: Type, address: int, pointee: Type) -> str | None:
    """None if it has nothing of that type there."""
    offset = address - owner.address
    if offset == 0 and pointee.name == owner.type:
        return ""
    way = parts_of(its_type).way_to(offset, pointee)
    if way is None:
        return way_to_element(owner, address, pointee)
    return way


def way_to_element(owner: Object, address: int, pointee: Type) -> str | None:
    """To an element of any of its rows, or to a part of one, or else to the end of a row."""
    for way, row in owner.rows.items():
        if found := way_in_row(way, row, address, pointee):
            return found
    for way, row in owner.rows.items():
        if row.element.name == pointee.name and row.ends_at(address):
            return row.way_to(row.length, way)
    return None


def way_in_row(way: str, row: Row, address: int, pointee: Type) -> str | None:
    if row.keys and standard_name(pointee) == "pair":  # An entry of a map stands for its value.
        value = pair_of(pointee)[1]
        address += value.offset
        pointee = value.type
    position = row.position_of(address)
    if position is None:
        return None
    if pointee.name == row.element.name:
        return row.way_to(position, way)
    if position >= len(row.addresses):
        return None
    inner = parts_of(row.element).way_to(address - row.addresses[position], pointee)
    if inner is None:
        return None
    return joined(row.way_to(position, way), inner)


def once_pointed_at(snapshot: Snapshot, earlier: frozenset[tuple[str, str | None]]
                    ) -> frozenset[tuple[str, str | None]]:
    """As a snapshot has it, from that of the one before. A variable drops out when it ends."""
    variables = {key for key, each in snapshot.objects.items() if each.name and each.is_live}
    pointers: list[Link | Name] = [name for name in snapshot.names() if name.is_reference]
    for owner in snapshot.objects.values():
        pointers += owner.links
    pointed_at = {each for each in earlier if each[0] in variables}
    for pointer in pointers:
        if pointer.target in variables:
            row = outer_way(pointer.part) if is_element(pointer.part) else None
            pointed_at.add((pointer.target, row))
    return frozenset(pointed_at)
