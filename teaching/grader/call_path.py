"""The path that a call took through the student's functions, and what it changed and left alone."""

from __future__ import annotations

import re
from typing import Collection

from teaching.common.text import listed, printable
from teaching.grader.call_account import Brief, PathRow, Weight
from teaching.grader.call_facts import (Effects, Fact, Home, field_name, in_a_list, nodes_in_words,
                                        variables_in)
from teaching.grader.line_notes import note_on
from teaching.grader.line_runs import LineRun, runs_in
from teaching.grader.recorded_calls import RecordedCall, functions_seen_in_part
from teaching.grader.statements import (Control, Statement, field_returned_by, head_of,
                                        parameters_of, statements_in)
from teaching.memory.program import Place
from teaching.memory.snapshot import NULL, UNNAMED, Object
from teaching.memory.source_lines import is_closing
from teaching.replay.excerpts import Span
from teaching.replay.recording import Recording

MOST_NAMED = 4  # nodes, or fields with their values
IS_CONST = re.compile(r"\)\s*const\b")


def span_of(call: RecordedCall, recording: Recording) -> Span | None:
    """Of its function, or for a lambda, of the one that it is in. None if it has no steps."""
    place = call.place
    spans = [span for span in recording.functions
             if span.file == place.file and place.line in span.lines]
    if not spans:
        return None
    return max(spans, key=lambda span: len(span.lines))


def getters_field(call: RecordedCall, recording: Recording) -> str:
    """Empty if it is no call of a getter."""
    span = span_of(call, recording)
    if span is None:
        return ""
    return field_returned_by(span)


def effects_of(call: RecordedCall) -> Effects:
    """A constructor's fields have no values at its first step, so all its own steps are asked."""
    for position in call.own:
        before = call.steps[position].snapshot
        fields = variables_in(call.frame_at(position), before)
        if any(fact.home is Home.FIELD for fact in fields):
            return Effects(fields, call.before, call.after)
    return Effects([], call.before, call.after)


