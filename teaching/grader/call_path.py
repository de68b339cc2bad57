"""The path that a call took through the student's functions: a row for each statement."""

from __future__ import annotations

from teaching.common.text import printable
from teaching.grader.call_account import Brief, PathRow, Weight
from teaching.grader.call_facts import variables_in
from teaching.grader.line_notes import note_on
from teaching.grader.line_runs import LineRun, runs_in
from teaching.grader.recorded_calls import (RecordedCall, functions_seen_in_part, getters_field,
                                            span_of)
from teaching.grader.statements import Statement, parameters_of, statements_in
from teaching.memory.program import Place
from teaching.memory.snapshot import Object
from teaching.replay.excerpts import Span
from teaching.replay.recording import Recording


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
        runs.sort(key=lambda run: run.end)  # In a recursion, the first to start is the last to end.
        self.runs += runs
        for statement in statements:
            own_runs = [run for run in runs if run.statement is statement]
            if own_runs or (not in_part and not is_elsewhere and self.has_not_run(statement)):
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
