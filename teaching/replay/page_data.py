"""The reporter for the page: a recording as JSON. page/recording.js describes the format."""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from functools import cache
from pathlib import Path
from typing import NamedTuple

from teaching.common.text import shortened
from teaching.faults.leaks import lost_by
from teaching.memory.changes import changes_between
from teaching.memory.program import Place
from teaching.memory.run import Step
from teaching.memory.snapshot import NULL, Name, Snapshot
from teaching.memory.source_lines import short_path, source_lines
from teaching.picture.arrangement import basis_of_picture
from teaching.picture.call_names import call_numbers
from teaching.picture.change_sentences import ChangeSentence, ChangeSentences
from teaching.picture.picture import Box, Picture
from teaching.picture.variable_text import (old_values_of, shown_as, state_of_variable,
                                            text_of_variable)
from teaching.replay.excerpts import excerpt
from teaching.replay.job import Json
from teaching.replay.recording import Recording

MOST_FRAMES = 30
LONGEST_TEXT = 240

Texts = dict[str, str]  # of variables, by name


def details_of(recording: Recording) -> Json:
    shown = shown_steps(recording)
    writer = Writer(recording)
    steps = []
    before = None
    for position in shown:
        steps.append(writer.step(position, before))
        before = position
    if steps:  # What the program writes after its last line belongs to that.
        steps[-1]["output"] = writer.output_length(len(recording.output))
    verdict = writer.verdict(shown)
    return {"steps": steps, "verdict": verdict, "sources": writer.sources(shown),
            "output": recording.output.decode(errors="replace"),
            "frames": writer.frames.items(), "pictures": writer.pictures.items(),
            "boxes": writer.boxes.items(), "typed": writer.typed(shown),
            "phases": phases_of(recording, shown)}


def shown_steps(recording: Recording) -> list[int]:
    """Their positions in the run. What a test's helper does is one step, unless it goes wrong."""
    verdict = recording.verdict
    at_the_fault = (verdict.step - 1, verdict.step) if verdict.fault else ()
    shown = []
    for position, step in enumerate(recording.run.steps):
        is_in_helper = any(recording.job.is_helper(frame.place) for frame in step.snapshot.frames)
        if recording.job.function or not is_in_helper or position in at_the_fault:
            shown.append(position)
    return shown


def phases_of(recording: Recording, shown: list[int]) -> list[Json]:
    stacks = []
    for position in shown:
        frames = recording.run.steps[position].snapshot.frames
        stacks.append([frame.place.function for frame in frames])
    return [phase._asdict() for phase in recording.plug_in.phases_of(stacks, recording.job.typed)]


@cache
def in_camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def as_fields(record: object) -> Json:
    fields = {in_camel_case(name): value for name, value in vars(record).items()}
    if fields.get("target") == NULL:
        fields["target"] = None
    return fields


def as_change(sentence: ChangeSentence, step: Step) -> Json:
    change: Json = sentence._asdict()
    if sentence.answer == NULL:
        change["answer"] = None
    if step.gap:  # Nobody can predict lines that they were not shown.
        change["question"] = ""
    return change


class Pool:
    """Most steps repeat an earlier picture, box or frame, so each is stored once and numbered."""

    def __init__(self) -> None:
        self.positions: dict[str, int] = {}

    def add(self, item: Json | Box) -> int:
        return self.positions.setdefault(json.dumps(item, default=as_fields), len(self.positions))

    def items(self) -> list[Json]:
        return [json.loads(each) for each in self.positions]


class Drawing(NamedTuple):
    basis: object  # all that it depends on
    picture: Picture
    number: int  # in the pool


class View(NamedTuple):
    """What a step shows of its variables."""

    globals: Texts
    locals: list[Texts]  # of each call
    states: list[dict[str, object]]  # of the same variables, by key; equal while one is the same


