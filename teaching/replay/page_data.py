"""The data behind the page, as JSON. page/recording.js describes the format."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, NamedTuple

from teaching.picture.arrangement import picture_of
from teaching.memory.changes import changes_between
from teaching.picture.picture import Picture
from teaching.memory.program import Place
from teaching.memory.shapes import Shapes
from teaching.memory.snapshot import NULL, Fault, Name, Snapshot, shortened
from teaching.memory.source_lines import short_path, source_lines
from teaching.picture.change_sentences import Telling
from teaching.wordguess.plug_in import phase_started
from teaching.faults.catalogue import text_of_variable
from teaching.replay.excerpts import Span, excerpt
from teaching.replay.job import Job
from teaching.memory.run import Step

Json = dict[str, Any]

MOST_FRAMES = 30
MOST_OUTPUT = 100_000
LONGEST_TEXT = 240


class Ending(NamedTuple):
    text: str
    step: int  # at which the fault first shows, or else the last
    fault: Fault | None = None


class View(NamedTuple):
    basis: object  # all that it depends on
    picture: Picture
    position: int  # of the picture
    globals: dict[str, str]
    locals: list[dict[str, str]]  # of each call


class Pool:
    """Most steps repeat an earlier picture or frame, so each is stored once and then numbered."""

    def __init__(self) -> None:
        self.positions: dict[str, int] = {}

    def add(self, item: Json | Picture) -> int:
        return self.positions.setdefault(json.dumps(item, default=as_fields), len(self.positions))

    def items(self) -> list[Json]:
        return [json.loads(each) for each in self.positions]


def as_fields(part: object) -> Json:
    fields = vars(part)
    return {**fields, "target": None} if fields.get("target") == NULL else fields


def phases_of(steps: list[Step], guesses: list[str]) -> list[Json]:
    phases: list[Json] = []
    unmade = iter(guesses)
    before: list[str] = []
    for at, step in enumerate(steps):
        now = [frame.place.function for frame in step.snapshot.frames]
        name, before = phase_started(before, now), now
        if name == "Guess":
            phases.append({"name": f"Guess {next(unmade, '')}".strip(), "step": at})
        elif name and not (phases and name == phases[-1]["name"]):
            phases.append({"name": name, "step": at})
    return phases


class Writer:
    def __init__(self, shapes: Shapes, output: bytes) -> None:
        self.shapes, self.output = shapes, output
        self.frames, self.pictures = Pool(), Pool()
        self.files: dict[str, str] = {}  # the name that the page gives each
        self.units = {0: 0}  # The page counts UTF-16 units where the file counted bytes.
        self.view: View | None = None

    def name_of(self, file: str) -> str:
        if file not in self.files:
            is_taken = short_path(file) in self.files.values()
            self.files[file] = f"{Path(file).parent.name}/" * is_taken + short_path(file)
        return self.files[file]

    def frame(self, place: Place, texts: dict[str, str]) -> int:
        return self.frames.add({"function": place.function, "file": self.name_of(place.file),
                                "line": place.line, "locals": list(texts.items())})

    def view_of(self, snapshot: Snapshot) -> View:
        """Many lines change nothing, so the last view is kept for as long as it is right."""
        def texts_of(names: list[Name]) -> dict[str, str]:
            return {name.name: shortened(text_of_variable(snapshot, name), LONGEST_TEXT)
                    for name in names}

        basis = snapshot.state(), snapshot.faults, [
            (frame.place.function, frame.names, frame.is_closing) for frame in snapshot.frames]
        if self.view is None or self.view.basis != basis:
            picture = picture_of(snapshot, self.shapes, 0)
            self.view = View(basis, picture, self.pictures.add(picture), texts_of(snapshot.globals),
                             [texts_of(frame.names) for frame in snapshot.frames[:MOST_FRAMES]])
        return self.view

    def step(self, step: Step, before: Snapshot | None) -> Json:
        snapshot, old_texts = step.snapshot, self.view.locals if self.view else []
        _, picture, position, statics, texts = self.view_of(snapshot)
        level = len(before.frames) - len(snapshot.frames) if before else -1
        is_same_call = before and 0 <= level < len(old_texts) and (
            before.frames[level].place.function == step.place.function)
        old = old_texts[level] if is_same_call else texts[0]
        size = min(step.output, len(self.output))
        if size not in self.units:
            self.units[size] = len(self.output[:size].decode(errors="replace").encode("utf-16-le")
                                   ) // 2
        return {
            "stack": [self.frame(frame.place, each) for frame, each in zip(snapshot.frames, texts)],
            "depth": len(snapshot.frames), "picture": position,
            "globals": self.frame(Place(step.place.file, 0, "globals"), statics) if statics
            else None,
            "output": self.units[size], "gap": step.gap,
            "changes": [{**each._asdict(), "answer": None if each.answer == NULL else each.answer,
                         "question": "" if step.gap else each.question}
                        for each in Telling(snapshot, picture, in_full=True).all()],
            "changedLocals": [name for name, text in texts[0].items() if old.get(name) != text]}


def as_json(steps: list[Step], ending: Ending, shapes: Shapes, job: Job, functions: set[Span]
            ) -> Json:
    with open(job.output, "rb") as file:
        writer = Writer(shapes, file.read(MOST_OUTPUT))
    # What a test's helper does is one step, unless it goes wrong there.
    shown = [at for at, step in enumerate(steps)
             if job.function or ending.fault and 0 <= ending.step - at <= 1
             or not any(job.is_helper(frame.place) for frame in step.snapshot.frames)]
    for before, at in zip([-1, *shown], shown):
        if before != at - 1:
            steps[at].snapshot.changes = changes_between(
                steps[before].snapshot, steps[at].snapshot) if before >= 0 else []
    steps = [steps[at] for at in shown]
    if steps:
        steps[-1].output = MOST_OUTPUT
    written = [writer.step(step, steps[at - 1].snapshot if at else None)
               for at, step in enumerate(steps)]
    blamed = ending.fault.places if ending.fault else []
    places = [{"role": role, "file": writer.name_of(place.file), "line": place.line}
              for role, place in blamed]
    visited = [step.place for step in steps] + [place for _, place in blamed]
    sources = {name: source_lines(file) if job.is_shown_whole(file)
               else excerpt(file, functions, visited) for file, name in writer.files.items()}
    return {"sources": sources,
            "output": writer.output.decode(errors="replace"), "frames": writer.frames.items(),
            "pictures": writer.pictures.items(), "steps": written,
            "phases": phases_of(steps, job.guesses),
            "verdict": {"fault": bool(ending.fault), "text": ending.text, "places": places,
                        "step": sum(at <= ending.step for at in shown) - 1}}
