"""Runs inside gdb: records a failing test, and prints the lines and drawings that explain it."""

from __future__ import annotations

import json
import os
from dataclasses import replace

import gdb

from teaching.picture.arrangement import picture_of
from teaching.picture.text_drawing import Drawing
from teaching.picture.pointers_in_scope import Scope
from teaching.memory.program import Place
from teaching.memory.snapshot import Snapshot
from teaching.memory.source_lines import code_on, is_closing
from teaching.wordguess.plug_in import faults_of, is_letter_node, list_in
from teaching.replay.gdb_recorder import Recorder
from teaching.replay.job import Job
from teaching.memory.run import Run, Step


def is_sound(snapshot: Snapshot) -> bool:
    lists = [list_in(each, "") for each in snapshot.objects.values()]
    return not any(fault for each in lists if each for fault in faults_of(snapshot, each))


def calls_in(job: Job, steps: list[Step]) -> list[range]:
    """The steps of each call that the test has made into the model."""
    calls: list[range] = []
    for at, step in enumerate(steps):
        inside = [each for each in step.snapshot.frames[:-1] if not job.is_passed_over(each.place)]
        has_returned = at > 0 and inside[1:] == [] and (
            is_closing(steps[at - 1].place) and steps[at - 1].place.function == step.place.function)
        if inside and calls and calls[-1].stop == at and not has_returned and (
                steps[calls[-1].start].place.function == inside[-1].place.function):
            calls[-1] = range(calls[-1].start, at + 1)
        elif inside:
            calls.append(range(at, at + 1))
    return calls


def places_for_check(run: Run, calls: list[range]) -> tuple[range | None, list[tuple[str, Place]]]:
    """The call that a failed check is about, and what is certain of it."""
    steps = run.steps
    for call in calls:
        for before, after in zip(steps[call.start:call.stop], steps[call.start + 1:]):
            if not before.place.function.startswith("Node::") and any(
                    change.name == "data" and is_letter_node(after.snapshot.objects[change.key])
                    and change.old != "?" for change in after.snapshot.changes):
                return call, [("a node's letter changed", before.place)]
    for call in calls if not is_sound(steps[-1].snapshot) else []:
        if call.stop < len(steps) and not is_sound(steps[call.stop].snapshot):
            return call, [("the list was left broken by the call that starts",
                           steps[call.start].place)]
    calls = [each for each in calls if "::~" not in steps[each.start].place.function] or calls
    if not calls:
        return None, []
    first, *own = [each for each in steps[calls[-1].start:calls[-1].stop]
                   if len(each.snapshot.frames) == len(steps[calls[-1].start].snapshot.frames)]
    is_on_checks_line = first.snapshot.frames[-1].place == steps[-1].snapshot.frames[-1].place
    returns = [each.place for each in [first, *own] if "return" in code_on(each.place)]
    return calls[-1], ([("returned", returns[-1])] if returns and is_on_checks_line
                       else [("the last call of yours starts", first.place)])


def without_scaffolding(job: Job, snapshot: Snapshot) -> Snapshot:
    """Without the test's helpers and its own tables of nodes."""
    *inner, test = snapshot.frames
    names = [name for name in test.names
             if not any(each.is_array for each in Scope(snapshot, [name]).holders.values())]
    own = [each for each in inner if not job.is_passed_over(each.place)]
    return replace(snapshot, changes=[], frames=[*own, replace(test, names=names)])


def dropped_node(run: Run, snapshot: Snapshot) -> list[tuple[str, Place]]:
    """The line that let go of the first of the nodes that nothing leads to, if one did."""
    return [(f"{snapshot.objects[key]} was dropped", place) for key in snapshot.unreached
            if key in snapshot.objects and (place := run.unlinked.get(key))][:1]


def print_scene(request: str) -> None:
    job = Job(**json.loads(request))
    job.pipe = os.open(os.devnull, os.O_WRONLY)
    gdb.execute("handle SIGPROF stop print")
    gdb.execute("handle SIGXFSZ nostop noprint pass")
    recorder = Recorder(job)
    ending = recorder.record()
    steps, fault = recorder.run.steps, ending.fault
    calls = calls_in(job, steps)
    if fault and fault.kind != "status":
        call = next((each for each in reversed(calls) if each.start <= ending.step), None)
        places, last = fault.places, ending.step
        if fault.kind != "leak" and call and call.stop <= last:  # The list was broken by then.
            places = dropped_node(recorder.run, steps[last].snapshot) + places
    else:
        fault, last = None, len(steps) - 1
        call, places = places_for_check(recorder.run, calls)

    def drawn(step: Step) -> list[str]:
        snapshot = without_scaffolding(job, step.snapshot)
        picture = picture_of(snapshot, recorder.session.shapes, 0)
        picture.faults = [each for each in picture.faults if not each.unfinished]
        return [] if picture.cut else Drawing(snapshot, picture, 76).lines()

    drawings = {"At the fault" if fault else "At the check": drawn(steps[last])} if steps else {}
    if call:
        drawings = {f"Before {steps[call.start].place.function}": drawn(steps[call.start]),
                    **drawings}
    print("\nscene", json.dumps({
        "kind": fault and fault.kind, "text": ending.text, "drawings": drawings,
        "places": [(role, *place) for role, place in places],
        "functions": list({each.place.function for each in steps}),
        "test_line": steps[last].snapshot.frames[-1].place.line if steps else 0}))
