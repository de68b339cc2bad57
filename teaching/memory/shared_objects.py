"""Most lines change little, so one snapshot hands its objects on to the next while they hold."""

from __future__ import annotations

from functools import cache
from typing import Container, NamedTuple

from teaching.memory.ledger import Ledger
from teaching.memory.program import Located, Program, Type, Variable
from teaching.memory.raw_memory import Memory
from teaching.memory.snapshot import NULL, UNSET, Object
from teaching.memory.type_parts import Form, form_of, parts_of

LARGEST_VARIABLE = 4096  # bytes
LINKS_BEFORE_AN_ELEMENT = 32  # bytes at most, in a node of a list, a set or a map
SELF_CONTAINED = {Form.SCALAR, Form.POINTER, Form.ARRAY, Form.STRUCT}


class Shared(NamedTuple):
    object: Object  # Nothing may change it.
    type: Type
    data: bytes | None = None  # of a variable


@cache
def shows_only_its_own_bytes(of: Type) -> bool:
    """A string or a vector shows others too."""
    forms = set()
    for slot in parts_of(of).slots:
        is_array = form_of(slot.type) is Form.ARRAY
        forms.add(form_of(slot.type.target if is_array else slot.type))
    return of.size <= LARGEST_VARIABLE and forms <= SELF_CONTAINED


class SharedObjects:
    """They hold until the heap changes. A variable must also have the same bytes as before."""

    def __init__(self, program: Program, ledger: Ledger) -> None:
        self.program = program
        self.ledger = ledger
        self.events_read = ledger.events_read
        self.heap = Memory(program, ledger)  # for all that the blocks show
        self.by_key: dict[str, Shared] = {}
        self.containers: dict[tuple[Located, bytes], list[Located] | None] = {}

    def still_hold(self) -> bool:
        return self.ledger.events_read == self.events_read and self.heap.is_as_read()

    def __contains__(self, found: Object) -> bool:
        return found.key in self.by_key and self.by_key[found.key].object is found

    def for_variable(self, key: str, variable: Variable, memory: Memory) -> Shared | None:
        shared = self.by_key.get(key)
        if shared is None or shared.type is not variable.type:
            return None
        if shared.object.made != variable.declared or shared.object.name != variable.name:
            return None
        is_same = memory.read(variable.address, variable.type.size) == shared.data
        return shared if is_same else None

    def elements_of(self, container: Located, data: bytes, most: int) -> list[Located] | None:
        """The debugger is slow to find them. The data is the container's own bytes."""
        if (container, data) not in self.containers:
            elements = self.containers[container, data] = self.program.elements(container, most)
            for element in elements or []:  # So a change of the links between them is noticed.
                self.heap.read(element.address - LINKS_BEFORE_AN_ELEMENT, LINKS_BEFORE_AN_ELEMENT)
        return self.containers[container, data]

    def offer(self, found: Object, its_type: Type, blocks: Container[str], memory: Memory) -> None:
        """It is not kept if it points to anything but these blocks, as that may end or change."""
        if found.members:
            return
        for link in found.links:
            is_into_a_block = link.target in blocks and "[" not in link.part.removeprefix("[0]")
            if not is_into_a_block and link.target not in (NULL, UNSET):
                return
        if found.key in blocks:
            self.by_key[found.key] = Shared(found, its_type)
        elif found.name and found.is_live and shows_only_its_own_bytes(its_type):
            self.by_key[found.key] = Shared(found, its_type, memory.read(found.address, found.size))
