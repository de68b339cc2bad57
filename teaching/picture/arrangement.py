"""From a snapshot to a picture: the labels, and the group and shape in which each box is drawn."""

from __future__ import annotations

from collections import deque
from typing import Sequence

from teaching.faults.fault import Fault
from teaching.faults.leaks import note_on
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import NULL, Object, Snapshot
from teaching.memory.ways import joined
from teaching.picture.boxes import Boxes, Drawn, slot_key
from teaching.picture.picture import (SHAPES_OF_A_LIST, Box, Direction, Group, Label, LabelKind,
                                      Note, Picture, Shape)
from teaching.picture.plug_in import PlugIn
from teaching.picture.pointers_in_scope import Holder, InView, Pointer, Scope, in_view
from teaching.picture.trees import children_from, positions_in

MOST_BOXES = 60
MOST_NULL_SLOTS = 12
LEAKS_KEPT_IN_VIEW = 3  # blocks, when the picture is cut


def picture_of(snapshot: Snapshot, directions: LinkDirections, plug_in: PlugIn = PlugIn(),
               leaks: Sequence[Fault] = (), selected: int = 0,
               drawn: dict[str, Drawn] | None = None) -> Picture:
    """`selected` is a position among the frames. `drawn` is as for Boxes."""
    if drawn is None:
        drawn = {}
    arrangement = Arrangement(snapshot, directions, in_view(snapshot, selected), leaks, drawn)
    held = arrangement.boxes.reached_from(arrangement.starts)
    held.update(arrangement.boxes.unnamed(held))
    arrangement.choose({**held, **arrangement.boxes.reached_from(arrangement.leaked)})
    arrangement.add_held(held, plug_in)
    arrangement.add_leaked()
    return arrangement.picture


def picture_of_asked(snapshot: Snapshot, directions: LinkDirections, plug_in: PlugIn = PlugIn(),
                     leaks: Sequence[Fault] = (), selected: int = 0) -> Picture:
    """Of the first of the globals alone, with the labels of any pointers into it."""
    asked = snapshot.globals[0]
    scope = Scope(snapshot, [asked])
    view = InView(list(scope.holders.values()), scope.pointers, scope.nodes)
    arrangement = Arrangement(snapshot, directions, view, leaks, {})
    held = arrangement.boxes.reached_from(arrangement.starts)
    arrangement.choose(dict(held))
    arrangement.add_held(held, plug_in, asked.name)
    picture = arrangement.picture
    drawn = picture.boxes()
    for key, name, link in in_view(snapshot, selected).pointers:
        if link.target in drawn and name != asked.name:
            picture.labels.append(Label(key, name, LabelKind.LOCAL, link.target, ""))
    return picture


def basis_of_picture(snapshot: Snapshot) -> object:
    """All in it that a picture depends on. That is no plain variable that nothing points to."""
    pointed_at = {link.target for link in snapshot.links().values()}
    plain = set()
    for each in snapshot.objects.values():
        if each.name and not (each.links or each.members or each.is_node or each.key in pointed_at):
            plain.add(each.key)
    objects = [each for each in snapshot.objects.values() if each.key not in plain]
    names = [name for name in snapshot.names() if name.target not in plain]
    calls = [(frame.place.function, frame.is_closing) for frame in snapshot.frames]
    return objects, names, calls, snapshot.is_cut


