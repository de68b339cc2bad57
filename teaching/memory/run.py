"""A recorded run, before it is judged or drawn."""

from __future__ import annotations

from dataclasses import dataclass, field

from teaching.memory.changes import changes_between
from teaching.faults.leaks import Lost, place_of_loss
from teaching.memory.program import Place
from teaching.memory.snapshot import Snapshot


@dataclass
class Step:
    """The state before a line runs."""

    snapshot: Snapshot
    output: int  # how many bytes had been written by then
    gap: str = ""  # a sentence, if lines ran unrecorded just before it

    @property
    def place(self) -> Place:
        return self.snapshot.frames[0].place


@dataclass
class Run:
    steps: list[Step] = field(default_factory=list)
    # By each link's key: the step by which it was last written, and the line if that is certain.
    writes: dict[str, tuple[int, Place | None]] = field(default_factory=dict)
    unlinked: dict[str, Place | None] = field(default_factory=dict)  # where a field last left each

    def add(self, step: Step) -> None:
        if self.steps:
            before = self.steps[-1].snapshot
            step.snapshot.changes = changes_between(before, step.snapshot)
            place = None if step.gap else line_between(before, step.snapshot)
            for change in step.snapshot.changes:
                made = step.snapshot.objects[change.key].links if change.kind == "made" else []
                for key in [change.key, *(link.key for link in made)]:
                    self.writes[key] = len(self.steps), place
                old = before.links().get(change.key) if change.kind == "link" else None
                if old and old.name:
                    self.unlinked[old.target] = place
        for link in step.snapshot.links().values():
            link.written = self.writes.get(link.key, (0, None))[1]
        self.steps.append(step)

    def losses(self, leaked: list[str]) -> tuple[Lost, dict[str, int]]:
        """For blocks that the last step has lost for good: the line, and the step after it."""
        first = dict.fromkeys(leaked, len(self.steps) - 1)
        still = set(leaked)
        for at in reversed(range(len(self.steps))):
            still.intersection_update(self.steps[at].snapshot.unreached)
            first.update(dict.fromkeys(still, at))
        lost: Lost = {}
        for key, at in first.items():
            before, after = self.steps[at - 1], self.steps[at]
            is_certain = at > 0 and not after.gap and not before.snapshot.is_cut
            lost[key] = place_of_loss(key, before.snapshot, after.snapshot) if is_certain else None
        return lost, first


def line_between(before: Snapshot, after: Snapshot) -> Place | None:
    """The line that ran. After a return, it is the rest of the caller's line, or either."""
    if len(after.frames) >= len(before.frames) and not before.frames[0].is_closing:
        return before.frames[0].place
    return before.frames[1].place if before.frames[0].is_closing and before.frames[1:] else None
