"""Which pointer of a line that has crashed led nowhere, and where it got its value."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from teaching.faults.catalogue import Kind, Role
from teaching.faults.fault import Fault, Site, sites_at
from teaching.faults.stop import Stop, Suspect
from teaching.memory.program import Program
from teaching.memory.snapshot import Link, Object, Region, Snapshot, subject_of
from teaching.memory.source_lines import is_declared_bare
from teaching.memory.type_parts import holds_an_address
from teaching.memory.value_text import HEAP_FILLING, NEVER_SET

FIRST_PAGE = 4096  # A field of a null pointer lies below this address.


class Pointer(NamedTuple):
    owner: Object
    link: Link


class Followed(NamedTuple):
    """A pointer that leads nowhere."""

    text: str
    kind: Kind
    slot: int = 0  # its own address, if it has one


def kind_of_pointer(address: int, program: Program) -> Kind | None:
    """None if it leads to memory."""
    if address < FIRST_PAGE:
        return Kind.NULL_POINTER if address == 0 else Kind.WILD_POINTER
    if address in NEVER_SET:
        return Kind.UNSET_POINTER
    return None if program.read(address, 1) else Kind.WILD_POINTER


def bad_pointer_fault(stop: Stop, address: int | None) -> Fault:
    """`address` is the one that was out of reach, if that is known.

    A pointer is named only if it is the one on the line that fits.
    """
    kinds = possible_kinds(address, stop.program.registers())
    suspect = stop.suspect(lambda this: kind_of_pointer(this.start, stop.program) is not None)
    kind = kinds[0] if len(kinds) == 1 else Kind.WILD_POINTER
    fault = Fault(kind, [Site(Role.FOLLOWED, suspect.place)])
    found = {each for each in followed_on(suspect, stop.program) if each.kind in kinds}
    if not found and suspect.method:  # It is what another call has returned.
        found = {Followed(text, kind) for text in suspect.line.objects_asked_for(suspect.method)}
    if not found and address is not None and stop.program.is_in_a_library():
        found = set(handed_over_on(suspect, stop.program, address))
    if len(found) == 1:
        add_pointer(fault, found.pop(), stop.snapshot)
    return fault


def possible_kinds(address: int | None, registers: list[int]) -> list[Kind]:
    if address is not None:
        return [Kind.NULL_POINTER] if address < FIRST_PAGE else [Kind.WILD_POINTER]
    if any(map(comes_from_filling, registers)):
        return [Kind.UNSET_POINTER]
    return [Kind.NULL_POINTER, Kind.WILD_POINTER]


def comes_from_filling(register: int) -> bool:
    """Only its top bytes tell, as an offset may have been added. The sanitizer divides it by 8."""
    for filling in NEVER_SET:
        if register >> 40 in (filling >> 40, (filling // 8) >> 40):
            return True
    return False


def followed_on(suspect: Suspect, program: Program) -> Iterator[Followed]:
    for access in suspect.line.accesses():
        pointer = suspect.values.located(access.base)
        address = suspect.values.number(access.base)
        if pointer is None or address is None:
            continue
        kind = kind_of_pointer(address, program)
        if kind and holds_an_address(pointer.type):
            yield Followed(access.base, kind, pointer.address)


def handed_over_on(suspect: Suspect, program: Program, address: int) -> Iterator[Followed]:
    """The arguments that lead to the address, or to just before it.

    One may be a mere number. A 0 proves little, except where every argument has to be a pointer.
    """
    for text in suspect.line.arguments():
        argument = suspect.values.located(text)
        number = suspect.values.number(text)
        if argument is None or number is None:
            continue
        if holds_an_address(argument.type):
            kind = kind_of_pointer(number, program)
            if kind and 0 <= address - number < FIRST_PAGE:
                yield Followed(text, kind, argument.address)
        elif number % (1 << 32) == address and (address != 0 or "scanf" in suspect.line.code):
            yield Followed(text, Kind.NUMBER_AS_POINTER)


def add_pointer(fault: Fault, followed: Followed, snapshot: Snapshot) -> None:
    """With the line that gave it its value, or that left it without one."""
    fault.kind = followed.kind
    fault.facts["pointer"] = followed.text
    for pointer in all_pointers(snapshot):
        if pointer.link.slot != followed.slot:
            continue
        if followed.kind is not Kind.UNSET_POINTER:
            fault.sites = sites_at(Role.SET, pointer.link.written) + fault.sites
        elif origin := origin_of_unset(pointer, snapshot):
            fault.sites = sites_at(Role.MADE, origin.owner.made) + fault.sites
            if origin.link is not pointer.link:
                fault.facts["pointer"] += f", a copy of {spelling_of(origin, snapshot)}"
        return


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
        is_original = is_on_heap or is_declared_bare(other.owner.name, other.owner.made)
        is_alike = other.link.address == pointer.link.address and is_on_heap == is_from_heap
        if is_alike and is_original:
            origins.append(other)
    if pointer.link.name and pointer in origins:
        return pointer
    return origins[0] if len(origins) == 1 else None


def spelling_of(pointer: Pointer, snapshot: Snapshot) -> str:
    """An element of a block goes by the variable that points to the block."""
    if pointer.link.name.startswith("["):
        for owner, link in all_pointers(snapshot):
            if owner.name and link.target == pointer.owner.key and link.part in ("", "[0]"):
                return subject_of(owner, link) + pointer.link.name
    return subject_of(pointer.owner, pointer.link)