class Writer:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.steps = recording.run.steps
        self.frames = Pool()
        self.pictures = Pool()
        self.boxes = Pool()
        self.last_boxes: dict[str, tuple[Box, int]] = {}  # with its number in the pool, by key
        self.file_names: dict[str, str] = {}  # on the page, by path
        self.output_lengths: dict[int, int] = {}  # by the number of bytes
        self.view: View | None = None  # These two are of the step that was written last.
        self.drawing: Drawing | None = None

    # ---- Steps. They have to be written in order. ----

    def step(self, position: int, before: int | None) -> Json:
        """`before` is the position of the last step that is shown."""
        step = self.steps[position]
        snapshot = step.snapshot
        if before is None:
            snapshot.changes = []
        elif before != position - 1:
            snapshot.changes = changes_between(self.steps[before].snapshot, snapshot)
        old_states = None if before is None else self.states_in_same_call(self.steps[before], step)
        view = self.view = self.view_of(snapshot)
        drawing = self.drawing = self.drawing_of(snapshot, position)
        changed_locals = []
        if old_states is not None:
            changed_locals = [name.name for name in snapshot.frames[0].names
                              if old_states.get(name.key) != view.states[0][name.key]]
        calls = zip(snapshot.frames, view.locals, call_numbers(snapshot.frames))
        stack = [self.frame(each.place, texts, number) for each, texts, number in calls]
        statics = None
        if view.globals:
            statics = self.frame(Place(step.place.file, 0, "globals"), view.globals)
        sentences = ChangeSentences(snapshot, drawing.picture, in_full=True).all()
        return {"stack": stack, "depth": step.depth, "globals": statics, "picture": drawing.number,
                "output": self.output_length(step.output), "gap": step.gap,
                "changes": [as_change(each, step) for each in sentences],
                "changedLocals": changed_locals,
                "localsWere": old_values_of(snapshot.frames[0].names, snapshot),
                "globalsWere": old_values_of(snapshot.globals, snapshot)}

    def states_in_same_call(self, before: Step, step: Step) -> dict[str, object] | None:
        """At the step before. None if the step's innermost call is new."""
        level = before.depth - step.depth
        if self.view is None or not 0 <= level < len(self.view.locals):
            return None
        is_other = before.snapshot.frames[level].place.function != step.place.function
        if is_other or step.snapshot.frames[0].is_new:
            return None
        return self.view.states[level]

    def drawing_of(self, snapshot: Snapshot, position: int) -> Drawing:
        """Many lines change nothing in it, so the last is kept for as long as it is right."""
        basis = (basis_of_picture(snapshot, self.recording.plug_in),
                 lost_by(position, self.recording.verdict.losses))
        if self.drawing and self.drawing.basis == basis:
            return self.drawing
        picture = self.recording.picture_of(snapshot, position)
        groups = []
        for group in picture.groups:
            groups.append({**as_fields(group), "boxes": list(map(self.number_of, group.boxes))})
        notes = [{"text": note.text, "unfinished": note.unfinished, "isLeak": note.is_leak}
                 for note in picture.notes]
        number = self.pictures.add({"groups": groups, "labels": picture.labels, "notes": notes,
                                    "cut": picture.cut})
        return Drawing(basis, picture, number)

    def number_of(self, box: Box) -> int:
        last, number = self.last_boxes.get(box.key, (None, 0))
        if last is not box and last != box:
            number = self.boxes.add(box)
            self.last_boxes[box.key] = (box, number)
        return number

    def view_of(self, snapshot: Snapshot) -> View:
        frames = snapshot.frames[:MOST_FRAMES]
        known: dict[tuple[str, str], str] = {}  # Several calls may show one object.
        texts = [self.texts_of(frame.names, snapshot, known) for frame in frames]
        states = [self.states_of(frame.names + frame.hidden, snapshot) for frame in frames]
        return View(self.texts_of(snapshot.globals, snapshot, known), texts, states)

    def states_of(self, names: list[Name], snapshot: Snapshot) -> dict[str, object]:
        return {name.key: state_of_variable(name, snapshot, self.recording.plug_in)
                for name in names}

    def texts_of(self, names: list[Name], snapshot: Snapshot, known: dict[tuple[str, str], str]
                 ) -> Texts:
        """`known` has the texts so far, by an object's key and a part of it."""
        texts = {}
        for name in names:
            owner, part = shown_as(name, snapshot)
            shown = (owner.key if owner else name.target, part)
            if shown not in known:
                text = text_of_variable(name, snapshot, self.recording.plug_in)
                known[shown] = shortened(text, LONGEST_TEXT)
            texts[name.name] = known[shown]
        return texts

    def frame(self, place: Place, texts: Texts, call: int = 0) -> int:
        return self.frames.add({"function": place.function, "file": self.name_of(place.file),
                                "line": place.line, "call": call, "locals": list(texts.items())})

    def output_length(self, size: int) -> int:
        """The page counts UTF-16 units where the file counted bytes."""
        size = min(size, len(self.recording.output))
        if size not in self.output_lengths:
            text = self.recording.output[:size].decode(errors="replace")
            self.output_lengths[size] = len(text.encode("utf-16-le")) // 2
        return self.output_lengths[size]

    def name_of(self, file: str) -> str:
        if file not in self.file_names:
            name = short_path(file)
            if name in self.file_names.values():
                name = f"{Path(file).parent.name}/{name}"
            self.file_names[file] = name
        return self.file_names[file]

    # ---- The rest ----

    def typed(self, shown: list[int]) -> list[Json]:
        return [{"text": data.decode(errors="replace"), "output": self.output_length(output),
                 "step": min(bisect_left(shown, step), len(shown) - 1)}
                for data, step, output in self.recording.run.typed]

    def verdict(self, shown: list[int]) -> Json:
        verdict = self.recording.verdict
        places = []
        if verdict.fault:
            for role, place in verdict.fault.sites:
                places.append({"role": role.value, "file": self.name_of(place.file),
                               "line": place.line})
        up_to_it = [position for position in shown if position <= verdict.step]
        return {"fault": verdict.fault is not None, "text": verdict.text, "places": places,
                "step": len(up_to_it) - 1}

    def sources(self, shown: list[int]) -> Json:
        """Of the files that the steps and the verdict have named."""
        visited = [self.steps[position].place for position in shown]
        if self.recording.verdict.fault:
            visited += self.recording.verdict.fault.places()
        sources: Json = {}
        for file, name in self.file_names.items():
            if self.is_held_whole(file):
                sources[name] = source_lines(file)
            else:
                sources[name] = excerpt(file, self.recording.functions, visited)
        return sources

    def is_held_whole(self, file: str) -> bool:
        """Only if the user has asked for the whole program, and the file is theirs."""
        job = self.recording.job
        if job.function or job.outermost:
            return False
        return str(Path(file).resolve()) not in self.recording.plug_in.sources
