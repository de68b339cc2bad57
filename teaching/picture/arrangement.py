"""From a snapshot to a picture: the labels, and the group and shape in which each box is drawn."""

from __future__ import annotations

from dataclasses import replace
from typing import Sequence

from teaching.faults.fault import Fault
from teaching.faults.leaks import note_on
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import NULL, UNNAMED, Object, Region, Snapshot
from teaching.memory.ways import joined, outer_way
from teaching.picture.boxes import Boxes, Drawn
from teaching.picture.call_tables import add_calls, may_draw_calls
from teaching.picture.cells import Cells
from teaching.picture.chains import take_chain
from teaching.picture.choice import Choice
from teaching.picture.heap_trees import labels_of_twins, tree_of
from teaching.picture.interests import Interests
from teaching.picture.picture import Box, Group, Label, LabelKind, Note, Picture, Shape, part_key
from teaching.picture.plug_in import PlugIn
from teaching.picture.pointers_in_scope import Holder, Pointer, Scope
from teaching.picture.tables import Tables
from teaching.picture.targets import Aim
from teaching.picture.trees import children_from, positions_in
from teaching.picture.view import Scopes, View, Viewpoint

MOST_UNREAD = 3  # containers that are named


def picture_of(snapshot: Snapshot, directions: LinkDirections, plug_in: PlugIn = PlugIn(),
               leaks: Sequence[Fault] = (), viewpoint: Viewpoint = Viewpoint(),
               drawn: dict[str, Drawn] | None = None) -> Picture:
    """`drawn` is as for Boxes."""
    scopes = Scopes(snapshot, viewpoint)
    if plug_in.keeps_to_links(snapshot):
        view = scopes.view_of_links()
    else:
        view = scopes.view_of_everything()
    choice = Choice(snapshot, view, leaks)
    choice.add_the_nameless()
    arrangement = Arrangement(choice, directions, {} if drawn is None else drawn)
    arrangement.add_held(plug_in)
    arrangement.add_leaked()
    picture = arrangement.finished()
    if view.names and may_draw_calls(snapshot):
        depth = len(scopes.calls)
        if viewpoint.reach:
            depth = min(depth, viewpoint.selected + viewpoint.reach)
        add_calls(picture, arrangement.boxes, view.names, depth)
    return picture


def picture_of_asked(snapshot: Snapshot, directions: LinkDirections, plug_in: PlugIn = PlugIn(),
                     leaks: Sequence[Fault] = (), viewpoint: Viewpoint = Viewpoint()) -> Picture:
    """Of the first of the globals alone, with the labels of any pointers into it."""
    asked = snapshot.globals[0]
    found = snapshot.objects.get(asked.target)
    if found and not found.is_node:  # A node gets its name as a label.
        asked = replace(asked, is_reference=False)
    scope = Scope(snapshot, [asked])
    variables = [each for each in scope.variables if each.is_node]
    if not scope.holders:
        variables = [each for each in scope.variables if each.rows or each.parts]
    view = View(list(scope.holders.values()), scope.pointers, variables, [], None)
    arrangement = Arrangement(Choice(snapshot, view, leaks), directions, {})
    arrangement.add_held(plug_in, asked.name)
    picture = arrangement.finished()
    aim = Aim(snapshot, picture)
    for key, name, link, _ in Scopes(snapshot, viewpoint).pointers():
        target = aim.at(link.target, link.part)
        if target.key in aim.boxes and name != asked.name:
            picture.labels.append(Label(key, name, LabelKind.LOCAL, *target))
    return picture


def basis_of_picture(snapshot: Snapshot, plug_in: PlugIn) -> object:
    """All in it that a picture depends on. With links alone, that is few of its numbers."""
    if not plug_in.keeps_to_links(snapshot) and may_draw_any_number(snapshot):
        return snapshot.objects, snapshot.frames, snapshot.globals, snapshot.is_cut
    needed = {key for key, _ in snapshot.once_pointed_at}
    needed.update(link.target for link in snapshot.links().values())
    plain = set()
    for each in snapshot.objects.values():
        if each.name and not (each.links or each.parts or each.unread or each.key in needed):
            plain.add(each.key)
    objects = [each for each in snapshot.objects.values() if each.key not in plain]
    names = [name for name in snapshot.names() if name.target not in plain]
    calls = [(frame.place.function, frame.is_closing) for frame in snapshot.frames]
    return objects, names, calls, snapshot.is_cut


