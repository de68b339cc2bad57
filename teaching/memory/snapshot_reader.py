"""Makes a snapshot: first the variables, then what their links lead to, then what is left over."""

from __future__ import annotations

import re
from functools import cache
from typing import Sequence

from teaching.memory.ledger import Block
from teaching.memory.object_reader import ObjectReader, Unfollowed, key_at
from teaching.memory.past import Local, Past
from teaching.memory.pointed_parts import once_pointed_at, way_into, way_to_element
from teaching.memory.program import MOST_FRAMES, OPAQUE, Call, Type, TypeKind, Variable
from teaching.memory.raw_memory import Memory
from teaching.memory.snapshot import (BEYOND, UNSET, WILD, Frame, Link, Name, Object, Region,
                                      Snapshot, State)
from teaching.memory.source_lines import is_before_constructor_body, is_closing
from teaching.memory.type_parts import Form, array_of, form_of, is_node
from teaching.memory.value_text import NEVER_SET

MOST_OBJECTS = 1000  # that are read by following links
GOOGLETESTS_TYPE = re.compile(r"testing::|\w+_Test$")


@cache
def is_googletests(variable_type: Type) -> bool:
    if variable_type.kind is TypeKind.POINTER:
        variable_type = variable_type.target
    return bool(GOOGLETESTS_TYPE.match(variable_type.name))


def shown_in(call: Call) -> list[Variable]:
    variables = [each for each in call.variables if not is_googletests(each.type)]
    if is_before_constructor_body(call):
        return [each for each in variables if each.name != "this"]
    return variables


def frame_of(call: Call, names: list[Name]) -> Frame:
    innermost = {name.name: name for name in names}
    hidden = [name for name in names if name is not innermost[name.name]]
    return Frame(call.place, list(innermost.values()), hidden, is_closing(call.place))


def object_of(block: Block, past: Past) -> Object:
    """For a block that no variable may lead to any more."""
    past.catch_up()
    return ObjectReader(past, Memory(past.program, past.ledger), {}).add_block(block)


