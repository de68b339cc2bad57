"""The calls in a recording, as a tree."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Iterator

from teaching.common.cpp_names import unqualified
from teaching.grader.statements import field_returned_by, head_of
from teaching.memory.program import Place
from teaching.memory.run import Step
from teaching.memory.snapshot import Frame, Snapshot
from teaching.replay.excerpts import Span
from teaching.replay.recording import Recording


@dataclass(eq=False)
class RecordedCall:
    steps: list[Step] = field(repr=False)  # of the whole recording
    depth: int  # 1 for the outermost
    span: range  # of its steps, with those of the calls that it makes
    own: list[int] = field(default_factory=list)  # the steps on its own lines
    inner: list[RecordedCall] = field(default_factory=list)

    def frame_at(self, position: int) -> Frame:
        return self.steps[position].snapshot.frames[-self.depth]

    @property
    def place(self) -> Place:
        """The last that it was seen at. A constructor may start in its class's header."""
        return self.frame_at(self.span[-1]).place

    @property
    def function(self) -> str:
        return self.place.function

    @property
    def is_seen_from_its_start(self) -> bool:
        return self.frame_at(self.span.start).is_new

    @property
    def was_passed_over(self) -> bool:
        """True if the recording stopped following it, in a long loop or recursion."""
        return any(has_gap(self.steps, position, position + 1) for position in self.own)

    @property
    def has_ended(self) -> bool:
        """False if the program was stopped in it."""
        return self.span.stop < len(self.steps) or self.frame_at(self.span[-1]).is_closing

    @property
    def end(self) -> int:
        """The first step after it, or the very last."""
        return min(self.span.stop, len(self.steps) - 1)

    @property
    def before(self) -> Snapshot:
        return self.steps[self.span.start].snapshot

    @property
    def after(self) -> Snapshot:
        return self.steps[self.end].snapshot

    def with_all_inner(self) -> Iterator[RecordedCall]:
        """In the order in which they started."""
        yield self
        for call in self.inner:
            yield from call.with_all_inner()


def has_gap(steps: list[Step], first: int, last: int) -> bool:
    """True if lines ran unrecorded between these two steps."""
    return any(step.gap for step in steps[first + 1:last + 1])


def outermost_call(steps: list[Step]) -> RecordedCall:
    """After a stack overflow, the last step lacks the outer calls. The one before stands in."""
    if steps[-1].outermost_place.function != steps[0].outermost_place.function:
        steps = [*steps[:-1], Step(steps[-2].snapshot, gap="The stack overflowed.")]
    stack = [RecordedCall(steps, 1, range(0))]
    for position, step in enumerate(steps):
        del stack[count_still_running(stack, step):]
        while len(stack) < step.depth:
            call = RecordedCall(steps, len(stack) + 1, range(position, position))
            stack[-1].inner.append(call)
            stack.append(call)
        for call in stack:
            call.span = range(call.span.start, position + 1)
        stack[-1].own.append(position)
    return stack[0]


def count_still_running(stack: list[RecordedCall], step: Step) -> int:
    """Of the calls that were running at the step before it."""
    count = 1
    for call, frame in zip(stack[1:], reversed(step.snapshot.frames[:-1])):
        if frame.is_new or frame.place.function != call.function:
            break
        count += 1
    return count


def functions_seen_in_part(outer: RecordedCall) -> set[str]:
    """Those that may have run lines unrecorded during this call."""
    calls = list(outer.with_all_inner())
    passed_over = {call.function for call in calls if call.was_passed_over}
    functions: set[str] = set()
    for call in calls:
        if call.function in passed_over:
            functions.update(each.function for each in call.with_all_inner())
    return functions


def span_of(call: RecordedCall, recording: Recording) -> Span | None:
    """Of its function. None if that has no steps, or is a lambda under its function's name."""
    place = call.place
    spans = [span for span in recording.functions
             if span.file == place.file and place.line in span.lines]
    if not spans:
        return None
    innermost = min(spans, key=lambda span: len(span.lines))
    if unqualified(call.function) not in "".join(head_of(innermost).split()):
        return None
    return innermost


def getters_field(call: RecordedCall, recording: Recording) -> str:
    """Empty if it is no call of a getter."""
    span = span_of(call, recording)
    if span is None:
        return ""
    return field_returned_by(span)
