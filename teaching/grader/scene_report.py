"""The reporter for scene.py: finds the student's call behind a failing test, and tells of it."""

from __future__ import annotations

from dataclasses import asdict

from teaching.faults.catalogue import LEAKS, Kind
from teaching.grader.call_account import Brief, CallAccount, Clue, Drawing
from teaching.grader.call_facts import Home, effects_of, live_arrays, variables_in
from teaching.grader.call_path import CallPath
from teaching.grader.call_remarks import remarks_on
from teaching.grader.recorded_calls import RecordedCall, has_gap, outermost_call
from teaching.grader.scene_drawings import Artist
from teaching.grader.suspects import Search, Suspect
from teaching.replay.job import Json
from teaching.replay.recording import Recording


def details_of(recording: Recording) -> Json:
    steps = recording.run.steps
    details: Json = {"is_a_fault": True, "account": None, "drawings": [], "test_line": 0,
                     "functions": sorted({step.place.function for step in steps})}
    if not steps:
        return details
    report = Report(recording)
    details["is_a_fault"] = report.is_a_fault
    details["drawings"] = report.drawings()
    details["test_line"] = report.test_line()
    if report.suspect:
        details["account"] = asdict(report.account_of(report.suspect))
    return details


class Report:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.brief = Brief(*recording.job.brief)
        self.test = outermost_call(recording.run.steps)
        self.search = Search(self.test, self.brief, recording)
        self.is_a_fault = self.has_found_a_fault()
        if self.is_a_fault:
            self.suspect = self.search.behind_fault()
        else:
            self.suspect = self.search.behind_check()
        self.focus = None
        if self.suspect:
            self.focus = self.search.focus_for(self.suspect)

    def has_found_a_fault(self) -> bool:
        """Nodes that a broken structure has lost are its symptom, and the leak is not the cause."""
        fault = self.recording.verdict.fault
        if fault is None or fault.kind is Kind.FAILED_TEST:
            return False
        if fault.kind in LEAKS and self.brief.has_failed_check:
            return not self.search.left_broken()
        return True

    def test_line(self) -> int:
        """That was running when it went wrong. An exception has left it by the last step."""
        moment = self.recording.verdict.step
        if self.suspect and self.suspect.clue is Clue.GAVE_THE_RESULT:
            moment = self.suspect.call.span.start
        return self.test.frame_at(moment).place.line

    # ---- The call ----

    def account_of(self, suspect: Suspect) -> CallAccount:
        call, clue = suspect
        path = CallPath(call, self.brief, self.recording, self.focus)
        introduction = clue.value.format(missing=self.search.difference.missing,
                                         structure=self.recording.plug_in.structure)
        if not call.is_seen_from_its_start:
            return CallAccount(introduction, path.place, [], 0, [], [])
        remarks = []
        if clue is not Clue.FAULT:
            remarks = remarks_on(path, self.search.checked_fields())
        if clue is Clue.LEFT_BROKEN and not self.brief.tells_of_a_breach:
            remarks.append(f"Afterwards: {self.search.breaches_in(call.after)[0].text}.")
        return CallAccount(introduction, path.place, path.arguments(), self.number_of(call),
                           path.rows, remarks)

    def number_of(self, call: RecordedCall) -> int:
        if has_gap(call.steps, 0, call.span.start):
            return 0
        namesakes = [each for each in self.test.with_all_inner()
                     if each.function == call.function and self.search.is_students(each)]
        return namesakes.index(call) + 1

    # ---- Drawings ----

    def drawings(self) -> list[Drawing]:
        artist = Artist(self.recording, self.nodes_concerned(), bool(self.search.difference.node))
        if self.suspect is None:
            return artist.up_to_fault(None, self.recording.verdict.step)
        call, clue = self.suspect
        if clue is Clue.FAULT or not call.has_ended:
            return artist.up_to_fault(call, self.recording.verdict.step)
        if self.is_a_fault and clue is Clue.CAME_BEFORE:  # A leak is drawn once it is certain.
            return artist.around_call(call, self.recording.verdict.step)
        helpers = [each for each in call.with_all_inner() if each.function in self.brief.helpers]
        uses_the_heap = self.focus or any(map(is_about_the_heap, [call, *helpers]))
        if self.is_a_fault or clue is Clue.LEFT_BROKEN or uses_the_heap:
            return artist.around_call(call, call.end)
        return []

    def nodes_concerned(self) -> set[str]:
        """The surest of them, if any are known."""
        fault = self.recording.verdict.fault
        if fault and fault.objects:
            return {each.key for each in fault.objects}
        if self.focus:
            return {self.focus.key}
        if self.suspect:
            return effects_of(self.suspect.call).nodes()
        return set()


def is_about_the_heap(call: RecordedCall) -> bool:
    """True if it makes, frees or relinks nodes, has a variable for one, or has an array there."""
    effects = effects_of(call)
    if effects.made or effects.freed or any(fact.is_a_pointer for fact in effects.changed):
        return True
    arrays = {array.key for array in live_arrays(call.before)}
    for position in call.own:
        for fact in variables_in(call.frame_at(position), call.steps[position].snapshot):
            is_a_cursor = fact.owner.is_node or (fact.is_a_pointer and not fact.is_nested)
            if fact.home is Home.LOCAL and is_a_cursor:
                return True
            if fact.target in arrays:
                return True
    return False
