"""A snapshot's changes, as far as its picture shows them, in words."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from teaching.picture.picture import Arrow, Box, Label, Picture
from teaching.memory.snapshot import NOWHERE, Change, Snapshot
from teaching.wordguess.plug_in import FLAG, is_letter_node

STATES = {"made": "is new", "freed": "was freed", "ended": "has ended",
          "revived": "is not yet freed"}


class Told(NamedTuple):
    key: str  # of the box, the arrow or the label
    text: str
    question: str = ""  # how to ask about it beforehand
    answer: str = ""


class Telling:
    """The terminal calls a box `node 2`. With `in_full`, it is `node 2 (a)`."""

    def __init__(self, snapshot: Snapshot, picture: Picture, in_full: bool) -> None:
        self.snapshot, self.picture, self.in_full = snapshot, picture, in_full
        self.boxes = picture.boxes()
        self.changes: dict[str, list[Change]] = {}
        for change in snapshot.changes:
            if in_full or change.kind != "declared":
                self.changes.setdefault(change.key, []).append(change)

    def name(self, key: str) -> str:
        if key not in self.boxes:
            return NOWHERE.get(key, "...")
        found = self.snapshot.objects.get(key)
        return found.title if found and not self.in_full else self.boxes[key].name

    def target(self, pointer: Arrow | Label) -> str:
        return f"the {pointer.field} of " * bool(pointer.field) + self.name(pointer.target)

    def of_box(self, box: Box) -> Iterator[Told]:
        name = self.name(box.key)
        for change in self.changes.get(box.key, []):
            found = self.snapshot.objects[box.key]
            if change.kind != "value":
                question = "Which box will be freed?" if change.kind == "freed" else ""
                yield Told(box.key, f"{name} {STATES[change.kind]}", question, box.key)
            elif change.name == FLAG:
                question = "Which node's display flag will change?" * is_letter_node(found)
                yield Told(box.key, f"{name} is now {found.values[FLAG]}", question, box.key)
            else:
                yield Told(box.key, f"the {change.name} of {found.title} is now "
                                    f"{found.values[change.name]}, not {change.old}")
        for arrow in box.arrows:
            if arrow.key in self.changes:
                is_plain = box.isSlot or arrow.role == "next" and not self.in_full
                subject = name if is_plain else f"the {arrow.name} of {name}"
                yield Told(arrow.key, f"{subject} now points to {self.target(arrow)}",
                           f"Where will {subject} point?", arrow.target)

    def all(self) -> list[Told]:
        told = [each for box in self.boxes.values() for each in self.of_box(box)]
        for label in self.picture.labels:
            if label.key in self.changes:
                verb = "now points" if self.in_full else "moved"
                subject = "the iterator" if label.name == "this" and self.in_full else label.name
                told.append(Told(label.key, f"{subject} {verb} to {self.target(label)}",
                                 f"Where will {subject} point?", label.target))
        return told
