"""The boxes that a table is made of."""

from __future__ import annotations

from teaching.common.cpp_names import unqualified
from teaching.common.text import shortened
from teaching.memory.rows import STRING, Row
from teaching.memory.snapshot import Link, Object, State
from teaching.memory.ways import joined
from teaching.picture.boxes import LONGEST_LINE, Boxes, arrow_for
from teaching.picture.cuts import Stretch
from teaching.picture.picture import Box, BoxKind, Direction, part_key
from teaching.picture.pointers_in_scope import is_holder
from teaching.picture.variable_text import text_of_link, text_of_part

LONGEST_CAPTION = 16
NAMED_LIMITS = {"2147483647": "INT_MAX", "-2147483648": "INT_MIN"}
FIRST_CAPTIONS = {"queue": "front", "priority_queue": "top"}
LAST_CAPTIONS = {"queue": "back", "stack": "top"}


def caption_of(row: Row, position: int) -> str:
    """Its index, or in a container that has none, which end it is."""
    if row.is_indexed:
        return row.index_at(position)
    if position == 0 and row.container in FIRST_CAPTIONS:
        return FIRST_CAPTIONS[row.container]
    if position == row.length - 1 and not row.has_more:
        return LAST_CAPTIONS.get(row.container, "")
    return ""


def words(key: str, text: str, name: str = "") -> Box:
    return Box(key, name or text, "", [text], State.LIVE, [], kind=BoxKind.WORDS)


class Cells:
    """Of one object."""

    def __init__(self, owner: Object, boxes: Boxes) -> None:
        self.owner = owner
        self.snapshot = boxes.snapshot
        self.state = boxes.state_of(owner)
        self.tells_homes = boxes.tells_homes

    def box(self, kind: BoxKind, way: str, caption: str, values: list[str]) -> Box:
        return Box(part_key(self.owner.key, way), self.owner.title_of(way),
                   shortened(caption, LONGEST_CAPTION),
                   [shortened(each, LONGEST_LINE) for each in values], self.state, [], kind=kind,
                   is_on_heap=self.tells_homes and self.owner.is_on_heap(way))

    def tab(self, way: str) -> Box:
        """For a whole row or struct, with its kind above its name."""
        kind = unqualified(self.owner.parts.get(way, ""))
        if row := self.owner.rows.get(way):
            kind = "string" if row.container == STRING else row.container
        return self.box(BoxKind.TAB, way, kind, [joined(self.owner.title, way)])

    def cell(self, way: str, caption: str) -> Box:
        """A pointer in it is told in words."""
        if link := self.owner.link_named(way):
            return self.box(BoxKind.CELL, way, caption, self.words_for(link))
        text = text_of_part(self.owner, way, self.snapshot, with_names=False)
        return self.box(BoxKind.CELL, way, caption, [text])

    def words_for(self, link: Link) -> list[str]:
        """`->node 3` above `(c)`."""
        text = text_of_link(link, self.snapshot)
        if link.target not in self.snapshot.objects:
            return [text]
        if text.startswith('"'):
            return [f"->{text}"]
        return f"->{text.removeprefix('&')}".replace(" (", "\n(", 1).split("\n")

    def stand_in(self, way: str) -> Box:
        """For a field that has a table of its own."""
        row = self.owner.rows[way]
        text = "1 cell" if row.length == 1 else f"{row.length:,} cells"
        box = self.box(BoxKind.CELL, way, way, [f"over {text}" if row.has_more else text])
        box.key += " in brief"
        return box

    def field(self, way: str) -> Box:
        """A pointer in it has an arrow, if it leads to something that can have a box."""
        link = self.owner.link_named(way)
        target = self.snapshot.objects.get(link.target) if link else None
        if link is None or (target and (not target.caption or is_holder(target, link.part))):
            return self.cell(way, way)
        box = self.box(BoxKind.CELL, way, way, [])
        box.arrows = [arrow_for(link, Direction.OTHER)]
        return box

    def end(self, way: str) -> Box:
        row = self.owner.rows[way]
        box = self.box(BoxKind.END, row.way_to(row.length, way), str(row.length), ["end"])
        box.name = f"the end of {self.owner.title_of(way)}"
        return box

    def of_row(self, way: str, stretches: list[Stretch], with_captions: bool) -> list[Box]:
        """The stretches may be those of a longer row."""
        row = self.owner.rows[way]
        key = part_key(self.owner.key, way)
        boxes = []
        for position, left_out in stretches:
            if position >= row.length:
                break
            if left_out or position >= row.read:
                count = min(max(left_out, 1), row.length - position)
                boxes.append(words(f"{key} from {position}", "more", f"{count:,} more"))
                boxes[-1].caption = f"+{count:,}"
            else:
                caption = caption_of(row, position) if with_captions else ""
                boxes.append(self.element(way, position, caption))
        if row.has_more:
            boxes.append(words(f"{key} beyond", "and more"))
        return boxes or [words(f"{key} empty", "empty")]

    def element(self, way: str, position: int, caption: str) -> Box:
        row = self.owner.rows[way]
        if row.cells:
            text = NAMED_LIMITS.get(row.cells[position], row.cells[position])
            box = self.box(BoxKind.CELL, row.way_to(position, way), caption, [text])
        else:
            box = self.cell(row.way_to(position, way), caption)
        if not row.is_indexed:
            box.name = f"element {position + 1} of {self.owner.title_of(way)}"
        return box
