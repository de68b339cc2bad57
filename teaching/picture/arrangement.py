"""From a snapshot to a picture: which objects become boxes, and how they are grouped."""

from __future__ import annotations

from collections import deque
from string import ascii_lowercase

from teaching.wordguess import plug_in as wordguess
from teaching.picture.pointers_in_scope import Holder, Pointer, Scope, in_view, is_holder
from teaching.picture.picture import Arrow, Box, Group, Label, Note, Picture
from teaching.memory.shapes import Shapes, tree_places
from teaching.memory.type_parts import joined, way_from
from teaching.memory.snapshot import BEYOND, NOWHERE, NULL, Link, Object, Snapshot, shortened
from teaching.faults.catalogue import note

MOST_BOXES = 60
MOST_NULL_SLOTS = 12


def picture_of(snapshot: Snapshot, shapes: Shapes, selected: int) -> Picture:
    """`selected` is a position among the frames."""
    return Arranging(snapshot, shapes, *in_view(snapshot, selected)).whole()


def picture_of_asked(snapshot: Snapshot, shapes: Shapes, selected: int) -> Picture:
    """Of the first of the globals alone, with the labels of any pointers into it."""
    asked = Scope(snapshot, snapshot.globals[:1])
    picture = Arranging(snapshot, shapes, list(asked.holders.values()), asked.pointers,
                        asked.nodes).part(snapshot.globals[0].name)
    picture.labels += [Label(each.key, each.name, "local", each.link.target, "")
                       for each in in_view(snapshot, selected)[1]
                       if each.link.target in picture.boxes()
                       and each.name != snapshot.globals[0].name]
    return picture


def lines_in(found: Object) -> list[str]:
    """Its values, with their names if there are several and all fit."""
    lines = [f"{name.split('.')[-1]} {text}" for name, text in found.values.items()]
    if len(lines) == 1 or wordguess.is_letter_node(found) or any(len(each) > 16 for each in lines):
        lines = [shortened(text, 24) for text in found.values.values()]
    return lines if len(lines) <= 5 else [*lines[:4], "..."]