class CallPath:
    def __init__(self, call: RecordedCall, brief: Brief, recording: Recording, focus: Object | None
                 ) -> None:
        """The focus is the node at which the check went wrong."""
        self.call = call
        self.brief = brief
        self.recording = recording
        self.focus = focus
        self.seen_in_part = functions_seen_in_part(call)
        self.calls: dict[Span, list[RecordedCall]] = {}  # by function, in the order first called
        for each in call.with_all_inner():
            span = span_of(each, recording)
            if span and (span in self.calls or self.goes_into(each)):
                self.calls.setdefault(span, []).append(each)
        self.runs: list[LineRun] = []
        self.rows: list[PathRow] = []
        for span in self.calls:
            self.add_function(span)

    def goes_into(self, call: RecordedCall) -> bool:
        """The task's functions and their helpers, and any in which the program was stopped."""
        if call is self.call:
            return True
        if getters_field(call, self.recording):
            return False
        if call.function in self.brief.tasks_functions + self.brief.helpers:
            return True
        return call.function in self.brief.students_functions and not call.has_ended

    def is_elsewhere(self, call: RecordedCall) -> bool:
        """True in another of the task's functions, or in a helper of that."""
        for outer in self.call.with_all_inner():
            is_another = outer.function != self.call.function and outer.has_ended
            if is_another and outer.function in self.brief.tasks_functions:
                if call.span.start in outer.span and call.depth >= outer.depth:
                    return True
        return False

    def add_function(self, span: Span) -> None:
        calls = self.calls[span]
        in_part = calls[0].function in self.seen_in_part
        is_elsewhere = all(map(self.is_elsewhere, calls))
        statements = statements_in(span, calls[0].function)
        runs = []
        for call in calls:
            runs += runs_in(call, statements, in_part)
        runs.sort(key=lambda run: run.start)
        self.runs += runs
        for statement in statements:
            own_runs = [run for run in runs if run.statement is statement]
            if own_runs or (not in_part and self.has_not_run(statement)):
                note, weight = note_on(own_runs, self.focus.key if self.focus else "")
                if is_elsewhere:
                    weight = min(weight, Weight.ELSEWHERE)
                self.rows.append(PathRow(statement.place, len(own_runs), in_part,
                                         printable(statement.text), note, weight))

    def has_not_run(self, unseen: Statement) -> bool:
        """That cannot be said of a line with no code of its own, such as a bare declaration."""
        file = unseen.place.file
        has_code = any((file, line) in self.recording.lines for line in unseen.lines)
        return has_code and self.call.has_ended

    @property
    def span(self) -> Span:
        return next(iter(self.calls))

    @property
    def place(self) -> Place:
        return Place(self.span.file, self.span.lines.start, self.call.function)

    def arguments(self) -> list[str]:
        """One that has no short value has only its name."""
        facts = variables_in(self.call.frame_at(self.call.span.start), self.call.before)
        texts = {fact.name: fact.in_words(self.call.before) for fact in facts}
        return [texts.get(name) or name for name in parameters_of(self.span)]

    # ---- Remarks ----

    def on_exception(self) -> list[str]:
        """A call that returns has its last step at its closing brace, if that is on its own."""
        brace = Place(self.span.file, self.span.lines[-1])
        own_runs = [run for run in self.runs if run.call is self.call]
        has_returned = self.call.place.line == brace.line or not is_closing(brace)
        if has_returned or not own_runs or not own_runs[-1].is_complete:
            return []
        last = own_runs[-1].statement
        if "return" in last.code:
            return []
        return [f"An exception ended it at line {last.place.line}."]

    def on_early_end(self) -> list[str]:
        """Of a loop that was the last to end, if it did so with its pointer still at a node."""
        endings = [run for run in self.runs
                   if run.statement.control is Control.LOOP and run.held is False]
        if not endings or endings[-1].call is not self.call or endings[-1].may_be_unseen:
            return []
        ending = endings[-1]
        for fact in ending.named_among(ending.variables_after()):
            node = ending.after.objects.get(fact.target)
            if node and is_last_node(node) and self.was_passed_by(fact, ending):
                return [f"The loop ended with {fact.name} at the last node, {node}, and made no "
                        "pass for it."]
        return []

    def was_passed_by(self, pointer: Fact, ending: LineRun) -> bool:
        """True if the loop moved the pointer to where it is, and nothing used it there."""
        passes = [run for run in self.runs if run.statement is ending.statement and run.held]
        if not passes or not all(pointer.differs_in(run.after) for run in passes):
            return False
        later = [run for run in self.runs if run.start > ending.start]
        return not any(run.named_among([pointer]) for run in later)

    def on_effects(self, checked: Collection[str]) -> list[str]:
        """Nothing for a function that may change nothing. The check has read those fields."""
        if not self.call.has_ended or IS_CONST.search(head_of(self.span)):
            return []
        effects = effects_of(self.call)
        fields = [fact for fact in effects.unchanged if not fact.is_nested]
        fields = [fact for fact in fields if fact.name in checked] or fields
        left_alone = self.on_focus(effects)
        if len(fields) > MOST_NAMED:
            left_alone.append(", ".join(fact.name for fact in fields))
        else:
            left_alone += in_a_list(fields, self.call.after)
        if not left_alone:
            return [on_changes(effects)]
        return [on_changes(effects), f"It left alone: {'; '.join(left_alone)}."]

    def on_focus(self, effects: Effects) -> list[str]:
        node = self.focus and self.call.after.objects.get(self.focus.key)
        if not node or not node.flag or node.key in effects.nodes():
            return []
        return [f"{node}, still {node.values[UNNAMED]}"]


def is_last_node(node: Object) -> bool:
    return node.is_node and [link.target for link in node.links] == [NULL]


def on_changes(effects: Effects) -> str:
    deeds = []
    if effects.made:
        deeds.append(f"made {nodes_in_words(effects.made)}")
    if effects.freed:
        deeds.append(f"freed {nodes_in_words(effects.freed)}")
    names = [fact.name for fact in effects.changed if fact.home is Home.FIELD]
    names += changes_of_nodes([fact for fact in effects.changed if fact.home is Home.NODE])
    if names:
        deeds.append(f"changed {listed(names)}")
    if not deeds:
        return "It changed nothing outside its own variables."
    return " ".join(f"It {deed}." for deed in deeds)


def changes_of_nodes(facts: list[Fact]) -> list[str]:
    """By field, as in `the next of nodes 1, 2`."""
    by_field: dict[str, list[Object]] = {}
    for fact in facts:
        by_field.setdefault(field_name(fact.way), []).append(fact.owner)
    texts = []
    for field, nodes in by_field.items():
        if len(nodes) == 1:
            texts.append(f"the {field} of {nodes[0]}")
        elif len(nodes) <= MOST_NAMED:
            texts.append(f"the {field} of nodes {', '.join(node.caption for node in nodes)}")
        else:
            texts.append(f"the {field} of {len(nodes)} nodes")
    return texts
