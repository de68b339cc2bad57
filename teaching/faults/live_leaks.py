"""Finds leaks while someone steps through a program, when its future is not known."""

from __future__ import annotations

from teaching.faults.leaks import Lost, place_of_loss
from teaching.memory.ledger import Block
from teaching.memory.past import Past
from teaching.memory.raw_memory import Memory
from teaching.memory.snapshot import Snapshot
from teaching.memory.source_lines import code_on


def lost_now(now: Snapshot, stepped_from: Snapshot | None, earlier: Lost, past: Past) -> Lost:
    """`stepped_from` is the last stop, if the user has only stepped since."""
    lost = {key: earlier[key] for key in now.unreached if key in earlier}
    suspects = [past.ledger.own[key] for key in now.unreached if key not in lost]
    for block in out_of_reach(suspects, now, past):
        lost[block.key] = None
        if stepped_from and was_reached(block, stepped_from) and is_one_line_on(stepped_from, now):
            lost[block.key] = place_of_loss(block.key, stepped_from, now)
    return lost


def was_reached(block: Block, snapshot: Snapshot) -> bool:
    return block.key in snapshot.objects and block.key not in snapshot.unreached


def out_of_reach(suspects: list[Block], now: Snapshot, past: Past) -> list[Block]:
    """A block that no variable leads to may still be part of an unfinished statement."""
    if not suspects:
        return []
    temporaries = past.program.temporaries()
    if temporaries is None:
        return []
    temporaries += [block.address for block in suspects if is_made_by_a_running_line(block, now)]
    held = Memory(past.program, past.ledger).held_by(temporaries)
    return [block for block in suspects if block.key not in held]


def is_made_by_a_running_line(block: Block, now: Snapshot) -> bool:
    """True if a caller's line made it, other than by calling the function that runs now."""
    callers_lines = [frame.place for frame in now.frames[1:]]
    callee = ""
    for place in block.made:  # innermost first
        if place in callers_lines and callee != now.frames[0].place.function:
            return True
        callee = place.function
    return False


def is_one_line_on(before: Snapshot, now: Snapshot) -> bool:
    if not before.frames:
        return False
    if len(now.frames) != len(before.frames):
        return before.frames[0].is_closing
    old = before.frames[0].place
    new = now.frames[0].place
    if old.function != new.function or old.line >= new.line:
        return False
    between = [old._replace(line=line) for line in range(old.line + 1, new.line)]
    return not any(code_on(place).strip("{} ") for place in between)
