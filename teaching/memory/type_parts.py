"""Takes a type apart into slots: the values and pointers that an object of it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple

from teaching.common.cpp_names import unqualified
from teaching.memory.program import WORD, Member, Type, TypeKind
from teaching.memory.rows import MAPS
from teaching.memory.ways import is_inside, joined

MOST_ELEMENTS = 256  # that an array or a vector is taken apart into
MOST_INNER_ROWS = 1024  # in all the elements of an array of arrays


class Form(Enum):
    """How a type is read."""

    SCALAR = auto()
    POINTER = auto()  # a reference or a smart pointer too
    STRUCT = auto()
    ARRAY = auto()
    VECTOR = auto()
    BITS = auto()  # a vector<bool>
    CONTAINER = auto()  # any other
    C_STRING = auto()
    STRING = auto()
    STRING_VIEW = auto()
    OPAQUE = auto()


ROW_FORMS = (Form.ARRAY, Form.VECTOR, Form.BITS, Form.CONTAINER, Form.STRING)
PLAIN_FORMS = {TypeKind.POINTER: Form.POINTER, TypeKind.REFERENCE: Form.POINTER,
               TypeKind.ARRAY: Form.ARRAY, TypeKind.STRUCT: Form.STRUCT,
               TypeKind.UNION: Form.OPAQUE, TypeKind.OPAQUE: Form.OPAQUE}
# The standard types that are looked into. Any other library type is opaque.
STANDARD_FORMS = {
    "basic_string": Form.STRING, "basic_string_view": Form.STRING_VIEW, "vector": Form.VECTOR,
    "unique_ptr": Form.POINTER, "shared_ptr": Form.POINTER, "weak_ptr": Form.POINTER,
    "array": Form.STRUCT, "pair": Form.STRUCT,
    **dict.fromkeys([*MAPS, "set", "multiset", "unordered_set", "unordered_multiset", "list",
                     "forward_list", "deque", "stack", "queue", "priority_queue"], Form.CONTAINER)}
LIBRARY_TYPE = re.compile(r"std::|testing::|_[A-Z_]")


@cache
def short_name(of: Type) -> str:
    return unqualified(of.name)


def standard_name(of: Type) -> str:
    """`vector` for a std::vector<int>, and nothing for a type that is not standard."""
    return short_name(of) if of.name.startswith("std::") else ""


@cache
def form_of(of: Type) -> Form:
    if of.kind is TypeKind.POINTER and of.target.kind is TypeKind.CHAR:
        return Form.C_STRING
    if of.kind is TypeKind.STRUCT and LIBRARY_TYPE.match(of.name):
        return library_form_of(of)
    return PLAIN_FORMS.get(of.kind, Form.SCALAR)


def library_form_of(of: Type) -> Form:
    name = standard_name(of)
    if name == "vector" and of.target.kind is TypeKind.BOOL:
        return Form.BITS
    if name == "unique_ptr" and of.size != WORD:  # It holds a deleter too.
        return Form.OPAQUE
    return STANDARD_FORMS.get(name, Form.OPAQUE)


def holds_an_address(of: Type) -> bool:
    """True for any pointer, also one that is shown as its text."""
    return form_of(of) in (Form.POINTER, Form.C_STRING)


def pointee(pointer: Type) -> Type:
    """What it points to. For a unique_ptr<T[]>, that is T."""
    if pointer.kind is TypeKind.STRUCT and pointer.target.kind is TypeKind.ARRAY:
        return pointer.target.target
    return pointer.target


@cache
def is_taken_apart(element: Type) -> bool:
    """A row of numbers or strings is one value. Any other has slots for each element."""
    return form_of(element) not in (Form.SCALAR, Form.STRING, Form.STRING_VIEW, Form.OPAQUE)


def elements_taken(element: Type, length: int) -> int:
    """Of a row that is taken apart."""
    most = MOST_ELEMENTS
    if form_of(element) is Form.ARRAY:
        most = min(most, MOST_INNER_ROWS // len(parts_of(element).slots))
    return min(length, max(most, 1))


def pair_of(pair: Type) -> list[Member]:
    return [member for member in pair.members if member.name in ("first", "second")]


@cache
def array_of(element: Type, count: int) -> Type:
    return Type(TypeKind.ARRAY, f"{element.name}[{count}]", element.size * count, lambda: element)


class Slot(NamedTuple):
    way: str
    offset: int
    type: Type


@dataclass
class Parts:
    """All that lies in one type, however deep."""

    slots: list[Slot] = field(default_factory=list)  # its values, pointers and rows
    structs: list[Slot] = field(default_factory=list)  # its bases and itself too

    def add(self, slot: Slot) -> None:
        form = form_of(slot.type)
        if form is Form.STRUCT:
            self.add_struct(slot)
            return
        self.slots.append(slot)
        if form is Form.ARRAY and slot.type.target.size and is_taken_apart(slot.type.target):
            self.add_elements(slot)

    def add_struct(self, struct: Slot) -> None:
        self.structs.append(struct)
        is_pair = standard_name(struct.type) == "pair"  # Its empty base is no field.
        for member in pair_of(struct.type) if is_pair else struct.type.members:
            if member.name.startswith("_vptr"):
                continue
            way = joined(struct.way, member.name)
            if standard_name(struct.type) == "array":  # The name of its one member is no help.
                way = struct.way
            self.add(Slot(way, struct.offset + member.offset, member.type))

    def add_elements(self, array: Slot) -> None:
        element = array.type.target
        for index in range(elements_taken(element, array.type.size // element.size)):
            self.add(Slot(f"{array.way}[{index}]", array.offset + index * element.size, element))

    @cached_property
    def struct_names(self) -> set[str]:
        return {struct.type.name for struct in self.structs}

    def pointers(self) -> list[Type]:
        return [slot.type for slot in self.slots if form_of(slot.type) is Form.POINTER]

    def leads_to_its_like(self, slot: Type) -> bool:
        """True for a slot like `next`, or like a vector or a map of children."""
        form = form_of(slot)
        if form is Form.POINTER:
            return pointee(slot).name in self.struct_names
        if form not in (Form.VECTOR, Form.CONTAINER):
            return False
        if any(map(self.leads_to_its_like, parts_of(slot.target).pointers())):
            return True
        is_a_map = short_name(slot) in MAPS  # whose target is only the type of its keys
        return is_a_map and any(holds_pointers_to(slot, name) for name in self.struct_names)

    @cached_property
    def ways(self) -> dict[tuple[int, str], str]:
        """To each slot and struct, by its offset and the name of its type."""
        everything = reversed(self.slots + self.structs)
        return {(each.offset, without_keywords(each.type.name)): each.way for each in everything}

    def way_to(self, offset: int, wanted: Type) -> str | None:
        return self.ways.get((offset, without_keywords(wanted.name)))


@cache
def without_keywords(name: str) -> str:
    """gdb spells a pointer's type `struct Node *` while it is stopped in C, as after a crash."""
    return re.sub(r"\b(struct|class|union|enum) ", "", name)


def holds_pointers_to(container: Type, name: str) -> bool:
    name = re.escape(name)
    return bool(re.search(rf"\b{name} ?\*|_ptr<{name}\b", container.name))


@cache
def parts_of(whole: Type) -> Parts:
    parts = Parts()
    parts.add(Slot("", 0, whole))
    return parts


@cache
def is_node(candidate: Type) -> bool:
    """True if it has, in itself or in a base or a member, a link to its own kind."""
    if form_of(candidate) is not Form.STRUCT:
        return False
    parts = parts_of(candidate)
    return any(parts.leads_to_its_like(slot.type) for slot in parts.slots)


@cache
def nodes_inside(whole: Type) -> list[Slot]:
    """The members that are nodes, like a list's sentinels. A node of its own has none."""
    parts = parts_of(whole)
    itself_and_bases = {struct.type.name for struct in parts.structs if not struct.way}
    if any(pointee(each).name in itself_and_bases for each in parts.pointers()):
        return []
    nodes: list[Slot] = []
    for struct in parts.structs:
        is_nested = bool(nodes) and is_inside(struct.way, nodes[-1].way)
        if struct.way and is_node(struct.type) and not is_nested:
            nodes.append(struct)
    return nodes
