"""Takes a type apart into slots: the values and pointers that an object of it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from teaching.memory.program import WORD, Type
from teaching.memory.source_lines import without_templates

MOST_ELEMENTS = 256  # of an array or a vector

# The standard types that are looked into. Any other library type is opaque.
STANDARD = {"basic_string": "string", "basic_string_view": "string view", "vector": "vector",
            "unique_ptr": "pointer", "shared_ptr": "pointer", "weak_ptr": "pointer",
            "array": "struct", "pair": "struct",
            **dict.fromkeys("map multimap set multiset unordered_map unordered_set list "
                            "forward_list".split(), "container")}
LIBRARYS = re.compile(r"std::|testing::|_[A-Z_]")


@lru_cache(maxsize=None)
def short_name(kind: Type) -> str:
    """`Item` for `Stack<int>::Item`."""
    return without_templates(kind.name).split("::")[-1]


@lru_cache(maxsize=None)
def form_of(kind: Type) -> str:
    """The type's kind, with the standard types told apart."""
    if kind.kind in ("pointer", "array") and kind.target.kind == "char":
        return "c string" if kind.kind == "pointer" else "characters"
    if kind.kind == "reference":
        return "pointer"
    if kind.kind != "struct" or not LIBRARYS.match(kind.name):
        return kind.kind
    form = STANDARD.get(short_name(kind), "opaque") if kind.name.startswith("std::") else "opaque"
    is_unusual = (form == "vector" and kind.target.kind == "bool"
                  or short_name(kind) == "unique_ptr" and kind.size != WORD)
    return "opaque" if is_unusual else form


def pointee(kind: Type) -> Type:
    """What a pointer points to. For a unique_ptr<T[]>, that is T."""
    is_smart_array = kind.kind == "struct" and kind.target.kind == "array"
    return kind.target.target if is_smart_array else kind.target


class Slot(NamedTuple):
    name: str  # the way to it, such as `list.head` or `children[2]`
    offset: int
    type: Type


@lru_cache(maxsize=None)
def joined(outer: str, inner: str) -> str:
    return outer + ("." if outer and inner and inner[0] != "[" else "") + inner


def is_inside(name: str, part: str) -> bool:
    """True if the way to a slot leads through this part."""
    return name.startswith(part) and (not part or name[len(part):][:1] in ("", ".", "["))


def way_from(part: str, name: str) -> str:
    return name[len(part):].lstrip(".")


@dataclass
class Layout:
    slots: list[Slot] = field(default_factory=list)
    parts: list[Slot] = field(default_factory=list)  # the structs in it, bases and itself too

    def add(self, name: str, offset: int, kind: Type) -> None:
        form = form_of(kind)
        if form == "struct":
            self.parts.append(Slot(name, offset, kind))
            for member in kind.members:
                is_unnamed = short_name(kind) == "array" and kind.name.startswith("std::")
                if not member.name.startswith("_vptr"):
                    self.add(joined(name, "" if is_unnamed else member.name),
                             offset + member.offset, member.type)
        elif form == "array" and kind.target.size and is_taken_apart(kind.target):
            for index in range(min(kind.size // kind.target.size, MOST_ELEMENTS)):
                self.add(f"{name}[{index}]", offset + index * kind.target.size, kind.target)
        else:
            self.slots.append(Slot(name, offset, kind))

    @cached_property
    def part_names(self) -> set[str]:
        return {part.type.name for part in self.parts}

    def leads_to_its_like(self, slot: Type) -> bool:
        """True for a slot like `next`, or like a vector or a map of children."""
        form = form_of(slot)
        if form == "pointer":
            return pointee(slot).name in self.part_names
        if form == "vector":
            return any(self.leads_to_its_like(each.type) for each in layout_of(slot.target).slots
                       if form_of(each.type) == "pointer")
        return form == "container" and any(
            re.search(rf"\b{re.escape(name)} ?\*|_ptr<{re.escape(name)}\b", slot.name)
            for name in self.part_names)


def is_taken_apart(element: Type) -> bool:
    """An array of numbers or strings is one value. One of structs or pointers has many slots."""
    form = form_of(element)
    if form in ("array", "vector"):
        return is_taken_apart(element.target)
    return form in ("struct", "pointer", "container")


@lru_cache(maxsize=None)
def layout_of(kind: Type) -> Layout:
    layout = Layout()
    layout.add("", 0, kind)
    return layout


@lru_cache(maxsize=None)
def is_node(kind: Type) -> bool:
    """True if it has, in itself or in a base or a member, a link to its own kind."""
    return form_of(kind) == "struct" and any(
        layout_of(kind).leads_to_its_like(slot.type) for slot in layout_of(kind).slots)


@lru_cache(maxsize=None)
def nodes_inside(kind: Type) -> list[Slot]:
    """The members that are nodes, like a list's sentinels, unless it has links of its own."""
    layout = layout_of(kind)
    nodes: list[Slot] = []
    for part in layout.parts:
        is_nested = nodes and is_inside(part.name, nodes[-1].name)
        if part.name and is_node(part.type) and not is_nested:
            nodes.append(part)
    own = {part.type.name for part in layout.parts if not part.name}
    is_linked = any(form_of(slot.type) == "pointer" and pointee(slot.type).name in own
                    for slot in layout.slots)
    return [] if is_linked else nodes


@lru_cache(maxsize=None)
def array_of(element: Type, count: int) -> Type:
    return Type("array", f"{element.name}[{count}]", element.size * count, lambda: element)
