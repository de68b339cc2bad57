"""Which of the blocks that no variable leads to are leaked, and on which line they were lost."""

from __future__ import annotations

from typing import NamedTuple, Optional

from teaching.faults.catalogue import Kind, Role
from teaching.faults.clauses import NAME, clauses_on, may_change
from teaching.faults.fault import Fault, in_words, it_or_them, sites_at
from teaching.faults.never_freed import as_never_freed
from teaching.memory.past import Past
from teaching.memory.program import Place
from teaching.memory.run import Run
from teaching.memory.snapshot import Object, Snapshot
from teaching.memory.source_lines import end_of_block

MOST_MAKERS_NAMED = 3  # lines

Lost = dict[str, Optional[Place]]  # by each leaked block's key: the line that lost it, if certain


class Loss(NamedTuple):
    """Of one block, in a recording."""

    step: int  # the first in which nothing leads to it
    place: Place | None


def place_of_loss(key: str, before: Snapshot, after: Snapshot) -> Place | None:
    """One line has run between the two, and then perhaps the rest of the line that called it."""
    if not before.frames:
        return None
    innermost, *callers = before.frames
    if callers and has_returned(before, after):
        names = list(before.globals)
        for caller in callers:
            names += caller.names
        if key in before.reached_from(names):  # So it took more than the end of the call.
            return callers[0].place
        return innermost.place
    return end_of_its_scope(key, before, after) or innermost.place


def end_of_its_scope(key: str, before: Snapshot, after: Snapshot) -> Place | None:
    """The brace of a block, if only that block's variables held it, and the line left them alone.

    Such a brace has no step of its own.
    """
    frame = before.frames[0]
    still_there = {name.key for name in after.names()}
    ended = [name for name in frame.names if name.key not in still_there]
    holders = [name for name in ended if key in before.reached_from([name])]
    others = [name for name in before.names() if name not in ended]
    if not holders or frame.is_closing or key in before.reached_from(others):
        return None
    if may_change(frame.place, pointers(before)):
        return None
    if any(clause.names & {"delete", "free"} for clause in clauses_on(frame.place)):
        return None
    declared = before.objects[holders[0].target].made
    return end_of_block(declared) if declared else None


def pointers(snapshot: Snapshot) -> set[str]:
    """The names of all the variables and fields that are."""
    names = set()
    for owner in snapshot.objects.values():
        for link in owner.links:
            names.update(NAME.findall(link.name or owner.name))
    return names


def has_returned(before: Snapshot, after: Snapshot) -> bool:
    """From the call that was innermost before."""
    depth = len(before.frames)
    if len(after.frames) < depth:
        return True
    return after.frames[-depth].place.function != before.frames[0].place.function


def losses_in(run: Run, leaked: list[str]) -> dict[str, Loss]:
    """For blocks that the last step has lost for good. One may have been out of sight before."""
    first_steps = dict.fromkeys(leaked, run.last)
    still_unreached = set(leaked)
    for step in range(run.last, -1, -1):
        still_unreached.intersection_update(run.steps[step].snapshot.unreached)
        for key in still_unreached:
            first_steps[key] = step
    return {key: loss_at(run, key, step) for key, step in first_steps.items()}


def loss_at(run: Run, key: str, step: int) -> Loss:
    if step == 0 or run.steps[step].gap:
        return Loss(step, None)
    before = run.steps[step - 1].snapshot
    if before.is_cut:
        return Loss(step, None)
    return Loss(step, place_of_loss(key, before, run.steps[step].snapshot))


def lost_by(step: int, losses: dict[str, Loss]) -> Lost:
    return {key: loss.place for key, loss in losses.items() if loss.step <= step}


def leak_of(blocks: list[Object], lost: Place | None) -> Fault:
    makers = list(dict.fromkeys(block.made for block in blocks))
    sites = sites_at(Role.MADE, *makers[:MOST_MAKERS_NAMED]) + sites_at(Role.LOST, lost)
    return Fault(Kind.LEAK, sites, blocks)


def leaks_in(snapshot: Snapshot, lost: Lost) -> list[Fault]:
    """One for each line that lost blocks."""
    by_place: dict[Place | None, list[Object]] = {}
    for key in snapshot.unreached:
        if key in lost and key in snapshot.objects:
            by_place.setdefault(lost[key], []).append(snapshot.objects[key])
    return [leak_of(blocks, place) for place, blocks in by_place.items()]


def note_on(leak: Fault) -> str:
    """For a line under a drawing."""
    text = (f"a leak: no variable leads to {in_words(leak.objects)}, so nothing can delete "
            f"{it_or_them(leak.objects)}")
    if leak.sites:
        text += f" ({', '.join(map(str, leak.sites))})"
    return text


def is_in_shared_cycle(block: Object, snapshot: Snapshot) -> bool:
    seen: set[str] = set()
    waiting = [block]
    while waiting:
        for link in waiting.pop().links:
            if link.is_shared and link.target in snapshot.objects and link.target not in seen:
                seen.add(link.target)
                waiting.append(snapshot.objects[link.target])
    return block.key in seen


def first_leak(run: Run, losses: dict[str, Loss], step: int, past: Past) -> Fault:
    """The verdict on a run with leaks. The step is the first that shows one."""
    snapshot = run.steps[step].snapshot
    leaks = leaks_in(snapshot, lost_by(step, losses))
    fault = Fault(Kind.LEAK)
    if leaks:  # A snapshot that is cut may have none of the blocks.
        blocks = leaks[0].objects
        lost = losses[blocks[0].key].place
        in_cycle = [block for block in blocks if is_in_shared_cycle(block, snapshot)]
        fault = leak_of(in_cycle or blocks, lost)
        if in_cycle:
            fault.kind = Kind.SHARED_CYCLE
        else:
            fault = as_never_freed(fault, run, step, past) or fault
        if fault.kind is not Kind.NEVER_FREED:
            add_unlinking(fault, run, lost)
    if len(losses) > len(fault.objects):
        fault.remark = f"{fault.remark} In all, {len(losses):,} blocks were never freed.".strip()
    return fault


def add_unlinking(leak: Fault, run: Run, lost: Place | None) -> None:
    """One line may take a node out of its structure, and another lose the last pointer to it."""
    unlinked = run.unlinked.get(leak.objects[0].key)
    if unlinked not in leak.places():
        made = [site for site in leak.sites if site.role is Role.MADE]
        leak.sites = made + sites_at(Role.UNLINKED, unlinked) + sites_at(Role.LOST, lost)
