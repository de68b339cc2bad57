"""Which variable was first left unset, once Valgrind has seen such a value used.

Valgrind tells only the block or the function that the value came from. The recording tells which
of its variables a line has read while it had no value.
"""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from teaching.faults.catalogue import Kind, Role
from teaching.faults.clauses import NAME, PATH, Clause, clauses_in
from teaching.faults.fault import Fault, Site, sites_at
from teaching.memory.program import Place
from teaching.memory.run import Run
from teaching.memory.snapshot import UNSET, Object, Region, Snapshot
from teaching.memory.source_lines import code_on, is_declared_bare
from teaching.memory.value_text import UNKNOWN


class Use(NamedTuple):
    place: Place
    origin: Place
    is_from_heap: bool

    def may_come_from(self, owner: Object) -> bool:
        if owner.made is None or not owner.is_live:
            return False
        if self.is_from_heap:
            return owner.region is Region.HEAP and owner.made[1:] == self.origin[1:]
        return owner.region is Region.STACK and owner.made.function == self.origin.function


class Unset(NamedTuple):
    name: str  # of the variable or the field
    made: Place | None
    is_array: bool  # Then only some of it may be unset.


class Reading(NamedTuple):
    unset: Unset
    step: int
    place: Place


def unset_value_fault(use: Use, run: Run) -> tuple[Fault, int | None]:
    """And the step at which the variable is first read, if the run shows that."""
    reading = first_reading(use, run)
    if reading is None:
        fault = Fault(Kind.UNSET_VALUE, [Site(Role.USED, use.place)])
        if use.is_from_heap:
            fault.sites.insert(0, Site(Role.MADE, use.origin))
        else:
            fault.remark = f"It comes from a variable of {use.origin.function}."
        return fault, None
    sites = sites_at(Role.MADE, reading.unset.made)
    if reading.place[1:] != use.place[1:]:
        sites.append(Site(Role.READ, reading.place))
    facts = {"variable": as_spelt(reading)}
    return Fault(Kind.UNSET_VALUE, [*sites, Site(Role.USED, use.place)], facts=facts), reading.step


def first_reading(use: Use, run: Run) -> Reading | None:
    """Of several variables, one on the line of the use. An array counts only if it is alone."""
    firsts: dict[Unset, Reading] = {}
    for reading in readings_in(run, use):
        firsts.setdefault(reading.unset, reading)
    readings = [each for each in firsts.values() if not each.unset.is_array]
    readings = readings or list(firsts.values())
    on_the_line = [each for each in readings if is_read(each.unset.name, use.place)]
    readings = on_the_line or readings
    if not readings:
        return None
    if readings[0].unset.is_array and len({each.unset.made for each in readings}) > 1:
        return None
    return readings[0]


def readings_in(run: Run, use: Use) -> Iterator[Reading]:
    as_declared: dict[str, list[object]] = {}  # the contents of each, when it was first seen
    for position, step in enumerate(run.steps):
        owners = list(filter(use.may_come_from, step.snapshot.objects.values()))
        as_declared = {each.key: as_declared.get(each.key, each.contents()) for each in owners}
        for owner in owners if step.snapshot.frames else []:
            is_untouched = owner.contents() == as_declared[owner.key] and not step.gap
            for unset in unset_in(owner, is_untouched, step.snapshot):
                if is_read(unset.name, step.place):
                    yield Reading(unset, position, step.place)


def unset_in(owner: Object, is_untouched: bool, snapshot: Snapshot) -> Iterator[Unset]:
    """An older compiler cannot fill its locals, so one that no line has changed counts too."""
    is_bare = is_declared_bare(owner.name, owner.made)
    has_no_value = is_bare and is_untouched and not owner.parts and not owner.type.startswith("std")
    texts = list(owner.values.items())
    texts += [(link.name, UNKNOWN if link.target == UNSET else "") for link in owner.links]
    for way, text in texts:
        is_array = text.startswith(("{", '"')) and "basic_string" not in owner.type
        if text == UNKNOWN or has_no_value or (is_array and (UNKNOWN in text or is_bare)):
            is_array = is_array or owner.type.endswith("]") and not NAME.search(way)
            for name in NAME.findall(way)[-1:] or names_for(owner, snapshot):
                yield Unset(name, owner.made, is_array)


def names_for(whole: Object, snapshot: Snapshot) -> list[str]:
    """Its own, those of the references to it, and for a block those of the pointers to it."""
    names = [name.name for name in snapshot.names() if name.target == whole.key]
    if whole.name:
        return names
    for owner in snapshot.objects.values():
        for link in owner.links:
            if link.target == whole.key:
                names += NAME.findall(link.name or owner.name)[-1:]
    return names


def is_read(name: str, place: Place) -> bool:
    """False where the line only gives it a value, or hands it to a function that may."""
    assigned = re.compile(rf"\b{name}\b(\[[^]]*\])*\s*=(?!=)")
    for clause in clauses_in(code_on(place)):
        rest = Clause(assigned.sub(";", clause.text))
        if name in rest.names - rest.handed_over(place.file):
            return True
    return False


def as_spelt(reading: Reading) -> str:
    """On its line, as in `bag->count`."""
    name = reading.unset.name
    found = re.search(rf"{PATH}\b{name}\b(\[[^]]*\])*", code_on(reading.place))
    text = found[0] if found else name
    if reading.unset.is_array and not text.endswith("]"):
        return f"an element of {text}"
    return text
