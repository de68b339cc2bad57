"""A recorded run, before it is judged or drawn: a snapshot at each line."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from teaching.memory.changes import changes_between
from teaching.memory.program import Place
from teaching.memory.snapshot import ChangeKind, Snapshot


@dataclass
class Step:
    """The state before a line runs."""

    snapshot: Snapshot
    output: int = 0  # how many bytes had been written by then
    gap: str = ""  # a sentence, if lines ran unrecorded just before it

    @property
    def place(self) -> Place:
        return self.snapshot.frames[0].place

    @property
    def depth(self) -> int:
        return len(self.snapshot.frames)

    @property
    def outermost_place(self) -> Place:
        return self.snapshot.frames[-1].place


class Typed(NamedTuple):
    """A line of input."""

    data: bytes
    step: int  # by which the program had begun to read it
    output: int  # how many bytes had been written before that


class Write(NamedTuple):
    step: int  # by which it had happened
    place: Place | None  # if that is certain


NEVER_WRITTEN = Write(0, None)


@dataclass
class Run:
    steps: list[Step] = field(default_factory=list)
    typed: list[Typed] = field(default_factory=list)
    writes: dict[str, Write] = field(default_factory=dict)  # the last, by each link's key
    # By the key of each object that no field leads to any more, the line that saw to that.
    unlinked: dict[str, Place | None] = field(default_factory=dict)

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def last_write(self, key: str) -> Write:
        return self.writes.get(key, NEVER_WRITTEN)

    def add(self, step: Step) -> None:
        if self.steps:
            before = self.steps[-1].snapshot
            step.snapshot.changes = changes_between(before, step.snapshot)
            place = None if step.gap else line_between(before, step.snapshot)
            self.note_writes(before, step.snapshot, Write(len(self.steps), place))
        for link in step.snapshot.links().values():
            link.written = self.last_write(link.key).place
        self.steps.append(step)

    def note_writes(self, before: Snapshot, after: Snapshot, write: Write) -> None:
        for change in after.changes:
            self.writes[change.key] = write
            if change.kind is ChangeKind.MADE:
                for link in after.objects[change.key].links:
                    self.writes[link.key] = write
        if any(change.kind is ChangeKind.LINK for change in after.changes):
            self.note_unlinking(before, after, write.place)

    def note_unlinking(self, before: Snapshot, after: Snapshot, place: Place | None) -> None:
        old_links = before.links()
        for change in after.changes:
            old = old_links.get(change.key)
            if change.kind is ChangeKind.LINK and old and old.name:
                self.unlinked[old.target] = place
        for link in after.links().values():
            if link.name:
                self.unlinked.pop(link.target, None)


def line_between(before: Snapshot, after: Snapshot) -> Place | None:
    """The line that ran, if only one can have."""
    innermost, *callers = before.frames
    if innermost.is_closing:  # A brace writes nothing, so it was the rest of the caller's line.
        return callers[0].place if callers else None
    has_returned = len(after.frames) < len(before.frames)
    if has_returned:  # It was the `return`, or the rest of the caller's line.
        return None
    return innermost.place