class Arrangement:
    """The making of one picture. Each object waits until some group takes it."""

    def __init__(self, snapshot: Snapshot, directions: LinkDirections, view: InView,
                 leaks: Sequence[Fault], drawn: dict[str, Drawn]) -> None:
        self.snapshot = snapshot
        self.directions = directions
        self.view = view
        self.leaks = leaks
        self.leaked: list[str] = []
        for leak in leaks:
            self.leaked += [block.key for block in leak.objects]
        self.starts: list[str] = []  # the keys that anything in view leads to
        for holder in view.holders:
            self.starts += [link.target for link in holder.links]
        self.starts += [pointer.link.target for pointer in view.pointers] + view.nodes
        self.boxes = Boxes(snapshot, directions, set(self.leaked), drawn)
        self.waiting: dict[str, Object] = {}
        self.picture = Picture()

    # ---- The steps, in order ----

    def choose(self, wanted: dict[str, Object]) -> None:
        """All of them, or if they are too many, those nearest to the pointers."""
        if len(wanted) <= MOST_BOXES:
            self.waiting = wanted
            return
        neighbours = neighbours_in(wanted)
        queue = deque(pointer.link.target for pointer in self.view.pointers)
        queue += self.starts + sorted(self.leaked)[:LEAKS_KEPT_IN_VIEW]
        while queue and len(self.waiting) < MOST_BOXES:
            key = queue.popleft()
            if key in wanted and key not in self.waiting:
                self.waiting[key] = wanted[key]
                queue += neighbours[key]
        others = f"{len(wanted) - len(self.waiting):,}"
        if self.snapshot.is_cut:
            others = f"at least {others}"
        self.picture.cut = (f"Only the {len(self.waiting)} boxes nearest to the pointers are "
                            f"drawn. There are {others} more.")

    def add_held(self, held: dict[str, Object], plug_in: PlugIn, title: str = "") -> None:
        """A group for each holder, and then for what none of them leads to, under the title."""
        slots = self.add_labels()
        for holder in self.view.holders:
            if holder.is_array:
                self.add_table(holder)
            else:
                self.add_holder(holder)
        loose = self.add_pieces(held.keys() - self.leaked, title or self.title_of_the_rest(), "")
        for slot in slots:
            self.add_slot(slot)
        self.picture.notes += plug_in.notes_on(self.snapshot, self.view.holders, loose)

    def add_leaked(self) -> None:
        self.add_pieces(set(self.leaked), "leaked", "leaked")
        self.add_pieces(set(self.waiting), "where the leaked blocks point", "")
        self.picture.notes += [Note(note_on(leak), is_leak=True) for leak in self.leaks]

    # ---- Labels ----

    def fields_of_holders(self) -> list[Pointer]:
        structs = [holder for holder in self.view.holders if not holder.is_array]
        fields = []
        for holder in structs:
            for link in holder.links:
                name = holder.name_of(link)
                if len(structs) > 1:
                    name = f"{holder.name}.{name}"
                fields.append(Pointer(link.key, name, link))
        return fields

    def add_labels(self) -> list[Box]:
        """A pointer that another points at needs a box in place of a label. Returns those."""
        pointed_at = {self.boxes.target_of(pointer.link) for pointer in self.view.pointers}
        by_kind = {LabelKind.FIELD: self.fields_of_holders(), LabelKind.LOCAL: self.view.pointers}
        slots = {}
        for kind, pointers in by_kind.items():
            for key, name, link in pointers:
                if slot_key(key) in pointed_at:
                    slots[key] = self.boxes.slot(link, name, name)
                else:
                    target = self.boxes.target_of(link)
                    label = Label(key, name, kind, target, self.boxes.field_of(link))
                    self.picture.labels.append(label)
        return list(slots.values())

    def add_slot(self, slot: Box) -> None:
        """Before the chain that it points to, or else by itself."""
        target = slot.arrows[0].target
        for group in self.picture.groups:
            if group.shape in SHAPES_OF_A_LIST and group.boxes and group.boxes[0].key == target:
                group.boxes.insert(0, slot)
                return
        self.picture.groups.insert(0, Group("", Shape.CHAIN, [slot]))

    # ---- Groups ----

    def add_group(self, title: str, start: str) -> Group:
        """The shape of what starts at this object is decided here."""
        if start in self.waiting and self.directions.is_branching(self.waiting[start]):
            group = Group(title, Shape.TREE, self.take_tree(start))
        else:
            group = Group(title, Shape.CHAIN, self.take_chain(start))
        self.picture.groups.append(group)
        return group

    def take_chain(self, key: str, row: int = 0, column: int = 0) -> list[Box]:
        chain: list[Box] = []
        while key in self.waiting and not self.directions.is_branching(self.waiting[key]):
            box = self.boxes.box(self.waiting.pop(key), row, column + len(chain))
            chain.append(box)
            onward = box.arrows_to(Direction.NEXT)
            key = onward[0].target if onward else NULL
        return chain

    def take_tree(self, root: str) -> list[Box]:
        children = children_from(root, self.waiting, self.snapshot, self.directions)
        tree = []
        for key, (row, column) in positions_in(root, children).items():
            tree.append(self.boxes.box(self.waiting.pop(key), row, column))
        return tree

    def add_holder(self, holder: Holder) -> None:
        group = self.add_group(holder.title, holder.start.target)
        if group.boxes:
            return
        size = holder.owner.values.get(joined(holder.part, "size"), "0")
        if size == "0" and all(link.target == NULL for link in holder.links):
            group.title += ": empty"
        else:
            target = self.snapshot.name_of(holder.start.target)
            group.title += f": {holder.name_of(holder.start)} is {target}"

    def add_table(self, array: Holder) -> None:
        links = array.links
        if len(links) > MOST_NULL_SLOTS:
            links = [link for link in links if link.target != NULL][:MOST_BOXES]
        group = Group(array.name, Shape.TABLE, [])
        for row, link in enumerate(links):
            index = link.name[link.name.rindex("["):]
            group.boxes.append(self.boxes.slot(link, array.name + index, index, row))
            group.boxes += self.take_chain(link.target, row, 1)
        if hidden := len(array.links) - len(links):
            group.title += f", without {hidden} more slots"
        self.picture.groups.append(group)

    def title_of_the_rest(self) -> str:
        """For nodes that the holders' own groups have not taken."""
        if self.picture.cut:
            return "further on"
        starts = set()
        for holder, group in zip(self.view.holders, self.picture.groups):
            if group.shape in SHAPES_OF_A_LIST:
                starts.add(holder.name_of(holder.start))
        if not starts:
            return ""
        if len(starts) > 1:
            return "not linked from there"
        return f"not linked from {starts.pop()}"

    def add_pieces(self, keys: set[str], title_of_nodes: str, title_of_others: str
                   ) -> list[list[Object]]:
        """The longest chains and trees that hold these objects, and no others. Returns them."""
        chosen = [each for key, each in self.waiting.items() if key in keys]
        set_aside = {key: each for key, each in self.waiting.items() if key not in keys}
        self.waiting = {each.key: each for each in chosen}
        followers: set[str] = set()
        for each in chosen:
            followers.update(link.target for link in self.directions.onward(each))
        pieces = []
        # A piece starts where nothing leads to it. Only a ring has no such place.
        chosen.sort(key=lambda each: each.number)
        firsts = [each for each in chosen if each.key not in followers]
        for start in firsts + chosen:
            if start.key in self.waiting:
                title = title_of_nodes if start.is_node else title_of_others
                group = self.add_group(title, start.key)
                pieces.append([self.snapshot.objects[box.key] for box in group.boxes])
        self.waiting = set_aside
        return pieces


def neighbours_in(objects: dict[str, Object]) -> dict[str, list[str]]:
    """By key: what each points to, and then what points to it."""
    neighbours = {}
    for key, each in objects.items():
        neighbours[key] = [link.target for link in each.links]
    for key, each in objects.items():
        for link in each.links:
            if link.target in neighbours:
                neighbours[link.target].append(key)
    return neighbours
