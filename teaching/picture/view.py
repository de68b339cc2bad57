"""What a picture starts from: the lists, pointers, variables and indexes of the nearer calls."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from teaching.memory.rows import STRING
from teaching.memory.snapshot import UNNAMED, Object, Region, Snapshot
from teaching.memory.ways import is_in_a_row
from teaching.picture.call_names import CallNames
from teaching.picture.heap_trees import HeapCells, heaps_in_view
from teaching.picture.index_marks import Mark, marks_in
from teaching.picture.pointers_in_scope import Holder, Pointer, Scope
from teaching.picture.subscripts import subscripted_names

MOST_LABELLED_FRAMES = 8


class Viewpoint(NamedTuple):
    selected: int = 0  # a position among the frames
    depth: int | None = None  # how many of the innermost frames count, if not all
    reach: int | None = None  # how many frames have labels, from the selected one, if only a few


class View(NamedTuple):
    holders: list[Holder]
    pointers: list[Pointer]
    variables: list[Object]  # that are drawn even if nothing points to them
    marks: list[Mark]
    names: CallNames | None  # None if nothing is to be said of where things lie
    heaps: Sequence[HeapCells] = ()


def is_table_of_nodes(found: Object) -> bool:
    if found.is_node:
        return False
    return any(link.to_node and is_in_a_row(link.name) for link in found.links)


def is_drawn_unasked(variable: Object, snapshot: Snapshot) -> bool:
    """A number or a string stays in the call stack, until it is pointed to or indexed."""
    is_a_pointer = variable.link_named(UNNAMED) is not None
    if not is_a_pointer and any(key == variable.key for key, _ in snapshot.once_pointed_at):
        return True
    row = variable.rows.get(UNNAMED)
    if row and row.container == STRING:
        return variable.name in subscripted_names(snapshot.files)
    return bool(row or variable.parts or variable.unread) and "lambda" not in variable.type


def is_a_lesson_in_links(pointer: Pointer, snapshot: Snapshot) -> bool:
    """False for a pointer or a reference to a variable that the call stack shows as well."""
    target = snapshot.objects.get(pointer.link.target)
    if target is None or target.is_node or not target.is_live:
        return True
    if target.link_named(pointer.link.part):
        return True
    if pointer.owner is None:
        return False
    return target.region is Region.HEAP or not (target.parts or target.rows)


class Scopes:
    """Those of the frames that count, innermost first, and that of the globals."""

    def __init__(self, snapshot: Snapshot, viewpoint: Viewpoint) -> None:
        self.snapshot = snapshot
        self.selected = viewpoint.selected
        self.reach = viewpoint.reach or MOST_LABELLED_FRAMES
        self.names = CallNames(snapshot, viewpoint.selected)
        frames = snapshot.frames[:viewpoint.depth]
        self.calls = [Scope(snapshot, frame.names, frame.is_closing) for frame in frames]
        self.statics = Scope(snapshot, snapshot.globals)

    def near_levels(self) -> list[int]:
        """Those of the nearer frames, and of the outermost."""
        levels = range(len(self.calls))
        return [level for level in levels
                if abs(level - self.selected) < self.reach or level == levels[-1]]

    def view_of_everything(self) -> View:
        holders: dict[tuple[str, str], Holder] = {}
        for scope in [*self.calls[self.selected:], *self.calls, self.statics]:
            for key, holder in scope.holders.items():
                holders.setdefault(key, holder)
        variables = list(self.statics.variables)
        for level in reversed(self.near_levels()):
            variables += self.calls[level].variables
        variables = [each for each in variables if is_drawn_unasked(each, self.snapshot)]
        levels = range(self.selected, len(self.calls))
        marks = marks_in(self.snapshot, levels, self.names)
        heaps = heaps_in_view(self.snapshot, levels)
        return View(list(holders.values()), self.pointers(), variables, marks, self.names, heaps)

    def view_of_links(self) -> View:
        pointers = [each for each in self.pointers() if is_a_lesson_in_links(each, self.snapshot)]
        variables = []
        for scope in [*self.calls, self.statics]:
            variables += [each for each in scope.variables if each.is_node]
        for scope in self.calls[self.selected:self.selected + 1]:
            variables += filter(is_table_of_nodes, scope.variables)
        return View(self.holders_near(pointers), pointers, variables, [], None)

    def pointers(self) -> list[Pointer]:
        """An array or a struct that is handed down from call to call is labelled once."""
        pointers: dict[str, Pointer] = {}
        seen = set()
        for level in self.near_levels():
            for pointer in self.calls[level].pointers:
                target = self.snapshot.objects.get(pointer.link.target)
                sight = (pointer.name, pointer.link.target, pointer.link.part)
                is_handed_down = sight in seen and target and not target.is_node
                seen.add(sight)
                if level == self.selected or not is_handed_down:
                    name = self.names.variable(pointer.name, level)
                    pointers.setdefault(pointer.key, pointer._replace(name=name))
        for pointer in self.statics.pointers:
            pointers.setdefault(pointer.key, pointer)
        return list(pointers.values())

    def holders_near(self, pointers: list[Pointer]) -> list[Holder]:
        """Those of the nearest frame that has any, those that a pointer leads into, and globals."""
        holders: dict[tuple[str, str], Holder] = {}
        for scope in [*self.calls[self.selected:], self.statics]:
            if scope.holders:
                holders.update(scope.holders)
                break
        elsewhere = {pointer.link.target for pointer in pointers}  # and in none of those
        for holder in holders.values():
            if elsewhere:
                elsewhere -= self.snapshot.reached_from(holder.links)
        for scope in self.calls:
            for key, holder in scope.holders.items():
                if key in holders or not elsewhere:
                    continue
                if elsewhere & self.snapshot.reached_from(holder.links):
                    holders[key] = holder
        for key, holder in self.statics.holders.items():
            holders.setdefault(key, holder)
        return list(holders.values())
