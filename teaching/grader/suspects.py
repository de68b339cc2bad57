"""Chooses the student's call that a failure goes back to, on the surest evidence that there is."""

from __future__ import annotations

import re
import unicodedata
from itertools import zip_longest
from typing import NamedTuple

from teaching.faults.catalogue import LEAKS
from teaching.grader.call_account import Brief, Clue
from teaching.grader.call_facts import live_nodes, variables_in
from teaching.grader.call_path import effects_of, getters_field, span_of
from teaching.grader.recorded_calls import RecordedCall
from teaching.grader.statements import code_in
from teaching.memory.snapshot import Object, Snapshot
from teaching.memory.value_text import UNKNOWN
from teaching.picture.plug_in import Breach
from teaching.replay.recording import Recording

BLANK = "_"
LETTER = re.compile(r"'(\w)'")


class Suspect(NamedTuple):
    call: RecordedCall
    clue: Clue


class Difference(NamedTuple):
    """The first place at which a text is not what the check expects."""

    missing: str = ""  # the letter that should stand there
    node: Object | None = None  # whose letter stands in one text, where the other has a blank

    @property
    def is_in_its_flag(self) -> bool:
        """True if the node is hidden while its letter is missing, or the other way round."""
        if self.node is None or self.node.flag is None:
            return False
        return self.node.flag.is_set != bool(self.missing)


def first_difference(brief: Brief, snapshot: Snapshot) -> Difference:
    pairs = zip_longest(brief.expected, brief.found, fillvalue="")
    for position, (expected, found) in enumerate(pairs):
        if expected == found:
            continue
        if expected and found == BLANK:
            return Difference(expected, node_for(brief.expected, position, False, snapshot))
        if found and expected == BLANK:
            return Difference(node=node_for(brief.found, position, True, snapshot))
        return Difference(expected)
    return Difference()


def node_for(text: str, position: int, seems_set: bool, snapshot: Snapshot) -> Object | None:
    """For the text's second l, the second node with an l. Or a later one, as in a copy of the list,
    if its flag is as the check has seen it."""
    letter = text[position]
    holders = [node for node in live_nodes(snapshot).values() if first_value_of(node) == letter]
    holders = holders[text[:position].count(letter):]
    for node in holders:
        if node.flag and node.flag.is_set == seems_set:
            return node
    return next(iter(holders), None)


def first_value_of(node: Object) -> str:
    return next(iter(node.values.values()), UNKNOWN).strip("'")


def plain_letter(letter: str) -> str:
    """Without its case and its accents."""
    return unicodedata.normalize("NFD", letter.casefold())[:1]


def letters_given_to(call: RecordedCall) -> list[str]:
    """As its arguments, made plain."""
    letters = []
    for fact in variables_in(call.frame_at(call.span.start), call.before):
        if letter := LETTER.fullmatch(fact.owner.values.get(fact.way, "")):
            letters.append(plain_letter(letter[1]))
    return letters


def node_passed_by(call: RecordedCall) -> Object | None:
    """The first that has a letter which the call was given, and that it left with its flag down."""
    letters = letters_given_to(call)
    touched = effects_of(call).nodes()
    for node in live_nodes(call.after).values():
        is_down = node.flag and not node.flag.is_set
        if is_down and node.key not in touched and plain_letter(first_value_of(node)) in letters:
            return node
    return None


def furthest_line(call: RecordedCall) -> int:
    frames = [call.frame_at(position) for position in call.own]
    return max((frame.place.line for frame in frames if not frame.is_closing), default=0)


class Search:
    def __init__(self, test: RecordedCall, brief: Brief, recording: Recording) -> None:
        self.test = test
        self.brief = brief
        self.recording = recording
        self.difference = first_difference(brief, test.after)
        self.calls = self.students_calls_in(test)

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
        return self.recording.plug_in.breaches_in(snapshot)

    def focus_for(self, suspect: Suspect) -> Object | None:
        """The node at which the check went wrong, as far as that can be told."""
        if suspect.clue is Clue.GAVE_THE_RESULT:
            return node_passed_by(suspect.call)
        return self.difference.node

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
        return self.left_broken() or self.last_call([call for call in self.calls
                                                     if call.span.start <= moment])

    # ---- After a failed check ----

    def behind_check(self) -> Suspect | None:
        calls = [call for call in self.calls if not getters_field(call, self.recording)]
        calls = [call for call in calls if "::~" not in call.function] or calls
        own = [call for call in calls if call.function in self.brief.tasks_functions] or calls
        recent = self.since_last_reading(own)
        return (self.left_broken() or self.gave_the_result(calls) or self.was_given(own)
                or self.changed_it(recent) or self.left_it_alone(recent)
                or self.last_call([call for call in recent if effects_of(call)] or recent
                                  or self.calls))

    def left_broken(self) -> Suspect | None:
        """The call after which a rule was broken for good."""
        breaches = self.breaches_in(self.test.after)
        for call in reversed(self.calls):
            if breaches and not self.breaches_in(call.before):
                if self.breaches_in(call.after):
                    return Suspect(self.innermost_behind(call), Clue.LEFT_BROKEN)
                break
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
        """The check has made the call itself, in this pass of any loop around it.

        A call that has only reported a wrong flag is passed over, as a getter is.
        """
        if calls and self.is_on_checks_line(calls[-1]) and not self.difference.is_in_its_flag:
            later = self.test.steps[calls[-1].end:]
            if all(step.outermost_place == later[-1].outermost_place for step in later):
                return Suspect(calls[-1], Clue.GAVE_THE_RESULT)
        return None

    def was_given(self, calls: list[RecordedCall]) -> Suspect | None:
        """The first call with the missing letter as an argument."""
        for call in calls:
            if plain_letter(self.difference.missing) in letters_given_to(call):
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

    def last_call(self, calls: list[RecordedCall]) -> Suspect | None:
        if not calls:
            return None
        return Suspect(calls[-1], Clue.CAME_BEFORE)
