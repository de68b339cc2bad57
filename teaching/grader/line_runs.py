"""Each time that a statement ran in a call, and what came of it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from teaching.grader.call_facts import Effects, Fact, Home, variables_in
from teaching.grader.recorded_calls import RecordedCall, has_gap
from teaching.grader.statements import Control, Statement
from teaching.memory.snapshot import Snapshot

# With a value, and under no further condition.
ONE_LINE_RETURN = re.compile(r"(?s)(?!.*\bif\b.*\bif\b).*\)\s*(\{[^{}]*)?return\s+\S[^;]*;[\s}]*")
NAME_OR_FIELD = re.compile(r"\w+\.\w+\b(?!\s*\()|\w+")


@dataclass
class LineRun:
    statement: Statement
    call: RecordedCall
    start: int  # the step before it
    end: int  # the next on a line of the same call, or else the call's end
    may_be_unseen: bool  # True if its function may have run lines unrecorded.
    following: Statement | None = None  # the next to run in that call

    @property
    def before(self) -> Snapshot:
        return self.call.steps[self.start].snapshot

    @property
    def after(self) -> Snapshot:
        return self.call.steps[self.end].snapshot

    @property
    def is_complete(self) -> bool:
        """True if it ran to its end, and no more than it can have run unseen."""
        if self.following is None and not self.call.has_ended:
            return False
        return not (self.may_be_unseen and has_gap(self.call.steps, self.start, self.end))

    @property
    def held(self) -> bool | None:
        """Its condition. None where that cannot be told."""
        statement = self.statement
        if statement.control is Control.NONE or not self.is_complete:
            return None
        if self.following is None and not self.call.frame_at(self.call.own[-1]).is_closing:
            return None  # The condition itself may have thrown.
        if statement.has_own_lines:
            return bool(self.following and self.following.place.line in statement.governs)
        if statement.control is Control.IF and ONE_LINE_RETURN.fullmatch(statement.code):
            return self.following is None  # A function with a value cannot end in another way.
        return None

    def variables_before(self) -> list[Fact]:
        return variables_in(self.call.frame_at(self.start), self.before)

    def variables_after(self) -> list[Fact]:
        if self.end not in self.call.span:
            return []
        return variables_in(self.call.frame_at(self.end), self.after)

    def named_among(self, facts: list[Fact]) -> list[Fact]:
        """Those that the statement or its condition mentions. The call's parameters come last."""
        by_name = {fact.name: fact for fact in facts}
        words = NAME_OR_FIELD.findall(self.statement.condition or self.statement.code)
        named = [by_name[word] for word in dict.fromkeys(words) if word in by_name]
        parameters = [name.name for name in self.call.frame_at(self.call.span.start).names]
        return sorted(named, key=lambda fact: fact.name in parameters)

    def effects(self) -> Effects:
        return Effects(self.variables_before(), self.before, self.after)

    def locals_set(self) -> list[Fact]:
        """Those that it mentions, and that are new or have another value."""
        known = {fact.owner.key for fact in self.variables_before()}
        words = NAME_OR_FIELD.findall(self.statement.code)
        facts = [fact for fact in self.variables_after()
                 if fact.home is Home.LOCAL and fact.name in words]
        return [fact for fact in facts
                if fact.owner.key not in known or fact.differs_in(self.before)]


def runs_in(call: RecordedCall, statements: list[Statement], may_be_unseen: bool) -> list[LineRun]:
    """In order. A statement of several lines has several steps, and a closing brace is none.

    The step at which the program was stopped starts no line anew.
    """
    by_line = {}
    for each in statements:
        for line in each.lines:
            by_line[each.place.file, line] = each
    runs: list[LineRun] = []
    for position in call.own:
        place = call.frame_at(position).place
        statement = by_line.get((place.file, place.line))
        if runs:
            last = runs[-1]
            is_the_stop = position == len(call.steps) - 1
            if statement is last.statement and (len(last.statement.lines) > 1 or is_the_stop):
                continue
            last.end = min(last.end, position)
            last.following = statement
        if statement:
            runs.append(LineRun(statement, call, position, call.end, may_be_unseen))
    return runs