def may_draw_any_number(snapshot: Snapshot) -> bool:
    """As an index, or as a call's own."""
    return any(each.rows for each in snapshot.objects.values()) or may_draw_calls(snapshot)


def holder_key(key: str, part: str) -> str:
    """That of a list's group. A slot for one of its fields shares it."""
    return "holder " + part_key(key, part)


class Arrangement:
    """The making of one picture. Each object waits until some group takes it."""

    def __init__(self, choice: Choice, directions: LinkDirections, drawn: dict[str, Drawn]) -> None:
        self.choice = choice
        self.snapshot = choice.snapshot
        self.view = choice.view
        self.directions = directions
        self.picture = Picture()
        self.chosen, self.picture.cut = choice.within_the_limit()
        self.waiting: dict[str, Object] = {}
        self.boxes = Boxes(self.snapshot, directions, set(choice.leaked), drawn,
                           tells_homes=self.view.names is not None)
        labelled = {holder.key for holder in self.view.holders} | choice.labelled.keys()
        interests = Interests(self.snapshot, self.view)
        self.tables = Tables(self.boxes, interests, labelled, self.waiting)

    # ---- The steps, in order ----

    def add_held(self, plug_in: PlugIn, title: str = "") -> None:
        """A group for each holder, the tables, and then the other pieces, under the title."""
        self.let_wait(self.choice.held.keys() - self.choice.leaked)
        for holder in self.view.holders:
            self.add_holder(holder)
        title = title or self.title_of_the_rest()
        self.note_the_unread()
        self.add_tables("")
        loose = self.add_pieces(title, "")
        self.add_pointers()
        self.picture.notes += plug_in.notes_on(self.snapshot, self.view.holders, loose)

    def add_leaked(self) -> None:
        for keys, title in [(set(self.choice.leaked), "leaked"), (set(self.chosen), "")]:
            self.let_wait(keys)
            self.add_tables(title)
            self.add_pieces(title or "where the leaked blocks point", title)
        self.picture.notes += [Note(note_on(leak), is_leak=True) for leak in self.choice.leaks]

    def finished(self) -> Picture:
        """Only now is it known which parts have boxes."""
        self.picture.firsts = self.tables.firsts
        aim = Aim(self.snapshot, self.picture)
        aim.all_arrows()
        for label in self.picture.labels:
            label.target, label.field = aim.at(label.target, label.field)
        for key, name, owner, way in self.view.marks:
            cell = part_key(owner, way)
            if cell in aim.boxes:
                self.picture.labels.append(Label(key, name, LabelKind.INDEX, cell, ""))
        if self.view.heaps:
            self.picture.labels += labels_of_twins(self.picture)
        return self.picture

    def let_wait(self, keys: set[str]) -> None:
        for key in list(self.chosen):
            if key in keys:
                self.waiting[key] = self.chosen.pop(key)

    def homes_of(self, boxes: list[Box], *others: Object) -> list[str]:
        if self.view.names is None:
            return []
        objects = [self.snapshot.objects.get(box.key) for box in boxes]
        return self.view.names.homes_of([*others, *filter(None, objects)])

    # ---- Labels ----

    def add_pointers(self) -> None:
        """A pointer that another points at needs a box in place of a label."""
        pointed_at = {(each.link.target, each.link.part) for each in self.view.pointers}
        for group in self.picture.groups:
            for box in group.boxes:
                pointed_at.update((arrow.target, arrow.field) for arrow in box.arrows)
        by_kind = {LabelKind.FIELD: self.choice.fields, LabelKind.LOCAL: self.view.pointers}
        for kind, pointers in by_kind.items():
            for pointer in pointers:
                owner = pointer.owner
                if owner and (owner.key, pointer.link.name) in pointed_at:
                    self.add_slot(pointer, owner)
                elif owner is None and self.view.names:
                    self.add_label(pointer, LabelKind.REFERENCE)
                else:
                    self.add_label(pointer, kind)

    def add_label(self, pointer: Pointer, kind: LabelKind) -> None:
        key, name, link, _ = pointer
        self.picture.labels.append(Label(key, name, kind, link.target, link.part))

    def add_slot(self, pointer: Pointer, owner: Object) -> None:
        slot = self.boxes.slot(owner, pointer.link, pointer.name, pointer.name)
        key = holder_key(owner.key, outer_way(pointer.link.name))
        self.picture.groups.insert(0, Group("", Shape.CHAIN, [slot], key, self.homes_of([], owner)))

    # ---- Groups ----

    def add_group(self, title: str, start: str) -> Group:
        """The shape of what starts at this object is decided here."""
        first = self.waiting.get(start)
        if first and self.directions.is_vertex(first):
            group = Group(title, Shape.GRAPH, self.take_graph(first.type), key=first.type)
        elif first and self.directions.is_branching(first):
            group = Group(title, Shape.TREE, self.take_tree(start))
        else:
            chain = take_chain(start, self.waiting, self.directions)
            boxes = [self.boxes.box(each, 0, column) for column, each in enumerate(chain)]
            group = Group(title, Shape.CHAIN, boxes)
        group.homes = self.homes_of(group.boxes)
        self.picture.groups.append(group)
        return group

    def take_tree(self, root: str) -> list[Box]:
        children = children_from(root, self.waiting, self.snapshot, self.directions)
        tree = []
        for key, (row, column) in positions_in(root, children).items():
            tree.append(self.boxes.box(self.waiting.pop(key), row, column))
        return tree

    def take_graph(self, vertex_type: str) -> list[Box]:
        """All the nodes of that type, linked or not."""
        vertices = [each for each in self.waiting.values() if each.type == vertex_type]
        vertices.sort(key=lambda each: (each.number, each.address))
        return [self.boxes.vertex(self.waiting.pop(each.key)) for each in vertices]

    def add_holder(self, holder: Holder) -> None:
        group = self.add_group(holder.title, holder.start.target)
        group.key = holder_key(*holder.key)
        self.picture.titled[holder.key] = holder.in_title
        group.homes = self.homes_of(group.boxes, holder.owner)
        if group.boxes:
            return
        size = holder.owner.values.get(joined(holder.part, "size"), "0")
        if size == "0" and all(link.target == NULL for link in holder.links):
            group.title += ": empty"
        else:
            target = self.snapshot.name_of(holder.start.target)
            group.title += f": {holder.name_of(holder.start)} is {target}"

    def add_tables(self, title: str) -> None:
        """Those with pointers come first, since their lines may take in other blocks."""
        tabular = list(filter(self.tables.is_tabular, self.waiting.values()))
        for owner in sorted(tabular, key=lambda each: (not each.links, each.number)):
            if self.waiting.pop(owner.key, None) is None:
                continue
            for way, group in self.tables.groups_of(owner).items():
                group.title = ", ".join(filter(None, [title, group.title]))
                group.homes = self.homes_of(group.boxes, owner)
                if group.homes and owner.lies_apart(way) and owner.region is not Region.HEAP:
                    group.homes.insert(1, "elements: heap")
                self.picture.groups.append(group)
            for heap in self.view.heaps:
                if heap.array.owner is owner:
                    self.picture.groups.append(tree_of(heap, Cells(owner, self.boxes)))

    def note_the_unread(self) -> None:
        names: list[str] = []
        for owner in list(self.waiting.values()):
            if owner.is_live:
                names += map(owner.title_of, owner.unread)
            if UNNAMED in owner.unread:
                del self.waiting[owner.key]
        if names and self.view.names:
            sentence = f"This debugger cannot read what is in {', '.join(names[:MOST_UNREAD])}."
            self.picture.cut = f"{self.picture.cut} {sentence}".lstrip()

    def title_of_the_rest(self) -> str:
        """For nodes that the holders' own groups have not taken."""
        if self.picture.cut:
            return "further on"
        starts = set()
        for holder, group in zip(self.view.holders, self.picture.groups):
            if group.shape is Shape.CHAIN:
                starts.add(holder.name_of(holder.start))
        if not starts:
            return ""
        if len(starts) > 1:
            return "not linked from there"
        return f"not linked from {starts.pop()}"

    def add_pieces(self, title_of_nodes: str, title_of_others: str) -> list[list[Object]]:
        """The longest chains and trees that hold all that is waiting. Returns them."""
        chosen = sorted(self.waiting.values(), key=lambda each: each.number)
        followers: set[str] = set()
        for each in chosen:
            followers.update(link.target for link in self.directions.onward(each))
        pieces = []
        # A piece starts where nothing leads to it. Only a ring has no such place.
        firsts = [each for each in chosen if each.key not in followers]
        for start in firsts + chosen:
            if start.key in self.waiting:
                title = title_of_nodes if start.is_node else title_of_others
                group = self.add_group(title, start.key)
                pieces.append([self.snapshot.objects[box.key] for box in group.boxes])
        return pieces
