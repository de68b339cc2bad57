"""Draws the structures before and after a call, where they differ or should have."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable, Collection, NamedTuple

from teaching.grader.call_account import Drawing
from teaching.grader.recorded_calls import RecordedCall
from teaching.memory.snapshot import NULL, UNNAMED, Frame, Object, Region, Snapshot
from teaching.picture.picture import Group, Label, LabelKind, Picture, Shape
from teaching.picture.text_drawing import drawing_of
from teaching.picture.text_small import smallest_drawing_of
from teaching.picture.view import is_table_of_nodes
from teaching.picture.windows import around
from teaching.replay.recording import Recording

BOXES_WIDTH = 76
STRIPS_WIDTH = 78
MOST_BOXES = 6  # of one chain
MOST_BOXES_WITH_FLAGS = 3  # in a strip


class Moment(NamedTuple):
    snapshot: Snapshot
    picture: Picture


class Artist:
    def __init__(self, recording: Recording, concerned: Collection[str], is_about_flags: bool
                 ) -> None:
        """`concerned` are the keys of the nodes to keep in view."""
        self.recording = recording
        self.concerned = concerned
        self.is_about_flags = is_about_flags

    def moment_at(self, position: int, depth: int | None = None) -> Moment:
        """As the outermost calls see it, so many of them, or all."""
        snapshot = self.recording.run.steps[position].snapshot
        frames = [each for each in snapshot.frames[-(depth or 0):]
                  if not self.recording.is_passed_over(each.place)]
        innermost, *callers = [without(each, is_table_of_nodes, snapshot) for each in frames]
        frames = [innermost, *(without(each, is_a_pointer, snapshot) for each in callers)]
        snapshot = replace(snapshot, changes=[], frames=frames)
        picture = self.recording.picture_of(snapshot, position)
        groups = [each for each in picture.groups if not is_a_plain_value(each, picture, snapshot)]
        picture = replace(picture, groups=groups, labels=short_labels(picture), notes=[])
        return Moment(snapshot, picture)

    def around_call(self, call: RecordedCall, end: int) -> list[Drawing]:
        """Both are from the caller's side, unless the call ends one of the caller's objects."""
        depth = call.depth - 1
        after = self.moment_at(end, depth)
        if not call.is_seen_from_its_start:
            return self.drawings({"After the call": after})
        if call.before.frames[-depth].is_closing:
            depth = call.depth
        before = self.moment_at(call.span.start, depth)
        changed = {"Before": differing(before, after), "After": differing(after, before)}
        if any(moment.picture.groups for moment in changed.values()):
            return self.drawings(changed)
        return self.drawings({"Unchanged": after})

    def up_to_fault(self, call: RecordedCall | None, position: int) -> list[Drawing]:
        at_fault = self.moment_at(position)
        if call is None or not call.is_seen_from_its_start:
            return self.drawings({"At the fault": at_fault})
        before = self.moment_at(call.span.start)
        return self.drawings({"Before": differing(before, at_fault), "At the fault": at_fault})

    def drawings(self, moments: dict[str, Moment]) -> list[Drawing]:
        """By title. One that would be cut anywhere but at its own choice is left out."""
        drawn = {title: moment for title, moment in moments.items()
                 if moment.picture.groups and not moment.picture.cut}
        has_flags = self.is_about_flags
        for moment in drawn.values():
            has_flags |= any(box.filled for box in moment.picture.boxes().values())
        return [self.drawing(title, moment, has_flags) for title, moment in drawn.items()]

    def drawing(self, title: str, moment: Moment, has_flags: bool) -> Drawing:
        snapshot, picture = moment
        boxes = drawing_of(snapshot, around(picture, self.concerned, MOST_BOXES), BOXES_WIDTH)
        if has_flags:
            picture = around(picture, self.concerned, MOST_BOXES_WITH_FLAGS)
        else:
            picture = around(without_flags(picture), self.concerned, MOST_BOXES)
        return Drawing(title, boxes, smallest_drawing_of(snapshot, picture, STRIPS_WIDTH))


def is_a_pointer(variable: Object) -> bool:
    return variable.name != "this" and variable.link_named(UNNAMED) is not None


def without(frame: Frame, is_left_out: Callable[[Object], bool], snapshot: Snapshot) -> Frame:
    names = []
    for name in frame.names:
        found = snapshot.objects.get(name.target)
        if found is None or not is_left_out(found):
            names.append(name)
    return replace(frame, names=names)


def is_a_plain_value(group: Group, picture: Picture, snapshot: Snapshot) -> bool:
    """As a parameter such as `const T& value` stands for. The call's arguments tell of that."""
    if len(group.boxes) > 2 or not group.boxes:  # A table of one cell has its tab too.
        return False
    keys = {box.key for box in group.boxes}
    found = snapshot.objects.get(group.boxes[0].key)
    if found is None or found.is_node or not found.is_live or found.region is Region.HEAP:
        return False
    pointers = [label for label in picture.labels
                if label.target in keys and label.kind is not LabelKind.REFERENCE]
    is_pointed_at = bool(pointers) or not keys.isdisjoint(targets_in(picture.groups))
    return list(found.values) == [UNNAMED] and not is_pointed_at


def targets_in(groups: list[Group]) -> set[str]:
    targets: set[str] = set()
    for group in groups:
        for box in group.boxes:
            targets.update(arrow.target for arrow in box.arrows)
    return targets


def short_labels(picture: Picture) -> list[Label]:
    """A structure's own pointer needs no more than `head` on its own nodes.

    The title of a structure without nodes says enough of those that are null.
    """
    has_empty_one = any(not group.boxes for group in picture.groups)
    titles = {}
    for group in picture.groups:
        for box in group.boxes:
            titles[box.key] = group.title
    labels = []
    for label in picture.labels:
        holder, _, field = label.name.rpartition(".")
        if label.kind is not LabelKind.FIELD:
            labels.append(label)
        elif titles.get(label.target, "").startswith((f"{holder},", f"{holder} ")):
            labels.append(replace(label, name=field))
        elif label.target != NULL or not has_empty_one:
            labels.append(label)
    return labels


def looks_of(group: Group, picture: Picture) -> object:
    pointers = []
    for box in group.boxes:
        labels = picture.labels_on(box.key)
        pointers.append({label.key for label in labels if label.kind is LabelKind.FIELD})
    return group, pointers


def differing(moment: Moment, other: Moment) -> Moment:
    """Without the groups that the other has just so, with the same fields' pointers to them.

    An array stays as long as one of the rest points to it.
    """
    known = [looks_of(group, other.picture) for group in other.picture.groups]
    picture = moment.picture
    new = [group for group in picture.groups if looks_of(group, picture) not in known]
    targets = targets_in(new)
    groups = []
    for group in picture.groups:
        is_needed = group.shape is Shape.TABLE and any(box.key in targets for box in group.boxes)
        if is_needed or group in new:
            groups.append(group)
    return moment._replace(picture=replace(picture, groups=groups))


def without_flags(picture: Picture) -> Picture:
    groups = []
    for group in picture.groups:
        boxes = []
        for box in group.boxes:
            if box.has_flag:
                box = replace(box, values=box.values[:-1])
            boxes.append(box)
        groups.append(replace(group, boxes=boxes))
    return replace(picture, groups=groups)
