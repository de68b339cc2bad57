"""Which subscript of a line lies outside its array, block or vector, counted in places."""

from __future__ import annotations

import re
from typing import Callable, NamedTuple, Optional

from teaching.common.text import counted
from teaching.faults.catalogue import Kind, Role
from teaching.faults.evaluation import Elements
from teaching.faults.fault import Fault, Site, sites_at
from teaching.faults.line_parts import Access, Way
from teaching.faults.stop import Stop, Suspect
from teaching.memory.program import WORD, Place, TypeKind

REPORTED_INDEX = re.compile(r"ndex (-?\d+) out of bounds")
FARTHEST_GUESS = 64  # places outside, for an index that cannot be worked out


class Subscript(NamedTuple):
    access: Access
    elements: Elements
    places: int
    made: Place | None
    number: int | None  # of the index, if it can be worked out

    def is_outside(self, index: int) -> bool:
        return not 0 <= index < self.places


# What the stop itself tells of a subscript's index, if that subscript is the one.
Evidence = Callable[[Subscript], Optional[int]]


def by_its_value(subscript: Subscript) -> int | None:
    return subscript.number


def by_report(message: str) -> Evidence:
    found = REPORTED_INDEX.search(message)
    if found is None:
        return by_its_value
    index = int(found[1])
    return lambda subscript: None if subscript.elements.places is None else index


def by_address(address: int) -> Evidence:
    def evidence(subscript: Subscript) -> int | None:
        index = (address - subscript.elements.start) // subscript.elements.type.size
        is_near = -FARTHEST_GUESS <= index <= subscript.places + FARTHEST_GUESS
        return index if is_near or subscript.number is not None else None

    return evidence


def index_fault(stop: Stop, suspect: Suspect, evidence: Evidence) -> Fault | None:
    """None unless a subscript on the line fits the evidence."""
    certain = []
    possible = {}
    for subscript in subscripts_on(suspect, stop):
        index = evidence(subscript)
        if index is None or not subscript.is_outside(index):
            continue
        if subscript.number == index:
            certain.append(fault_of(subscript, index, suspect.place))
        elif subscript.number is None:
            possible[subscript.access.base] = fault_of(subscript, index, suspect.place)
    if certain:
        return certain[0]
    return possible.popitem()[1] if len(possible) == 1 else None


def subscripts_on(suspect: Suspect, stop: Stop) -> list[Subscript]:
    """Those whose number of places is known."""
    subscripts = []
    for access in suspect.line.accesses():
        elements = suspect.values.elements(access.base) if access.way is Way.SUBSCRIPT else None
        if elements is None or elements.type.size == 0:
            continue
        places, made = room_at(elements, stop)
        if places is not None:
            index = suspect.values.number(access.detail)
            subscripts.append(Subscript(access, elements, places, made, index))
    return subscripts


def room_at(elements: Elements, stop: Stop) -> tuple[int | None, Place | None]:
    """The places, and the line that made them. A pointer has to lead to the first."""
    size = elements.type.size
    for variable in stop.variables():
        is_array = variable.type.kind is TypeKind.ARRAY and variable.type.target.size == size
        if is_array and variable.address == elements.start:
            return variable.type.size // size, variable.declared
    if elements.places is not None:
        return elements.places, None
    block = stop.ledger.block_at(elements.start)
    if block is None or block.is_freed or not block.is_own:
        return None, None
    offset = elements.start - block.address
    has_count = block.maker == "new[]" and offset == WORD and offset % size != 0
    if offset == 0 or has_count:  # Objects with destructors have their number before them.
        return (block.size - offset) // size, block.made[0]
    return None, None


def fault_of(subscript: Subscript, index: int, place: Place) -> Fault:
    access = subscript.access
    places = counted(subscript.places, "place")
    if subscript.places > 1:
        places += f", numbered 0 to {subscript.places - 1:,}"
    facts = {"element": f"{access.base}[{index}]", "array": access.base, "places": places,
             "verb": "written to" if access.is_written else "used"}
    fault = Fault(Kind.BAD_INDEX, [*sites_at(Role.MADE, subscript.made), Site(Role.USED, place)],
                  facts=facts)
    if subscript.number is not None and access.detail != str(index):
        fault.remark = f"Here {access.detail} is {index}."
    return fault
