"""Which of the blocks that no variable leads to are leaked, and on which line they were lost."""

from __future__ import annotations

from teaching.memory.program import Place
from teaching.memory.snapshot import Fault, Object, Snapshot

Lost = dict[str, "Place | None"]  # by each leaked block's key: the line that lost it, if certain


def place_of_loss(key: str, before: Snapshot, after: Snapshot) -> Place | None:
    """One line has run between the two, and then perhaps the rest of the line that called it."""
    if not before.frames:
        return None
    innermost, *callers = before.frames
    same_depth = after.frames[::-1][len(callers):][:1]
    if callers and [each.place.function for each in same_depth] != [innermost.place.function]:
        names = [name for frame in callers for name in frame.names] + before.globals
        if key in before.reached_from([name.target for name in names]):
            return callers[0].place
    return innermost.place


def is_in_shared_cycle(snapshot: Snapshot, block: Object) -> bool:
    seen: set[str] = set()
    waiting = [block]
    while waiting and block.key not in seen:
        for link in waiting.pop().links:
            if link.is_shared and link.target in snapshot.objects and link.target not in seen:
                seen.add(link.target)
                waiting.append(snapshot.objects[link.target])
    return block.key in seen


def leak_faults(snapshot: Snapshot, lost: Lost) -> list[Fault]:
    """One for each line that lost blocks."""
    by_place: dict[Place | None, list[Object]] = {}
    for key in snapshot.unreached:
        if key in lost and key in snapshot.objects:
            by_place.setdefault(lost[key], []).append(snapshot.objects[key])
    faults = []
    for place, blocks in by_place.items():
        made = dict.fromkeys(each.made for each in blocks)
        places = [("made", each) for each in list(made)[:3] if each]
        faults.append(Fault("lost", blocks, places + ([("lost", place)] if place else [])))
    return faults


def leak_verdict(snapshot: Snapshot, total: int) -> Fault:
    """For the first snapshot that has a leak among its faults."""
    fault = next(iter(snapshot.faults), Fault("lost"))
    in_cycle = [each for each in fault.objects if is_in_shared_cycle(snapshot, each)]
    more = total > len(in_cycle or fault.objects)
    places = [(role, place) for role, place in fault.places if role == "lost"
              or any(each.made == place for each in in_cycle or fault.objects)]
    return Fault("shared cycle" if in_cycle else "leak", in_cycle or fault.objects, places,
                 {"others": f" In all, {total:,} blocks were never freed." if more else ""})