class SnapshotReader:
    """One for each snapshot."""

    def __init__(self, past: Past) -> None:
        past.catch_up()
        self.past = past
        self.ledger = past.ledger
        self.memory = Memory(past.program, past.ledger)
        self.snapshot = Snapshot(blocks_made=past.ledger.blocks_made)
        self.reader = ObjectReader(past, self.memory, self.snapshot.objects)
        self.homes: list[Object] = []  # what a pointer may point into, apart from heap blocks
        self.in_doubt: list[range] = []  # the addresses of variables that may or may not exist
        self.has_all_calls = True

    # ---- Variables ----

    def add_variables(self, calls: list[Call], statics: list[Variable],
                      in_doubt: Sequence[Variable] = ()) -> None:
        """With all that they lead to."""
        self.in_doubt = [each.extent for each in in_doubt if not each.is_reference]
        self.has_all_calls = len(calls) < MOST_FRAMES
        statics = [each for each in statics if not is_googletests(each.type)]
        scopes = [shown_in(call) for call in calls]
        for scope in scopes:
            self.add_objects(scope)
        self.add_objects(statics)
        postponed = self.follow_sure_links()
        self.snapshot.globals = [self.name_for(each, 0) for each in statics]
        # Callers come first: theirs may be a reference to a temporary, and the callee's to a part.
        for depth, call in enumerate(reversed(calls), 1):
            names = [self.name_for(each, depth) for each in scopes[-depth]]
            self.snapshot.frames.insert(0, frame_of(call, names))
            if call.place.file not in self.past.files:
                self.past.files |= {call.place.file}
        self.snapshot.files = self.past.files
        self.reader.unfollowed += postponed
        self.follow_links()
        self.snapshot.once_pointed_at = once_pointed_at(self.snapshot, self.past.once_pointed_at)

    def add_objects(self, variables: list[Variable]) -> None:
        for variable in variables:
            if variable.is_reference:
                continue
            found = self.add_object(variable)
            self.homes.append(found)
            if not variable.is_static:
                self.past.locals[variable.address] = Local(variable.type, found)

    def add_object(self, variable: Variable) -> Object:
        key = key_of(variable)
        if shared := self.past.shared.for_variable(key, variable, self.memory):
            return self.reader.add_shared(shared)
        region = Region.GLOBAL if variable.is_static else Region.STACK
        found = Object(key, variable.type.name, region, variable.address, variable.type.size,
                       name=variable.name, made=variable.declared)
        return self.reader.add(found, variable.type)

    def name_for(self, variable: Variable, depth: int) -> Name:
        key = f"{depth} {variable.declared.line} {variable.name}"
        if not variable.is_reference:
            return Name(key, variable.name, key_of(variable), is_const=variable.is_const,
                        declared=variable.declared)
        link = Link("", "", variable.address, to_node=False, is_recursive=False)
        if variable.address:
            self.follow(link, variable.type, is_certain=True)
        return Name(key, variable.name, link.target, link.part, variable.is_const, True,
                    variable.declared)

    # ---- Links ----

    def follow_links(self) -> None:
        """Each object that is found brings its own links to the end of the queue."""
        while self.reader.unfollowed:
            for postponed in self.follow_sure_links():
                self.follow_link(postponed)

    def follow_sure_links(self) -> list[Unfollowed]:
        """Returns the others. What those lead to may turn out to lie in something else."""
        postponed = []
        while self.reader.unfollowed:
            each = self.reader.unfollowed.popleft()
            if each.pointee is None or self.is_sure(each.link.address, each.pointee):
                self.follow_link(each)
            else:
                postponed.append(each)
        return postponed

    def is_sure(self, address: int, pointee: Type) -> bool:
        block = self.ledger.block_at(address)
        return block is not None and block.is_own and pointee.size > 0

    def follow_link(self, unfollowed: Unfollowed) -> None:
        owner, link, pointee = unfollowed
        if pointee:
            self.follow(link, pointee, is_certain=owner.name == "this")
        elif shared := self.past.shared.by_key.get(link.target):
            self.reader.add_shared(shared)
        else:
            self.target_at(link.address, OPAQUE, is_certain=False)

    def share_objects(self) -> None:
        """With the next snapshot, once this one is finished."""
        self.past.once_pointed_at = self.snapshot.once_pointed_at
        shared = self.past.shared
        for key, found in self.snapshot.objects.items():
            if found not in shared:
                shared.offer(found, self.reader.types[key], self.past.contents, self.memory)

    def follow(self, link: Link, pointee: Type, is_certain: bool) -> None:
        """Gives the link its target, and the part of that which it points to.

        `is_certain` means that something lives there, as it does for a reference or `this`.
        """
        link.target = self.target_at(link.address, pointee, is_certain)
        if link.target not in self.snapshot.objects:
            return
        target = self.innermost(self.snapshot.objects[link.target], link.address, pointee)
        link.target = target.key
        link.part = way_into(target, self.reader.types[target.key], link.address, pointee) or ""
        link.to_field = bool(link.part) and form_of(pointee) is not Form.STRUCT

    def innermost(self, owner: Object, address: int, pointee: Type) -> Object:
        """The owner, or the node inside it that a pointer of this type must mean."""
        if not owner.members or pointee.name == owner.type or pointee.name in owner.parts.values():
            return owner
        for key in owner.members.values():
            member = self.snapshot.objects[key]
            if member.contains(address):
                return self.innermost(member, address, pointee)
        return owner

    def target_at(self, address: int, pointee: Type, is_certain: bool) -> str:
        """The key of the object there, which is read if it is new. Or one of NOWHERE.

        The surest source is asked first: this snapshot, then the ledger, then the locals of
        earlier snapshots. Only where none knows the address is the pointer's type believed.
        """
        if address in NEVER_SET:
            return UNSET
        block = self.ledger.block_at(address)
        if known := self.owner_of(address, block, pointee):
            return known.key
        if len(self.snapshot.objects) >= MOST_OBJECTS:
            self.snapshot.is_cut = True
            return BEYOND
        if block and block.is_own:
            return self.reader.add_block(block, pointee, address).key
        if not is_certain and is_node(pointee) and address in self.ledger.displaced:
            freed = self.ledger.displaced[address]  # What lies there now is no node.
            if freed.key not in self.snapshot.objects:
                self.reader.add_block(freed, pointee, address)
            return freed.key
        if not is_certain and any(address in extent for extent in self.in_doubt):
            return BEYOND
        local = self.past.locals.get(address)
        if local and not is_certain and could_point_to(pointee, local):
            return self.add_ended(local).key if self.has_all_calls else BEYOND
        if block is None and not is_certain and self.ledger.block_at(address - 1):
            return BEYOND  # It is just past a block that nothing else is known of.
        if not self.is_readable(address, pointee):
            return WILD
        if pointee.size == 0:
            return BEYOND
        if pointee.kind is TypeKind.CHAR and block is None:
            return self.add_characters(address, pointee)
        # It gets a number, and so a box, if it is a node or if the pointer dangles.
        if is_node(pointee) or (block and block.is_freed):
            return self.reader.add_element(pointee, address).key
        return self.add_unnamed(address, pointee, block).key

    def is_readable(self, address: int, pointee: Type) -> bool:
        """Its start is enough to tell."""
        return self.memory.read(address, min(max(pointee.size, 1), 64)) is not None

    def owner_of(self, address: int, block: Block | None, pointee: Type) -> Object | None:
        """Of the objects so far. A container's elements, and a row's end, lie outside it."""
        known = self.known_at(address, block)
        if block and block.is_own:
            return known
        if known and way_into(known, self.reader.types[known.key], address, pointee) is not None:
            return known
        for each in self.snapshot.objects.values():
            if each.rows and way_to_element(each, address, pointee):
                return each
        return known

    def known_at(self, address: int, block: Block | None) -> Object | None:
        if block:
            return self.snapshot.objects.get(block.key)
        for home in self.homes:
            if home.contains(address):
                return home
        return None

    def add_ended(self, local: Local) -> Object:
        """It keeps the values that it was last seen with."""
        old = local.object
        ended = Object(old.key, old.type, Region.STACK, old.address, old.size, old.is_node,
                       old.name, state=State.ENDED, values=old.values, parts=old.parts,
                       rows=old.rows, ways=old.ways, made=old.made, flag=old.flag)
        self.reader.types[old.key] = local.type
        return self.snapshot.objects.setdefault(old.key, ended)

    def add_characters(self, address: int, character: Type) -> str:
        """A C string that no variable or block holds: a literal, or one like those of argv."""
        is_literal = self.past.program.is_constant(address)
        extent = self.past.literal_at(address, character, self.memory)
        if not extent:
            return BEYOND
        whole = array_of(character, len(extent) // character.size)
        found = Object(key_at(extent.start, whole.name), whole.name,
                       Region.CONSTANT if is_literal else Region.STACK, extent.start, whole.size)
        return self.reader.add(found, whole).key

    def add_unnamed(self, address: int, pointee: Type, block: Block | None) -> Object:
        """Such as a temporary, or something in a library's block."""
        region = Region.HEAP if block else Region.STACK
        found = Object(key_at(address, pointee.name), pointee.name, region, address, pointee.size)
        found = self.reader.add(found, pointee)
        self.homes.append(found)
        return found

    # ---- What no link leads to ----

    def add_unreached(self, variables: list[Variable]) -> None:
        """Opaque memory may hold a block too, so it is searched before a block counts as lost.

        The variables are all that the program has, those that are not shown too.
        """
        snapshot = self.snapshot
        if snapshot.is_cut and snapshot.frames:
            return  # With so many blocks, the search would be too slow to do at every line.
        unseen = [block for key, block in self.ledger.own.items() if key not in snapshot.objects]
        if not unseen:
            return
        held = self.memory.held_by(self.words_within_reach(variables))
        for block in unseen:
            is_lost = block.key not in held
            if is_lost:
                snapshot.unreached.append(block.key)
            is_wanted = is_lost or is_node(self.past.contents_of(block).type)
            if is_wanted and len(snapshot.objects) < MOST_OBJECTS:
                self.reader.add_block(block)
        self.follow_links()

    def words_within_reach(self, variables: list[Variable]) -> list[int]:
        words = self.memory.static_words()
        for variable in variables:
            words += [variable.address, *self.memory.words(variable.address, variable.type.size)]
        for home in self.homes:
            words += [home.address, *self.memory.words(home.address, home.size)]
        return words


def key_of(variable: Variable) -> str:
    """A struct keeps its key when it is seen with no name, as while it is built or returned."""
    if form_of(variable.type) is Form.STRUCT:
        return key_at(variable.address, variable.type.name)
    return key_at(variable.address, variable.name)


def could_point_to(pointee: Type, local: Local) -> bool:
    if pointee.name in local.object.parts.values():
        return True
    return pointee.name == local.type.name or bool(
        way_to_element(local.object, local.object.address, pointee))
