"""What AddressSanitizer has stopped a program for, with the block or local that it concerns."""

from __future__ import annotations

import re
from dataclasses import replace

from teaching.common.text import counted
from teaching.faults.bad_indexes import by_address, index_fault
from teaching.faults.catalogue import Kind, Role
from teaching.faults.fault import Fault, Site, sites_at
from teaching.faults.stop import Stop
from teaching.memory.ledger import Block, Ledger, Report
from teaching.memory.program import Place
from teaching.memory.snapshot import Object, Snapshot, State, subject_of
from teaching.memory.snapshot_reader import object_of
from teaching.memory.source_lines import code_on

LEDGERS_LIMIT = 1000  # megabytes, as in ledger.cpp
UNNUMBERED = "a block"  # such as a vector's or a string's
FREED_BY = {"new": "delete", "new[]": "delete[]"}
FREES_ONE_OBJECT = re.compile(r"\bdelete\b\s*[^\s[]|\bfree\b")
# In bytes, how far from a block an access may be and still be put down to it.
FARTHEST_BEFORE = 64
FARTHEST_PAST = 2048


def bad_access_fault(kind: Kind, report: Report, stop: Stop) -> Fault:
    verbs = {"verb": "read", "noun": "read"}
    if report.is_write:
        verbs = {"verb": "written to", "noun": "write"}
    suspect = stop.suspect_for(report.address)
    if report.size and (by_index := index_fault(stop, suspect, by_address(report.address))):
        by_index.facts.update(verbs)
        return by_index
    block = block_near(report.address, stop.ledger)
    if kind is Kind.BAD_FREE and block and is_plain_delete_of_array(block, suspect.place):
        kind = Kind.MISMATCH
    roles = kind.value.stacks or (Role.STOPPED,)
    fault = Fault(kind, [Site(roles[0], suspect.place)], facts=verbs)
    fault.facts.update(name=report.description, megabytes=f"{LEDGERS_LIMIT:,}")
    if kind is Kind.ENDED_LOCAL:
        add_ended_local(fault, report, stop)
    elif kind is Kind.PAST_VARIABLE:
        add_variable(fault, report, stop)
    elif block and kind.value.is_about_a_block:
        add_block(fault, block, report.address - block.address, stop)
    return fault


# ---- Blocks ----

def distance(block: Block, address: int) -> int:
    last_byte = block.address + block.size - 1
    return max(block.address - address, address - last_byte)


def block_near(address: int, ledger: Ledger) -> Block | None:
    neighbours = ledger.neighbours(address)
    if not neighbours:
        return None
    block = min(neighbours, key=lambda each: distance(each, address))
    is_near = -FARTHEST_BEFORE <= address - block.address <= block.size + FARTHEST_PAST
    return block if is_near else None


def is_plain_delete_of_array(block: Block, place: Place) -> bool:
    """An array of objects starts after its count, so to the sanitizer that is no block's start."""
    return block.maker == "new[]" and bool(FREES_ONE_OBJECT.search(code_on(place)))


def add_block(fault: Fault, block: Block, offset: int, stop: Stop) -> None:
    """Gives the fault the block's facts, and the lines that made it and freed it before."""
    earlier = sites_at(Role.MADE, *block.made[:1])
    if Role.FREED in fault.kind.value.stacks[1:] and block.freed:
        earlier.append(Site(Role.FREED, block.freed[0]))
    fault.sites = earlier + fault.sites
    side = "before" if offset < 0 else "past"
    fault.facts.update(objects=UNNUMBERED, size=f"{block.size:,}", offset=f"{offset:,}", side=side)
    if block.is_own:
        fault.objects = [stop.snapshot.objects.get(block.key) or object_of(block, stop.past)]
        fault.facts.update(right_way_to_free(block))


def right_way_to_free(block: Block) -> dict[str, str]:
    return {"maker": block.maker, "needed": FREED_BY.get(block.maker, "free")}


def mismatch_in(ledger: Ledger) -> Fault | None:
    """A `free` for a `new`, which the sanitizer has let pass."""
    if not ledger.wrongly_freed:
        return None
    block = ledger.wrongly_freed[0]
    freed = (block.freed or block.made)[0]
    return Fault(Kind.MISMATCH, [Site(Role.MADE, block.made[0]), Site(Role.FREED, freed)],
                 facts={"objects": UNNUMBERED, **right_way_to_free(block)})


# ---- Variables ----

def add_variable(fault: Fault, report: Report, stop: Stop) -> None:
    """The one that the access has run out of. The sanitizer leaves room behind each."""
    for variable in stop.variables():
        if report.address not in (variable.extent.stop, *variable.extent[:1]):
            continue
        fault.sites = sites_at(Role.MADE, variable.declared) + fault.sites
        fault.facts.update(variable=variable.name, size=counted(variable.type.size, "byte"))
        if report.size > variable.type.size:
            fault.remark = f"It is a {fault.facts['noun']} of {counted(report.size, 'byte')}."
        return


def add_ended_local(fault: Fault, report: Report, stop: Stop) -> None:
    snapshot = stop.snapshot
    for key, each in snapshot.objects.items():
        if each.is_node and each.contains(report.address):  # It may never have been seen alive.
            snapshot.objects[key] = replace(each, state=State.ENDED, links=[])
    fault.facts.update(pointer="it", local="a variable", scope="its function had returned")
    if local := stop.past.local_at(report.address):
        fault.sites = sites_at(Role.MADE, local.made) + fault.sites
        fault.objects = [local]
        fault.facts.update(pointer=field_leading_to(local, snapshot) or "it",
                           local=f"the local {local.name}")
        if local.made:
            fault.facts.update(scope=f"{local.made.function} had returned")
    if report.description == "stack-use-after-scope":
        fault.facts.update(scope="its block")


def field_leading_to(local: Object, snapshot: Snapshot) -> str:
    """In words; empty if there is none."""
    for owner in snapshot.objects.values():
        for link in owner.links:
            if link.target == local.key and link.name and "[" not in link.name:
                return subject_of(owner, link)
    return ""
