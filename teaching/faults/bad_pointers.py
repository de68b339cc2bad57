"""Which pointer of a line that has crashed led nowhere, and where it got its value."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from teaching.faults.catalogue import Kind, Role
from teaching.faults.fault import Fault, Site, sites_at
from teaching.memory.snapshot import (NULL, UNSET, WILD, Frame, Link, Object, Region, Snapshot,
                                      subject_of)
from teaching.memory.source_lines import code_on
from teaching.memory.value_text import HEAP_FILLING, NEVER_SET
from teaching.memory.ways import joined

KINDS = {NULL: Kind.NULL_POINTER, UNSET: Kind.UNSET_POINTER, WILD: Kind.WILD_POINTER}
FIRST_PAGE = 4096  # A field of a null pointer lies below this address.
# Such as `list.head->next`, with what follows its last pointer too: `*`, `delete` or `[`.
EXPRESSION = re.compile(r"(?<![\w.>\]])(?P<before>\*|delete )?"
                        r"(?P<path>\w+(?:(?:->|\.)\w+|\[\d+\])*)(?P<after>\[?)")


class Pointer(NamedTuple):
    owner: Object
    link: Link


def frame_to_blame(snapshot: Snapshot, bad_targets: set[str]) -> int:
    """The position of the innermost frame, passing over those that were called on a bad object."""
    for level, frame in enumerate(snapshot.frames):
        if not bad_targets & targets_of_this(snapshot, frame):
            return level
    return 0


def targets_of_this(snapshot: Snapshot, frame: Frame) -> set[str]:
    for name in frame.names:
        if name.name == "this":
            return {link.target for link in snapshot.objects[name.target].links}
    return set()


def bad_pointer_fault(snapshot: Snapshot, address: int | None, registers: list[int]) -> Fault:
    """`address` is the one that was out of reach, if that is known.

    A pointer is named only if it is the one on the line that fits.
    """
    possible = possible_targets(address, registers)
    frame = snapshot.frames[frame_to_blame(snapshot, {NULL, UNSET, WILD})]
    followed = Site(Role.FOLLOWED, frame.place)
    suspects = {}
    for path in paths_followed(code_on(frame.place)):
        pointer = pointer_named(path, frame, snapshot)
        if pointer and pointer.link.target in possible:
            suspects[pointer.link.key] = (path, pointer)
    if len(suspects) != 1:
        kind = KINDS[possible[0]] if len(possible) == 1 else Kind.WILD_POINTER
        return Fault(kind, [followed])

    [(path, pointer)] = suspects.values()
    fault = Fault(KINDS[pointer.link.target], [followed], facts={"pointer": path})
    if pointer.link.target != UNSET:
        fault.sites = [*sites_at(Role.SET, pointer.link.written), followed]
    elif origin := origin_of_unset(pointer, snapshot):
        fault.sites = [*sites_at(Role.MADE, origin.owner.made), followed]
        if origin.link is not pointer.link:
            fault.facts["pointer"] += f", a copy of {spelling_of(origin, snapshot)}"
    return fault


def possible_targets(address: int | None, registers: list[int]) -> list[str]:
    if address is not None:
        return [NULL] if address < FIRST_PAGE else [WILD]
    if any(map(comes_from_filling, registers)):
        return [UNSET]
    return [NULL, WILD]


def comes_from_filling(register: int) -> bool:
    """Only its top bytes tell, as an offset may have been added. The sanitizer divides it by 8."""
    for filling in NEVER_SET:
        if register >> 40 in (filling >> 40, (filling // 8) >> 40):
            return True
    return False


def paths_followed(code: str) -> Iterator[str]:
    """`a->b->c` follows the pointers `a` and `a->b`. `*a->b` follows both of its own."""
    code = re.sub(r"\s*->\s*", "->", code)
    for expression in EXPRESSION.finditer(code):
        steps = expression["path"].split("->")
        is_last_followed = expression["before"] or expression["after"]
        if not is_last_followed:
            steps.pop()
        for count in range(1, len(steps) + 1):
            yield "->".join(steps[:count])


def pointer_named(path: str, frame: Frame, snapshot: Snapshot) -> Pointer | None:
    """The one that an expression like `list.head->next` stands for in the frame."""
    names = {name.name: name for name in snapshot.globals + frame.names}
    variable = re.findall(r"\w+", path)[0]
    if variable not in names:
        variable = "this"
        path = "this->" + path
    if variable not in names:
        return None
    target = names[variable].target
    part = names[variable].part
    pointer = None
    for way in path.removeprefix(variable).split("->"):
        owner = snapshot.objects.get(target)
        link = owner.link_named(joined(part, way.lstrip("."))) if owner else None
        if owner is None or link is None:
            return None
        pointer = Pointer(owner, link)
        target = link.target
        part = link.part
    return pointer


def all_pointers(snapshot: Snapshot) -> Iterator[Pointer]:
    for owner in snapshot.objects.values():
        for link in owner.links:
            yield Pointer(owner, link)


def origin_of_unset(pointer: Pointer, snapshot: Snapshot) -> Pointer | None:
    """It may be a copy. Its filling tells whether the original is on the heap or the stack."""
    is_from_heap = pointer.link.address & 0xff == HEAP_FILLING
    origins = []
    for other in all_pointers(snapshot):
        is_on_heap = other.owner.region is Region.HEAP
        if other.link.address == pointer.link.address and is_on_heap == is_from_heap:
            origins.append(other)
    if pointer.link.name and pointer in origins:
        return pointer
    return origins[0] if len(origins) == 1 else None


def spelling_of(pointer: Pointer, snapshot: Snapshot) -> str:
    """An element of a block goes by the variable that points to the block."""
    if pointer.link.name.startswith("["):
        for owner, link in all_pointers(snapshot):
            if owner.name and link.target == pointer.owner.key and not link.part:
                return subject_of(owner, link) + pointer.link.name
    return subject_of(pointer.owner, pointer.link)