class Arranging:
    def __init__(self, snapshot: Snapshot, shapes: Shapes, holders: list[Holder],
                 pointers: list[Pointer], named: list[str]) -> None:
        self.snapshot, self.objects, self.shapes = snapshot, snapshot.objects, shapes
        self.holders, self.pointers, self.named = holders, pointers, named
        self.picture = Picture()
        self.leaked = {each.key for fault in snapshot.faults if fault.kind == "lost"
                       for each in fault.objects}
        self.waiting: dict[str, Object] = {}  # to be drawn, and in no group yet
        self.slots: dict[str, Box] = {}  # for pointers that others point at
        structs = [each for each in holders if not each.is_array]
        self.fields = [Pointer(link.key, f"{each.name}." * (len(structs) > 1)
                               + way_from(each.part, link.name), link)
                       for each in structs for link in each.links]

    def whole(self) -> Picture:
        self.part("", list(self.leaked))
        self.add_pieces("leaked", self.leaked)
        self.add_pieces("where the leaked blocks point", set(self.waiting))
        self.picture.faults += [Note(note(each), "") for each in self.snapshot.faults
                                if each.kind == "lost"]
        return self.picture

    def part(self, title: str, lost: list[str] | None = None) -> Picture:
        links = [link for each in self.holders for link in each.links]
        starts = [link.target for link in links + [each.link for each in self.pointers]]
        held = self.boxes_from(starts + self.named)
        if lost is not None:
            held.update(self.boxes_held_unseen())
        self.choose_nearest({**held, **self.boxes_from(lost or [])}, starts + self.named)
        self.add_pointers()
        for holder in self.holders:
            (self.add_table if holder.is_array else self.add_holder)(holder)
        lists = {each.name: found for each in self.holders if not each.is_closing
                 and (found := wordguess.list_in(each.owner, each.part))}
        has_chain = any(group.shape == "chain" and group.title for group in self.picture.groups)
        rest = "further on" if self.picture.cut else "not linked from head" if lists else (
            "not linked from there" if has_chain else "")
        loose = self.add_pieces(title or rest, set(held) - self.leaked)
        self.place_slots()
        self.picture.faults += [Note(note(each), each.unfinished)
                                for each in wordguess.list_faults(self.snapshot, lists, loose)]
        return self.picture

    # ---- Which objects ----

    def is_box(self, found: Object) -> bool:
        """A pointer variable or a list is shown by labels, unless it is lost."""
        return found.key in self.leaked or found.is_node or not (
            is_holder(found) or found.name and found.links)

    def boxes_from(self, starts: list[str]) -> dict[str, Object]:
        found: dict[str, Object] = {}
        waiting = deque(starts)
        while waiting:
            each = self.objects.get(waiting.popleft())
            if each and each.key not in found and self.is_box(each):
                found[each.key] = each
                waiting += [link.target for link in each.links]
        return found

    def boxes_held_unseen(self) -> dict[str, Object]:
        """The nodes that only something opaque holds, such as a std::queue."""
        seen = self.snapshot.reached_from([name.target for name in self.snapshot.names()])
        return self.boxes_from([key for key, each in self.objects.items() if each.is_node
                                and key not in seen and key not in self.snapshot.unreached
                                and each.state == "live"])

    def choose_nearest(self, wanted: dict[str, Object], starts: list[str]) -> None:
        self.waiting = wanted
        if len(wanted) <= MOST_BOXES:
            return
        neighbours = {key: [link.target for link in each.links] for key, each in wanted.items()}
        for key, each in wanted.items():
            for link in each.links:
                neighbours.get(link.target, []).append(key)
        self.waiting = {}
        queue = deque([*(each.link.target for each in self.pointers), *starts,
                       *sorted(self.leaked)[:3]])
        while queue and len(self.waiting) < MOST_BOXES:
            key = queue.popleft()
            if key in wanted and key not in self.waiting:
                self.waiting[key] = wanted[key]
                queue += neighbours[key]
        self.picture.cut = (f"Only the {len(self.waiting)} boxes nearest to the pointers are "
                            f"drawn. There are {'at least ' * self.snapshot.is_cut}"
                            f"{len(wanted) - len(self.waiting):,} more.")

    # ---- Boxes and labels ----

    def target_of(self, link: Link) -> tuple[str, str]:
        """The box that it points to, and the field of that."""
        target = self.objects.get(link.target)
        if target is None:
            return link.target if link.target in NOWHERE else BEYOND, ""
        if self.is_box(target):
            return target.key, link.part if link.to_field else ""
        return next(("slot " + each.key for each in target.links if each.name == link.part),
                    BEYOND), ""

    def arrow(self, link: Link, role: str, tag: str = "") -> Arrow:
        return Arrow(link.key, link.name, tag, role, *self.target_of(link))

    def arrows_of(self, node: Object) -> list[Arrow]:
        onward, back = self.shapes.onward(node), self.shapes.back_link(node)
        arrows = []
        for link in node.links:
            index = link.name.rpartition("[")[2].rstrip("]?")
            if link not in onward:
                is_back = link.is_recursive and link.name == back
                arrows.append(self.arrow(link, "back" if is_back else "other",
                                         "" if is_back else shortened(link.name, 8)))
            elif self.shapes.is_chained(node):
                arrows.append(self.arrow(link, "next"))
            elif link.target != NULL or len(onward) <= 3:
                is_letter = len(onward) == len(ascii_lowercase) and index.isdecimal()
                tag = ascii_lowercase[int(index)] if is_letter else index if (
                    link.name.endswith("]")) else link.name[:1].upper()
                arrows.append(self.arrow(link, "child", tag))
        return arrows

    def take(self, key: str, row: int = 0, column: float = 0) -> Box:
        found = self.waiting.pop(key)
        values = lines_in(found)
        return Box(key, found.title + found.content, found.caption, values,
                   "leaked" if key in self.leaked else found.state, self.arrows_of(found),
                   filled=values[1:] == ["shown"], row=row, column=column)

    def slot(self, link: Link, name: str, caption: str, row: int = 0) -> Box:
        return Box("slot " + link.key, name, caption, [], "live",
                   [self.arrow(link, "next")], isSlot=True, row=row)

    def add_pointers(self) -> None:
        """Each is a label, unless another points at it. Then it needs a box."""
        pointed_at = {self.target_of(each.link)[0] for each in self.pointers}
        for kind, pointers in [("field", self.fields), ("local", self.pointers)]:
            for each in pointers:
                if "slot " + each.key in pointed_at:
                    self.slots[each.key] = self.slot(each.link, each.name, each.name)
                else:
                    self.picture.labels.append(
                        Label(each.key, each.name, kind, *self.target_of(each.link)))

    def place_slots(self) -> None:
        """Each goes before the chain that it points to, or else by itself."""
        for slot in self.slots.values():
            group = next((each for each in self.picture.groups if each.shape == "chain"
                          and each.boxes and each.boxes[0].key == slot.arrows[0].target), None)
            if group:
                group.boxes.insert(0, slot)
            else:
                self.picture.groups.insert(0, Group("", "chain", [slot]))

    # ---- Groups ----

    def chain_from(self, key: str, row: int = 0, column: int = 0) -> list[Box]:
        boxes: list[Box] = []
        while key in self.waiting and not self.is_branching(key):
            boxes.append(self.take(key, row, column + len(boxes)))
            key = next((each.target for each in boxes[-1].arrows if each.role == "next"), NULL)
        return boxes

    def is_branching(self, key: str) -> bool:
        node = self.objects[key]
        return bool(self.shapes.onward(node)) and not self.shapes.is_chained(node)

    def tree_from(self, root: str) -> list[Box]:
        children: dict[str, list[str | None]] = {root: []}
        queue = deque([root])
        while queue:
            key = queue.popleft()
            links = self.shapes.onward(self.objects[key])
            for link in links:
                if link.target in self.waiting and link.target not in children:
                    children[key].append(link.target)
                    children[link.target] = []
                    queue.append(link.target)
                elif len(links) == 2:
                    children[key].append(None)
        return [self.take(key, *place) for key, place in tree_places(root, children).items()]

    def add_group(self, title: str, start: str) -> list[Object]:
        if start in self.waiting and self.is_branching(start):
            self.picture.groups.append(Group(title, "tree", self.tree_from(start)))
        else:
            self.picture.groups.append(Group(title, "chain", self.chain_from(start)))
        return [self.objects[box.key] for box in self.picture.groups[-1].boxes]

    def add_holder(self, holder: Holder) -> None:
        first = next((link for link in holder.links
                      if link.name.lower().endswith(("head", "front", "first", "root"))),
                     holder.links[0])
        if not self.add_group(holder.title, first.target):
            is_empty = all(link.target == NULL for link in holder.links) and (
                holder.owner.values.get(joined(holder.part, "size"), "0") == "0")
            start = f"{way_from(holder.part, first.name)} is {self.snapshot.name_of(first.target)}"
            self.picture.groups[-1].title += ": " + ("empty" if is_empty else start)

    def add_table(self, holder: Holder) -> None:
        links = [link for link in holder.links
                 if link.target != NULL or len(holder.links) <= MOST_NULL_SLOTS][:MOST_BOXES]
        boxes = []
        for row, link in enumerate(links):
            index = link.name[link.name.rindex("["):]
            boxes += [self.slot(link, holder.name + index, index, row),
                      *self.chain_from(link.target, row, 1)]
        hidden = len(holder.links) - len(links)
        self.picture.groups.append(Group(
            holder.name + (f", without {hidden} more slots" if hidden else ""), "table", boxes))

    def add_pieces(self, title: str, keys: set[str]) -> list[list[Object]]:
        """The longest chains and trees that hold these objects. Only a ring has no first one."""
        rest = [each for key, each in self.waiting.items() if key in keys]
        others = {key: self.waiting.pop(key) for key in list(self.waiting) if key not in keys}
        followers = {link.target for each in rest for link in self.shapes.onward(each)}
        pieces = [self.add_group(title if each.is_node or title == "leaked" else "", each.key)
                  for each in sorted(rest, key=lambda each: (each.key in followers, each.number))
                  if each.key in self.waiting]
        self.waiting.update(others)
        return pieces
