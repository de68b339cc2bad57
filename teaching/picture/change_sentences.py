"""A snapshot's changes, as far as its picture shows them, in words."""

from __future__ import annotations

from typing import NamedTuple

from teaching.memory.snapshot import BEYOND, NOWHERE, UNNAMED, Change, ChangeKind, Snapshot
from teaching.picture.picture import Arrow, Box, Direction, Label, Picture

WHAT_HAPPENED = {ChangeKind.MADE: "is new", ChangeKind.FREED: "was freed",
                 ChangeKind.ENDED: "has ended", ChangeKind.REVIVED: "is not yet freed"}


class ChangeSentence(NamedTuple):
    key: str  # of the box, the arrow or the label
    text: str
    question: str = ""  # how to ask about it beforehand
    answer: str = ""


class ChangeSentences:
    """The terminal is brief, and calls a box `node 2`. With `in_full`, it is `node 2 (a)`."""

    def __init__(self, snapshot: Snapshot, picture: Picture, in_full: bool) -> None:
        self.snapshot = snapshot
        self.picture = picture
        self.in_full = in_full
        self.boxes = picture.boxes()
        self.changes: dict[str, list[Change]] = {}  # by key
        for change in snapshot.changes:
            if in_full or change.kind is not ChangeKind.DECLARED:
                self.changes.setdefault(change.key, []).append(change)

    def all(self) -> list[ChangeSentence]:
        sentences = []
        for box in self.boxes.values():
            sentences += [self.of_box(box, change) for change in self.changes.get(box.key, [])]
            for arrow in box.arrows:
                if arrow.key in self.changes:
                    sentences.append(self.of_arrow(box, arrow))
        for label in self.picture.labels:
            if label.key in self.changes:
                sentences.append(self.of_label(label))
        return sentences

    def name(self, key: str) -> str:
        if key not in self.boxes:
            return NOWHERE.get(key, NOWHERE[BEYOND])
        if key in self.snapshot.objects and not self.in_full:
            return self.snapshot.objects[key].title
        return self.boxes[key].name

    def target(self, pointer: Arrow | Label) -> str:
        if pointer.field:
            return f"the {pointer.field} of {self.name(pointer.target)}"
        return self.name(pointer.target)

    def of_box(self, box: Box, change: Change) -> ChangeSentence:
        name = self.name(box.key)
        found = self.snapshot.objects[box.key]
        if change.kind is not ChangeKind.VALUE:
            question = "Which box will be freed?" if change.kind is ChangeKind.FREED else ""
            text = f"{name} {WHAT_HAPPENED[change.kind]}"
            return ChangeSentence(box.key, text, question, box.key)
        value = found.values[change.name]
        if change.name == UNNAMED and found.flag:
            return ChangeSentence(box.key, f"{name} is now {value}", found.flag.question, box.key)
        if change.name == UNNAMED:
            return ChangeSentence(box.key, f"{found.title} is now {value}", "", box.key)
        text = f"the {change.name} of {found.title} is now {value}, not {change.old}"
        return ChangeSentence(box.key, text)

    def of_arrow(self, box: Box, arrow: Arrow) -> ChangeSentence:
        subject = self.name(box.key)
        goes_without_saying = arrow.role is Direction.NEXT and not self.in_full
        if not (box.is_slot or goes_without_saying):
            subject = f"the {arrow.name} of {subject}"
        return self.of_pointer(arrow, subject, "now points")

    def of_label(self, label: Label) -> ChangeSentence:
        return self.of_pointer(label, label.name, "now points" if self.in_full else "moved")

    def of_pointer(self, pointer: Arrow | Label, subject: str, verb: str) -> ChangeSentence:
        return ChangeSentence(pointer.key, f"{subject} {verb} to {self.target(pointer)}",
                              f"Where will {subject} point?", pointer.target)
