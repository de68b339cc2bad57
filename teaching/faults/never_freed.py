"""Tells a structure that was left whole when its owner ended from one that a line has cut off."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_names import unqualified
from teaching.faults.bad_accesses import right_way_to_free
from teaching.faults.catalogue import Kind, Role
from teaching.faults.fault import Fault, Site
from teaching.memory.past import Past
from teaching.memory.run import Run
from teaching.memory.snapshot import Frame, Link, Object, Snapshot, State, subject_of
from teaching.memory.source_lines import code_on

MOST_ROOTS = 20  # that are compared


class Root(NamedTuple):
    """The pointer that led to the leaked blocks."""

    owner: Object
    link: Link


def as_never_freed(leak: Fault, run: Run, step: int, past: Past) -> Fault | None:
    """The step is the first that shows the leak."""
    lost = {block.key for block in leak.objects}
    held_at = last_step_that_holds(lost, run, step)
    if held_at is None or run.steps[held_at + 1].gap or lost & run.unlinked.keys():
        return None
    before = run.steps[held_at].snapshot
    root = root_of(lost, before)
    if root is None:
        return None
    frame = ending_call(before, root)
    sites = [site for site in leak.sites if site.role is Role.MADE]
    remedy = remedy_for(root, leak.objects, past)
    owner_after = run.steps[held_at + 1].snapshot.objects.get(root.owner.key)
    if not root.owner.name and (owner_after is None or owner_after.state is State.FREED):
        if root.owner.is_node or root.owner.key in past.ledger.own or not root.owner.parts:
            return None
        ending = f"the {type_of(root)} was freed"
        if is_being_built(root, before):
            ending = f"the constructor of {type_of(root)} was left by an exception"
            remedy = "No destructor runs then, so the constructor has to delete what it has made."
    elif root.owner.name and frame and is_a_structure(root, leak, frame is before.frames[-1]):
        ending = f"{frame.place.function} ended"
        sites.append(Site(Role.ENDED, frame.place))
    else:
        return None
    spelling = subject_of(root.owner, root.link) if root.owner.name else f"its {root.link.name}"
    return Fault(Kind.NEVER_FREED, sites, leak.objects, {"ending": ending, "root": spelling},
                 remedy)


def last_step_that_holds(lost: set[str], run: Run, step: int) -> int | None:
    """A variable with a destructor leaves the snapshot a little before its function ends."""
    for position in range(step - 1, -1, -1):
        snapshot = run.steps[position].snapshot
        if lost & snapshot.reached_from(snapshot.names()):
            return position
        if run.steps[position].gap or not snapshot.frames[0].is_closing:
            return None
    return None


def root_of(lost: set[str], snapshot: Snapshot) -> Root | None:
    """The one that leads to most of them. A struct's field goes before a plain pointer."""
    roots = []
    for owner in snapshot.objects.values():
        if owner.key not in lost:
            roots += [Root(owner, link) for link in owner.links if link.target in lost]

    def weight(root: Root) -> tuple[int, bool]:
        return len(lost & snapshot.reached_from([root.link])), bool(root.link.name)

    return max(roots[:MOST_ROOTS], key=weight) if roots else None


def ending_call(snapshot: Snapshot, root: Root) -> Frame | None:
    """One at its closing brace, or the root's own at a `return`. clang has no step after that."""
    if snapshot.frames[0].is_closing:
        return snapshot.frames[0]
    for frame in snapshot.frames:
        variables = [name.target for name in frame.names if not name.is_reference]
        if root.owner.key in variables and re.match(r"return\b", code_on(frame.place)):
            return frame
    return None


def is_being_built(root: Root, snapshot: Snapshot) -> bool:
    """True in the middle of a constructor of the root's owner."""
    constructor = f"{type_of(root)}::{type_of(root)}"
    for frame in snapshot.frames:
        if frame.place.function.endswith(constructor) and not frame.is_closing:
            this = [name for name in frame.names if name.name == "this"]
            return root.owner.key in snapshot.reached_from(this)
    return False


def is_a_structure(root: Root, leak: Fault, is_outermost: bool) -> bool:
    """One block that a function has made and dropped was more likely meant to be kept."""
    is_one_block = len(leak.objects) == 1 and not root.link.name
    return is_outermost or not is_one_block


def type_of(root: Root) -> str:
    return unqualified(root.owner.parts.get(root.link.name.rpartition(".")[0], root.owner.type))


def remedy_for(root: Root, blocks: list[Object], past: Past) -> str:
    block = past.ledger.own[root.link.target]
    freeing = right_way_to_free(block)["needed"]
    has_nodes = any(each.is_node for each in blocks) and len(blocks) > 1
    is_in_a_class = bool(root.owner.parts) and not root.owner.is_node
    if is_in_a_class and freeing != "free":
        destructor = past.program.destructor_of(root.owner.type)
        if destructor and past.ledger.own_code.has(destructor):
            return f"The destructor of {unqualified(root.owner.type)} has to delete all of that."
        what = "each node" if has_nodes else "that"
        return f"{unqualified(root.owner.type)} has no destructor. Write one that deletes {what}."
    if has_nodes:
        return f"It needs a loop or a function that gives each node to {freeing}."
    return f"It needs {freeing} for each block." if len(blocks) > 1 else f"It needs a {freeing}."
