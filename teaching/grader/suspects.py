"""Chooses the student's call that a failure goes back to, on the surest evidence that there is."""

from __future__ import annotations

from typing import NamedTuple

from teaching.common.cpp_names import unqualified
from teaching.faults.catalogue import LEAKS
from teaching.grader.call_account import Brief, Clue
from teaching.grader.call_facts import effects_of, live_nodes, variables_in
from teaching.grader.recorded_calls import RecordedCall, getters_field, has_gap, span_of
from teaching.grader.statements import code_in
from teaching.memory.snapshot import Object, Snapshot
from teaching.memory.source_lines import code_on, is_closing
from teaching.picture.plug_in import Breach
from teaching.replay.recording import Recording


class Suspect(NamedTuple):
    call: RecordedCall
    clue: Clue


def furthest_line(call: RecordedCall) -> int:
    frames = [call.frame_at(position) for position in call.own]
    return max((frame.place.line for frame in frames if not frame.is_closing), default=0)


def values_given_to(call: RecordedCall) -> list[str]:
    facts = variables_in(call.frame_at(call.span.start), call.before)
    return [fact.owner.values.get(fact.way, "") for fact in facts]


class Search:
    def __init__(self, test: RecordedCall, brief: Brief, recording: Recording) -> None:
        self.test = test
        self.brief = brief
        self.recording = recording
        self.plug_in = recording.plug_in
        nodes = list(live_nodes(test.after).values())
        self.difference = self.plug_in.first_difference(brief.expected, brief.found, nodes)
        self.calls = self.after_the_last_gap(self.students_calls_in(test))

    def after_the_last_gap(self, calls: list[RecordedCall]) -> list[RecordedCall]:
        """Where a long loop of the test's was passed over, any call in it may be the cause."""
        gaps = [position for position in self.test.own
                if has_gap(self.test.steps, position, position + 1)]
        return [call for call in calls if call.span.start > max(gaps, default=-1)]

    def students_calls_in(self, outer: RecordedCall) -> list[RecordedCall]:
        """The outermost. Supplied code and the tests' helpers are looked through."""
        calls = []
        for call in outer.inner:
            if self.is_students(call):
                calls.append(call)
            else:
                calls += self.students_calls_in(call)
        return calls

    def is_students(self, call: RecordedCall) -> bool:
        """A constructor that is left to the compiler is in a header, and none of theirs."""
        if call.function not in self.brief.students_functions:
            return False
        span = span_of(call, self.recording)
        return span is not None and "{" in code_in(span.file, span.lines)

    def breaches_in(self, snapshot: Snapshot) -> list[Breach]:
        return self.plug_in.breaches_in(snapshot)

    def focus_for(self, suspect: Suspect) -> Object | None:
        """The node at which the check went wrong, as far as that can be told."""
        call, clue = suspect
        if clue is not Clue.GAVE_THE_RESULT:
            return self.difference.node
        touched = effects_of(call).nodes()
        untouched = [node for node in live_nodes(call.after).values() if node.key not in touched]
        return self.plug_in.node_passed_by(values_given_to(call), untouched)

    # ---- After a fault ----

    def behind_fault(self) -> Suspect | None:
        """A leak shows only at the step after the line that lost it."""
        verdict = self.recording.verdict
        clue = Clue.FAULT
        moment = verdict.step
        if verdict.fault and verdict.fault.kind in LEAKS:
            clue = Clue.LOSS
            moment -= 1
        for call in self.calls:
            if moment in call.span:
                return Suspect(call, clue)
        earlier = [call for call in self.calls if call.span.start <= moment]
        return self.left_broken() or self.came_before(earlier)

    # ---- After a failed check ----

    def behind_check(self) -> Suspect | None:
        calls = [call for call in self.calls if not getters_field(call, self.recording)]
        calls = [call for call in calls if "::~" not in call.function] or calls
        own = [call for call in calls if call.function in self.brief.tasks_functions] or calls
        recent = self.since_last_reading(own)
        changing = [call for call in recent if effects_of(call)]
        return (self.left_broken() or self.gave_the_result(calls) or self.was_given(own)
                or self.changed_it(recent) or self.left_it_alone(recent)
                or self.came_before(changing or recent or self.calls))

    def left_broken(self) -> Suspect | None:
        """The call after which a rule was broken for good."""
        if not self.breaches_in(self.test.after):
            return None
        on_sound_ones = [call for call in self.calls if not self.breaches_in(call.before)]
        if on_sound_ones and self.breaches_in(on_sound_ones[-1].after):
            return Suspect(self.innermost_behind(on_sound_ones[-1]), Clue.LEFT_BROKEN)
        return None

    def innermost_behind(self, call: RecordedCall) -> RecordedCall:
        """A helper of the task's may leave a rule broken for its caller to put right."""
        breaches = self.breaches_in(call.after)
        for inner in self.students_calls_in(call):
            old = self.breaches_in(inner.before)
            new = [each for each in self.breaches_in(inner.after) if each not in old]
            if any(not each.can_be_passing for each in new):
                return self.innermost_behind(inner)
            is_a_helper = inner.function in self.brief.tasks_functions + self.brief.helpers
            if not is_a_helper and not old and any(each in breaches for each in new):
                return self.innermost_behind(inner)
        return call

    def is_on_checks_line(self, call: RecordedCall) -> bool:
        steps = self.test.steps
        return steps[call.span.start].outermost_place == steps[-1].outermost_place

    def gave_the_result(self, calls: list[RecordedCall]) -> Suspect | None:
        """A call that has only told of a wrong node is passed over, as a getter is."""
        if not calls or self.difference.is_stored or not self.is_the_checks(calls[-1]):
            return None
        alike = [call for call in calls
                 if call.function == calls[-1].function and self.is_the_checks(call)]
        if len(alike) == 1 or self.brief.equal_elements is None:
            return Suspect(calls[-1], Clue.GAVE_THE_RESULT)
        # The check has gathered several results, most likely one for each element.
        position = min(self.brief.equal_elements, len(alike) - 1)
        return Suspect(alike[position], Clue.CAME_BEFORE)

    def is_the_checks(self, call: RecordedCall) -> bool:
        """True if the test has got no further than the statement that made the call."""
        line = self.test.frame_at(call.span.start).place
        later = map(self.test.frame_at, range(call.end, self.test.span.stop))
        if not all(frame.place == line or is_closing(frame.place) for frame in later):
            return False
        stop = self.test.after.frames
        if self.recording.job.is_helper(stop[0].place):  # The check is in there.
            line = stop[0].place
            if line not in [frame.place for frame in call.before.frames]:
                return False
        statements = code_on(line).rstrip("; }").split(";")
        return len(statements) == 1 or unqualified(call.function) in statements[-1]

    def was_given(self, calls: list[RecordedCall]) -> Suspect | None:
        """The first call that had as an argument what the result lacks."""
        for call in calls:
            if self.plug_in.is_among(self.difference.missing, values_given_to(call)):
                return Suspect(call, Clue.WAS_GIVEN)
        return None

    def checks_getters(self) -> list[RecordedCall]:
        return [call for call in self.test.with_all_inner()
                if self.is_on_checks_line(call) and getters_field(call, self.recording)]

    def since_last_reading(self, calls: list[RecordedCall]) -> list[RecordedCall]:
        """Where an earlier check asked the same getter and passed, only later calls count."""
        getters = {call.function for call in self.checks_getters()}
        readings = [call.span.start for call in self.test.with_all_inner()
                    if call.function in getters and not self.is_on_checks_line(call)
                    and not any(call.span.start in each.span for each in calls)]
        return [call for call in calls if call.span.start > max(readings, default=0)] or calls

    def checked_fields(self) -> set[str]:
        return {getters_field(call, self.recording) for call in self.checks_getters()}

    def changed_it(self, calls: list[RecordedCall]) -> Suspect | None:
        """The last call that changed what the check has read."""
        fields = self.checked_fields()
        node = self.difference.node
        for call in reversed(calls):
            effects = effects_of(call)
            changes_field = any(fact.name in fields for fact in effects.changed)
            if changes_field or (node and node.key in effects.nodes()):
                return Suspect(call, Clue.CHANGED_IT)
        return None

    def left_it_alone(self, calls: list[RecordedCall]) -> Suspect | None:
        """Of the calls that could have changed the field, the last that got furthest down."""
        fields = self.checked_fields()
        able = [call for call in calls
                if any(fact.name in fields for fact in effects_of(call).unchanged)]
        alike = [call for call in reversed(able) if call.function == able[-1].function]
        if not alike:
            return None
        return Suspect(max(alike, key=furthest_line), Clue.LEFT_IT_ALONE)

    def came_before(self, calls: list[RecordedCall]) -> Suspect | None:
        if not calls:
            return None
        return Suspect(calls[-1], Clue.CAME_BEFORE)
