"""A snapshot's changes, as far as its picture shows them, in words."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from teaching.memory.snapshot import (BEYOND, NOWHERE, UNNAMED, Change, ChangeKind, Object,
                                      Snapshot)
from teaching.memory.value_text import UNKNOWN
from teaching.memory.ways import is_inside, outer_way
from teaching.picture.call_names import CallNames
from teaching.picture.index_marks import MARKS
from teaching.picture.picture import (Arrow, Box, BoxKind, Direction, Label, LabelKind, Picture,
                                      part_key, twin_key)
from teaching.picture.targets import target_for
from teaching.picture.variable_text import text_of_link

WHAT_HAPPENED = {ChangeKind.MADE: "is new", ChangeKind.FREED: "was freed",
                 ChangeKind.ENDED: "has ended", ChangeKind.REVIVED: "is not yet freed"}
MOST_CELLS_TOLD = 2  # of one row. If more have changed, the row is told whole.
WHICH_CELL = "Which cell will change?"


class ChangeSentence(NamedTuple):
    key: str  # of the box, the arrow or the label
    text: str  # empty if another sentence tells of it
    question: str = ""  # how to ask about it beforehand
    answer: str = ""


def is_now(subject: str, change: Change) -> str:
    if change.old == UNKNOWN:
        return f"{subject} is now {change.new}"
    return f"{subject} is now {change.new}, not {change.old}"


class ChangeSentences:
    """The terminal is brief, and calls a box `node 2`. With `in_full`, it is `node 2 (a)`."""

    def __init__(self, snapshot: Snapshot, picture: Picture, in_full: bool) -> None:
        self.snapshot = snapshot
        self.picture = picture
        self.in_full = in_full
        self.boxes = picture.boxes()
        self.changes: dict[str, list[Change]] = {}  # by the key of a box, an arrow or a label
        self.values: dict[str, Change] = {}  # by the key that a box for that value would have
        self.cells_changed: Counter[tuple[str, str]] = Counter()  # by an object's key and a row
        self.resized: list[Change] = []
        for change in snapshot.changes:
            if in_full or change.kind is not ChangeKind.DECLARED:
                self.file(change)

    def file(self, change: Change) -> None:
        key = change.key
        if change.kind not in (ChangeKind.LINK, ChangeKind.DECLARED):
            key = target_for(key, change.name, self.picture, self.boxes).key
        self.changes.setdefault(key, []).append(change)
        if change.kind is ChangeKind.VALUE:
            self.values[part_key(change.key, change.name)] = change
        elif change.kind is ChangeKind.CELL:
            self.cells_changed[change.key, outer_way(change.name)] += 1
        elif change.kind is ChangeKind.LENGTH:
            self.resized.append(change)

    def all(self) -> list[ChangeSentence]:
        if not self.changes:
            return []
        sentences = []
        for box in self.boxes.values():
            for change in self.changes.get(box.key, []):
                sentences += self.of_box(box, change)
            for arrow in box.arrows:
                if arrow.key in self.changes:
                    sentences.append(self.of_arrow(box, arrow))
        sentences += self.of_pointers_in_words()
        for label in self.picture.labels:
            if label.kind is LabelKind.INDEX:
                sentences += self.of_index(label)
            elif label.key in self.changes:
                sentences.append(self.of_label(label))
        return sentences + self.of_twins(sentences)

    def of_twins(self, sentences: list[ChangeSentence]) -> list[ChangeSentence]:
        """What is told of a cell, or of a field in it, holds for its twin."""
        twins = []
        for sentence in sentences:
            twin = twin_key(sentence.key.rpartition("]")[0] + "]")
            if twin in self.boxes:
                twins.append(sentence._replace(key=twin, answer=twin))
        return twins

    def name(self, key: str) -> str:
        if key not in self.boxes:
            return NOWHERE.get(key, NOWHERE[BEYOND])
        is_node = self.boxes[key].kind is BoxKind.NODE
        if is_node and not self.in_full:
            return self.snapshot.objects[key].title
        return self.boxes[key].name

    def target(self, pointer: Arrow | Label) -> str:
        if pointer.field:
            return f"the {pointer.field} of {self.name(pointer.target)}"
        return self.name(pointer.target).removeprefix("[0] in ")  # That is the block itself.

    # ---- Boxes ----

    def of_box(self, box: Box, change: Change) -> list[ChangeSentence]:
        found = self.snapshot.objects[change.key]
        if change.kind in WHAT_HAPPENED:
            name = self.name(box.key) if box.kind is BoxKind.NODE else found.title
            question = "Which box will be freed?" if change.kind is ChangeKind.FREED else ""
            text = f"{name} {WHAT_HAPPENED[change.kind]}"
            return [ChangeSentence(box.key, text, question, box.key)]
        if box.kind is not BoxKind.NODE:
            return self.of_table(box, found, change)
        if change.kind is not ChangeKind.VALUE:
            return []
        if change.name == UNNAMED and found.flag:
            text = f"{self.name(box.key)} is now {change.new}"
            return [ChangeSentence(box.key, text, found.flag.question, box.key)]
        if change.name == UNNAMED:
            return [ChangeSentence(box.key, is_now(found.title, change), "Which box will change?",
                                   box.key)]
        return [ChangeSentence(box.key, is_now(f"the {change.name} of {found.title}", change))]

    def of_table(self, box: Box, found: Object, change: Change) -> list[ChangeSentence]:
        subject = found.title_of(change.name)
        is_its_own = box.key == part_key(change.key, change.name)
        if self.is_in_resized_row(change.key, change.name):
            return []
        if change.kind is ChangeKind.LENGTH:
            return [ChangeSentence(box.key, f"the size of {subject} is now {change.new}, "
                                            f"not {change.old}")]
        if change.kind is ChangeKind.CELL:
            if self.cells_changed[change.key, outer_way(change.name)] > MOST_CELLS_TOLD:
                return [ChangeSentence(box.key, "")] if is_its_own else []
            if box.kind is BoxKind.CELL and not is_its_own:  # The row's own change tells of it.
                return []
        elif change.name in found.rows and (box.kind is BoxKind.TAB or change.name == UNNAMED):
            if 0 < self.cells_changed[change.key, change.name] <= MOST_CELLS_TOLD:
                return []
            return [ChangeSentence(box.key, f"{subject} is now {change.new}")]
        elif box.kind is BoxKind.TAB:  # It is one of a list's own, and its title shows it.
            return []
        is_an_index = any(label.key.startswith(box.key + MARKS) for label in self.picture.labels)
        question = WHICH_CELL if box.kind is BoxKind.CELL and not is_an_index else ""
        return [ChangeSentence(box.key, is_now(subject, change), question, box.key)]

    def is_in_resized_row(self, key: str, way: str) -> bool:
        """Then its elements have come, gone or moved up, which is no change of any one."""
        return any(each.key == key and way != each.name and is_inside(way, each.name)
                   for each in self.resized)

    # ---- Pointers and indexes ----

    def of_pointers_in_words(self) -> list[ChangeSentence]:
        sentences = []
        for key in self.picture.firsts:
            owner = self.snapshot.objects[key]
            for link in owner.links:
                cell = self.boxes.get(part_key(key, link.name))
                if link.key not in self.changes or cell is None or cell.arrows:
                    continue
                if not self.is_in_resized_row(key, link.name):
                    text = f"{cell.name} now points to {text_of_link(link, self.snapshot)}"
                    sentences.append(ChangeSentence(cell.key, text, WHICH_CELL, cell.key))
        return sentences

    def of_arrow(self, box: Box, arrow: Arrow) -> ChangeSentence:
        subject = self.name(box.key)
        goes_without_saying = arrow.role is Direction.NEXT and not self.in_full
        if box.kind is BoxKind.NODE and not goes_without_saying:
            subject = f"the {arrow.name} of {subject}"
        return self.of_pointer(arrow, subject, "now points")

    def of_label(self, label: Label) -> ChangeSentence:
        return self.of_pointer(label, label.name, "now points" if self.in_full else "moved")

    def of_pointer(self, pointer: Arrow | Label, subject: str, verb: str) -> ChangeSentence:
        target = self.target(pointer)
        if target == subject and pointer.target in self.snapshot.objects:  # It is a namesake.
            home = CallNames(self.snapshot, 0).home_of(self.snapshot.objects[pointer.target])
            target += f" ({home})"
        return ChangeSentence(pointer.key, f"{subject} {verb} to {target}",
                              f"Where will {subject} point?", pointer.target)

    def of_index(self, label: Label) -> list[ChangeSentence]:
        change = self.values.get(label.key.partition(MARKS)[0])
        if change is None:
            return []
        text = is_now(self.snapshot.objects[change.key].title_of(change.name), change)
        question = f"Which cell will {label.name} mark?"
        return [ChangeSentence(label.key, text, question, label.target)]
