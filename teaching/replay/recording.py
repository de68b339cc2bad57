"""A finished recording, as a reporter gets it."""

from __future__ import annotations

from dataclasses import dataclass, field

from teaching.faults.leaks import leaks_in, lost_by
from teaching.faults.verdict import Verdict
from teaching.memory.program import Place
from teaching.memory.run import Run
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import Snapshot
from teaching.picture.arrangement import picture_of
from teaching.picture.boxes import Drawn
from teaching.picture.picture import Picture
from teaching.picture.plug_in import PlugIn
from teaching.picture.view import Viewpoint
from teaching.replay.excerpts import Span
from teaching.replay.job import Job


def is_passed_over(place: Place, job: Job, plug_in: PlugIn) -> bool:
    """Such a function gets no steps, unless the user has named it."""
    return job.is_helper(place) or plug_in.passes_over(place, job.outermost)


@dataclass
class Recording:
    job: Job
    run: Run
    verdict: Verdict
    directions: LinkDirections = field(default_factory=LinkDirections)
    plug_in: PlugIn = field(default_factory=PlugIn)
    functions: set[Span] = field(default_factory=set)  # that were stepped through
    output: bytes = b""  # its start, if it is long
    lines: set[tuple[str, int]] = field(default_factory=set)  # that have a step if they run
    drawn: dict[str, Drawn] = field(default_factory=dict)  # as for Boxes

    def is_passed_over(self, place: Place) -> bool:
        return is_passed_over(place, self.job, self.plug_in)

    def picture_of(self, snapshot: Snapshot, step: int) -> Picture:
        """With the leaks that have happened by that step."""
        leaks = leaks_in(snapshot, lost_by(step, self.verdict.losses))
        viewpoint = Viewpoint(depth=self.depth_in_view(snapshot))
        return picture_of(snapshot, self.directions, self.plug_in, leaks, viewpoint, self.drawn)

    def depth_in_view(self, snapshot: Snapshot) -> int | None:
        """If the user has named a function, what only its callers can reach is not drawn."""
        depths = [depth for depth, frame in enumerate(snapshot.frames, 1)
                  if self.job.is_asked_for(frame.place.function)]
        return max(depths, default=None)
