"""What AddressSanitizer has stopped a program for, with the block or local that it concerns."""

from __future__ import annotations

import re

from teaching.faults.bad_pointers import frame_to_blame
from teaching.faults.catalogue import Kind, Role, kind_called
from teaching.faults.fault import Fault, Site, sites_at
from teaching.memory.ledger import Block, Ledger, Report
from teaching.memory.past import Past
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


def reported_fault(report: Report, snapshot: Snapshot, past: Past) -> Fault:
    kind = kind_called(report.description) or Kind.OTHER
    block = block_near(report.address, past.ledger)
    if kind is Kind.BAD_FREE and block and is_plain_delete_of_array(block, snapshot):
        kind = Kind.MISMATCH
    roles = kind.value.stacks or (Role.STOPPED,)
    fault = Fault(kind, [Site(roles[0], snapshot.frames[0].place)])
    fault.facts.update(name=report.description, megabytes=f"{LEDGERS_LIMIT:,}")
    if report.is_write:
        fault.facts.update(verb="written to", noun="write")
    else:
        fault.facts.update(verb="read", noun="read")
    if kind is Kind.ENDED_LOCAL:
        add_ended_local(fault, report, snapshot, past)
    elif block and kind.value.is_about_a_block:
        add_block(fault, block, report.address - block.address, snapshot, past)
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


def line_that_went_wrong(block: Block, snapshot: Snapshot) -> Place:
    return snapshot.frames[frame_to_blame(snapshot, {block.key})].place


def is_plain_delete_of_array(block: Block, snapshot: Snapshot) -> bool:
    """An array of objects starts after its count, so to the sanitizer that is no block's start."""
    code = code_on(line_that_went_wrong(block, snapshot))
    return block.maker == "new[]" and bool(FREES_ONE_OBJECT.search(code))


def add_block(fault: Fault, block: Block, offset: int, snapshot: Snapshot, past: Past) -> None:
    """Gives the fault the block's facts, and the lines that made it and freed it before."""
    role_here, *earlier_roles = fault.kind.value.stacks
    fault.sites = sites_at(Role.MADE, *block.made[:1])
    if Role.FREED in earlier_roles and block.freed:
        fault.sites.append(Site(Role.FREED, block.freed[0]))
    fault.sites.append(Site(role_here, line_that_went_wrong(block, snapshot)))
    side = "before" if offset < 0 else "past"
    fault.facts.update(objects=UNNUMBERED, size=f"{block.size:,}", offset=f"{offset:,}", side=side)
    if block.is_own:
        fault.objects = [snapshot.objects.get(block.key) or object_of(block, past)]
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


# ---- Locals ----

def add_ended_local(fault: Fault, report: Report, snapshot: Snapshot, past: Past) -> None:
    for each in snapshot.objects.values():
        if each.is_node and each.contains(report.address):  # It may never have been seen alive.
            each.state = State.ENDED
            each.links = []
    fault.facts.update(pointer="it", local="a variable", scope="its function had returned")
    fault.sites = [Site(Role.USED, snapshot.frames[0].place)]
    if local := past.local_at(report.address):
        here = snapshot.frames[frame_to_blame(snapshot, {local.key})].place
        fault.sites = [*sites_at(Role.MADE, local.made), Site(Role.USED, here)]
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
