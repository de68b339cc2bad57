"""The reporter for scene.py: finds the student's call behind a failing test, and draws it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from teaching.faults.catalogue import LEAKS, Kind
from teaching.grader.scene import Clue
from teaching.memory.program import Place
from teaching.memory.run import Step
from teaching.memory.snapshot import UNNAMED, ChangeKind, Frame, Snapshot
from teaching.memory.source_lines import code_on, is_closing
from teaching.memory.value_text import UNKNOWN
from teaching.picture.text_drawing import drawing_of
from teaching.picture.view import is_table_of_nodes
from teaching.replay.job import Json
from teaching.replay.recording import Recording

WIDTH = 76


class Finding(NamedTuple):
    call: range | None = None  # its steps
    clue: Clue | None = None
    place: Place | None = None  # of the clue
    subject: str = ""


def details_of(recording: Recording) -> Json:
    steps = recording.run.steps
    details: Json = {"clues": [], "drawings": {}, "function_called": "", "test_line": 0,
                     "functions": sorted({step.place.function for step in steps})}
    if not steps:
        return details
    calls = calls_in(recording)
    fault = recording.verdict.fault
    if fault and fault.kind is not Kind.FAILED_TEST:
        title = "At the fault"
        moment = recording.verdict.step
        finding = behind_fault(fault.kind, calls, recording)
    else:
        title = "At the check"
        moment = recording.run.last
        finding = behind_check(calls, recording)
    if finding.call:
        function = steps[finding.call.start].place.function
        details["function_called"] = function
        details["drawings"][f"Before {function}"] = drawn(finding.call.start, recording)
    if finding.clue:
        details["clues"].append((finding.clue.name, finding.place, finding.subject))
    details["drawings"][title] = drawn(moment, recording)
    details["test_line"] = steps[moment].outermost_place.line
    return details


# ---- The test's calls ----

def students_frames(snapshot: Snapshot, recording: Recording) -> list[Frame]:
    """Without the test's own frame, its helpers and the one-liners."""
    return [each for each in snapshot.frames[:-1] if not recording.is_passed_over(each.place)]


def calls_in(recording: Recording) -> list[range]:
    """The steps of each call that the test has made into the student's code."""
    steps = recording.run.steps
    calls: list[range] = []
    for position, step in enumerate(steps):
        frames = students_frames(step.snapshot, recording)
        if not frames:
            continue
        if calls and calls[-1].stop == position and goes_on(calls[-1], frames, steps):
            calls[-1] = range(calls[-1].start, position + 1)
        else:
            calls.append(range(position, position + 1))
    return calls


def goes_on(call: range, frames: list[Frame], steps: list[Step]) -> bool:
    """True if the step after the call's last one, which has these frames, belongs to it too."""
    if steps[call.start].place.function != frames[-1].place.function:
        return False
    last = steps[call.stop - 1].place
    has_returned = is_closing(last) and last.function == steps[call.stop].place.function
    return len(frames) > 1 or not has_returned


# ---- Which of them is behind the failure ----

def behind_fault(kind: Kind, calls: list[range], recording: Recording) -> Finding:
    """The last that started. If it was over by then, it may have dropped a node."""
    moment = recording.verdict.step
    started = [call for call in calls if call.start <= moment]
    if not started:
        return Finding()
    call = started[-1]
    if kind not in LEAKS and call.stop <= moment:
        snapshot = recording.run.steps[moment].snapshot
        for key in snapshot.unreached:
            place = recording.run.unlinked.get(key)
            if place and key in snapshot.objects:
                return Finding(call, Clue.DROPPED, place, snapshot.name_of(key))
    return Finding(call)


def behind_check(calls: list[range], recording: Recording) -> Finding:
    """The surest evidence first."""
    if not calls:
        return Finding()
    return (changed_letter(calls, recording) or broken_list(calls, recording)
            or last_call(calls, recording.run.steps))


def changed_letter(calls: list[range], recording: Recording) -> Finding | None:
    steps = recording.run.steps
    for call in calls:
        for position in call:
            place = steps[position].place
            is_one_liner = recording.plug_in.passes_over(place, "")  # such as a node's own setter
            if position < recording.run.last and not is_one_liner:
                if has_changed_a_letter(steps[position + 1].snapshot):
                    return Finding(call, Clue.LETTER_CHANGED, place)
    return None


def has_changed_a_letter(snapshot: Snapshot) -> bool:
    """That is the other value of a node that has a flag."""
    for change in snapshot.changes:
        if change.kind is ChangeKind.VALUE and change.name != UNNAMED and change.old != UNKNOWN:
            if snapshot.objects[change.key].flag:
                return True
    return False


def broken_list(calls: list[range], recording: Recording) -> Finding | None:
    """The first call after which a rule was broken, if one still is."""
    steps = recording.run.steps
    is_sound = recording.plug_in.is_sound
    if is_sound(steps[-1].snapshot):
        return None
    for call in calls:
        if call.stop < len(steps) and not is_sound(steps[call.stop].snapshot):
            return Finding(call, Clue.LEFT_BROKEN, steps[call.start].place)
    return None


def last_call(calls: list[range], steps: list[Step]) -> Finding:
    """If the check itself has made it, its `return` gave the wrong value."""
    but_destructors = [call for call in calls if "::~" not in steps[call.start].place.function]
    call = (but_destructors or calls)[-1]
    first = steps[call.start]
    if first.outermost_place == steps[-1].outermost_place:
        for position in reversed(call):
            step = steps[position]
            if step.depth == first.depth and "return" in code_on(step.place):
                return Finding(call, Clue.RETURNED, step.place)
    return Finding(call, Clue.LAST_CALL, first.place)


# ---- Drawings ----

def without_scaffolding(snapshot: Snapshot, recording: Recording) -> Snapshot:
    """Without the test's helpers and its own tables of nodes."""
    test = snapshot.frames[-1]
    names = []
    for name in test.names:
        found = snapshot.objects.get(name.target)
        if found is None or not is_table_of_nodes(found):
            names.append(name)
    frames = [*students_frames(snapshot, recording), replace(test, names=names)]
    return replace(snapshot, changes=[], frames=frames)


def drawn(position: int, recording: Recording) -> list[str]:
    """Nothing, if the picture would be cut."""
    snapshot = without_scaffolding(recording.run.steps[position].snapshot, recording)
    picture = recording.picture_of(snapshot, position)
    if picture.cut:
        return []
    picture.notes = [note for note in picture.notes if not note.unfinished]
    return drawing_of(snapshot, picture, WIDTH)
