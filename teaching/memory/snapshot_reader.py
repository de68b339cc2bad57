"""Makes snapshots of a program, and remembers from one to the next what only the past can tell."""

from __future__ import annotations

import re
from collections import deque
from typing import Callable

from teaching.memory.ledger import Block, Ledger
from teaching.memory.raw_memory import Memory
from teaching.memory.program import OPAQUE, Call, Program, Type, Variable
from teaching.memory.type_parts import (MOST_ELEMENTS, Slot, array_of, form_of, is_inside, is_node,
                                     is_taken_apart, joined, layout_of, nodes_inside, pointee,
                                     short_name)
from teaching.memory.snapshot import (BEYOND, NULL, UNSET, WILD, Frame, Link, Name, Object,
                                        Snapshot)
from teaching.memory.source_lines import code_on, is_before_constructor_body, is_closing
from teaching.memory.value_text import NEVER_SET, text_of, vector_extent, words_in

MOST_OBJECTS = 1000  # that are read by following links
MADE_AS = re.compile(r"(?:\bnew|make_\w+<|sizeof\s*\()\s*(?:struct )?([\w:]+)")


class Reader:
    """One for each run of a program."""

    def __init__(self, program: Program, is_left_out: Callable[[Type], bool]) -> None:
        self.program, self.is_left_out = program, is_left_out
        self.ledger = Ledger(program)
        self.block_types: dict[int, tuple[Type, int]] = {}  # by serial, and where in it that starts
        self.structs: dict[tuple[str, int], Type] = {}  # by short name and size
        self.locals: dict[int, tuple[Type, Object]] = {}  # as they were last seen, by address
        self.numbers: dict[str, int] = {}  # of the nodes that are no block of their own

    def snapshot(self, calls: list[Call], asked: list[Variable]) -> Snapshot:
        """Of the whole program. What is `asked` comes first among the globals."""
        statics = self.program.globals()
        reading = Reading(self, calls, asked + statics)
        reading.add_unreached([*statics, *(each for call in calls for each in call.variables)])
        return reading.snapshot

    def type_of(self, block: Block, hint: Type = OPAQUE, offset: int = 0) -> tuple[Type, int]:
        """That of the first pointer to it, unless the line that made it names one that fits better,
        as when a pointer to a base class comes first."""
        if block.serial not in self.block_types:
            size = block.size - 16 * (block.maker == "make_shared")  # The counts come first.
            for name in MADE_AS.findall(code_on(block.made[0])) if hint.size != size else []:
                named = self.struct_named(name.split("::")[-1], size, hint)
                if named and named.size == size > hint.size:
                    hint, offset = named, block.size - size
            if not hint.size:
                return Type("opaque", f"{block.size} bytes", block.size), 0
            self.block_types[block.serial] = hint, offset
        return self.block_types[block.serial]

    def struct_named(self, name: str, size: int, sibling: Type) -> Type | None:
        return (self.structs.get((name, size)) or self.program.type_named(name)
                or self.program.type_named(f"{sibling.name.rpartition('::')[0]}::{name}"))


class Reading:
    """The making of one snapshot: first the variables, and then whatever their links lead to."""

    def __init__(self, reader: Reader, calls: list[Call], statics: list[Variable]) -> None:
        reader.ledger.catch_up()
        self.reader, self.ledger = reader, reader.ledger
        self.memory = Memory(reader.program, reader.ledger)
        self.snapshot = Snapshot(blocks_made=len(self.ledger.numbers))
        self.types: dict[str, Type] = {}
        self.homes: list[Object] = []  # what a pointer may point into, apart from heap blocks
        self.unfollowed: deque[tuple[Object, Link, Type]] = deque()

        statics = [each for each in statics if not reader.is_left_out(each.type)]
        scopes = [[each for each in call.variables if not reader.is_left_out(each.type)
                   and not (each.name == "this" and is_before_constructor_body(call))]
                  for call in calls]
        owned = {id(each): self.add_variable(each, region) for region, scope
                 in [*(("stack", scope) for scope in scopes), ("global", statics)]
                 for each in scope if not each.is_reference}
        # Callers come first: theirs may be a reference to a temporary, and the callee's to a part.
        names = [[self.name_for(each, owned.get(id(each)), depth) for each in scope]
                 for depth, scope in enumerate([statics, *reversed(scopes)])]
        self.snapshot.globals = names[0]
        self.snapshot.frames = [Frame(call.place, found, is_closing(call.place))
                                for call, found in zip(calls, reversed(names))]
        self.follow_links()

    # ---- Objects ----

    def add(self, found: Object, kind: Type) -> Object:
        if found.key not in self.snapshot.objects:
            self.snapshot.objects[found.key] = found
            self.types[found.key] = kind
            found.is_node = is_node(kind) and not self.members_of(found, kind)
            self.fill(found, kind, "", found.address)
        return self.snapshot.objects[found.key]

    def members_of(self, found: Object, kind: Type) -> list[Slot]:
        """The nodes in it that count as objects. One in a block is rather the block's own hook."""
        nodes = nodes_inside(kind)
        return nodes if found.region != "heap" or len(nodes) > 1 else []

    def add_member(self, owner: Object, kind: Type, way: str, address: int) -> None:
        member = Object(f"{address} {kind.name}", kind.name, owner.region, address, kind.size,
                        name=joined(owner.name, way), state=owner.state, made=owner.made)
        owner.members[way] = self.add(member, kind).key

    def add_variable(self, variable: Variable, region: str) -> Object:
        kind, address = variable.type, variable.address
        # A struct keeps its key when it is seen with no name, as while it is built or returned.
        key = f"{address} {kind.name if form_of(kind) == 'struct' else variable.name}"
        found = self.add(Object(key, kind.name, region, address, kind.size, name=variable.name,
                                made=variable.declared), kind)
        self.homes.append(found)
        if region == "stack":
            self.reader.locals[address] = kind, found
        return found

    def name_for(self, variable: Variable, owned: Object | None, depth: int) -> Name:
        link = Link("", "", variable.address, False, False, target=owned.key if owned else NULL)
        if variable.address and not owned:
            self.follow(link, variable.type, is_certain=True)
        return Name(f"{depth} {variable.declared.line} {variable.name}", variable.name, link.target,
                    link.part, variable.is_const, variable.is_reference)

    def add_block(self, block: Block, hint: Type = OPAQUE, address: int = 0) -> Object:
        """Of an array of nodes, only the one at the address is added, if one is given."""
        kind, offset = self.reader.type_of(block, hint, max(address - block.address, 0))
        is_single = block.maker in ("new", "make_shared") or kind.kind == "opaque"
        count = 1 if is_single else (block.size - offset) // kind.size
        if count > 1 and is_node(kind) and address >= block.address + offset:
            return self.add_element(kind, address - (address - block.address - offset) % kind.size)
        if count > 1 or block.maker == "new[]" and count:
            kind = array_of(kind, count)
        found = Object(f"block {block.serial}", kind.name, "heap", block.address + offset,
                       block.size, number=self.ledger.numbers.get(block.serial, 0))
        return self.add(self.with_history(found, block), kind)

    def add_element(self, kind: Type, address: int) -> Object:
        """A node in an array, or one that the ledger does not know."""
        key, numbers = f"{address} {kind.name}", self.reader.numbers
        if key in self.snapshot.objects:
            return self.snapshot.objects[key]
        newest = max(len(self.ledger.numbers), next(reversed(numbers.values()), 0))
        found = Object(key, kind.name, "heap", address, kind.size,
                       number=numbers.setdefault(key, newest + 1))
        block = self.ledger.block_at(address)
        return self.add(self.with_history(found, block) if block else found, kind)

    def with_history(self, found: Object, block: Block) -> Object:
        found.made = block.made[0] if block.made else None
        if block.freed is not None:
            found.state, found.ended = "freed", block.freed[0] if block.freed else None
        return found

    def fill(self, found: Object, kind: Type, way: str, address: int) -> None:
        layout = layout_of(kind)
        read = self.memory.read if found.state == "live" else self.memory.recall
        parts, slots = layout.parts, layout.slots
        for member in self.members_of(found, kind):
            self.add_member(found, member.type, joined(way, member.name), address + member.offset)
            parts, slots = ([each for each in group if not is_inside(each.name, member.name)]
                            for group in (parts, slots))
        found.parts.update((joined(way, part.name), part.type.name) for part in reversed(parts))
        self.reader.structs[short_name(kind), kind.size] = kind
        for slot in slots:
            name, form, start = joined(way, slot.name), form_of(slot.type), address + slot.offset
            data = read(start, min(slot.type.size, 1024)) or b""
            if found.region == "heap" and found.size < slot.offset + slot.type.size and not way:
                continue  # The block is too short for its type.
            if form == "pointer" and data and self.is_followed(pointee(slot.type)):
                self.add_link(found, name, start, words_in(data)[0], slot.type)
            elif form == "vector" and data and is_taken_apart(slot.type.target):
                self.fill_vector(found, name, slot.type, data)
            elif form == "container" and re.search(r"\*|_ptr<", slot.type.name):
                # Which blocks it holds can be told without knowing how it keeps them.
                held = self.memory.held_by(words_in(data), through_own=False).values()
                own = sorted((each for each in held if each.maker
                              and each is not self.ledger.block_at(start)),
                             key=lambda each: each.serial)
                for block in own:
                    self.add_link(found, f"{name}[?]", block.serial, block.address, slot.type)
                found.values.update({} if own else {name: text_of(slot.type, data, read)})
            else:
                found.values[name] = text_of(slot.type, data, read)

    def fill_vector(self, found: Object, name: str, kind: Type, data: bytes) -> None:
        element = kind.target
        start, count = vector_extent(kind, data)
        storage = self.ledger.block_at(start)
        if not count or found.state != "live" or storage and storage.freed is not None:
            return
        if name.count("[") > 3:  # It may be a vector of its own owner's kind.
            found.values[name] = f"({count} of {short_name(element)})"
            return
        add = self.add_member if is_node(element) else self.fill
        for index in range(min(count, MOST_ELEMENTS)):
            add(found, element, f"{name}[{index}]", start + index * element.size)

    def is_followed(self, kind: Type) -> bool:
        return form_of(kind) != "opaque" and not self.reader.is_left_out(kind)

    # ---- Links ----

    def add_link(self, owner: Object, name: str, slot: int, address: int, kind: Type) -> None:
        if owner.state != "live":
            return  # What it pointed to means nothing now.
        target = pointee(kind) if form_of(kind) == "pointer" else OPAQUE
        is_recursive = owner.is_node and layout_of(self.types[owner.key]).leads_to_its_like(kind)
        # A field goes by its address, since it may be seen as part of a larger object or alone.
        key = f"{slot}" if name and owner.region != "heap" else f"{owner.key} {name} {slot}"
        link = Link(key, name, address, is_recursive or is_node(target), is_recursive,
                    short_name(kind) == "shared_ptr")
        owner.links.append(link)
        if address:
            self.unfollowed.append((owner, link, target))

    def follow_links(self) -> None:
        while self.unfollowed:
            owner, link, kind = self.unfollowed.popleft()
            self.follow(link, kind, is_certain=owner.name == "this")

    def follow(self, link: Link, kind: Type, is_certain: bool) -> None:
        """`is_certain` means that something lives there, as it does for a reference or `this`."""
        found = self.object_at(link.address, kind, is_certain)
        if isinstance(found, str):
            link.target = found
            return
        while found.members and kind.name not in (found.type, *found.parts.values()):
            inside = [member for key in found.members.values() if 0 <= link.address
                      - (member := self.snapshot.objects[key]).address < member.size]
            if not inside:
                break
            found = inside[0]
        link.target = found.key
        offset, layout = link.address - found.address, layout_of(self.types[found.key])
        if offset or kind.name != found.type:
            link.to_field = form_of(kind) != "struct"
            link.part = next((each.name for each in layout.slots + layout.parts
                              if each.offset == offset and each.type.name == kind.name), "")
            # A pointer to an array's first element stands for the array.
            if link.part == "[0]" and found.region == "heap":
                link.part = ""
            link.to_field &= bool(link.part)

    def object_at(self, address: int, kind: Type, is_certain: bool) -> Object | str:
        if address in NEVER_SET:
            return UNSET
        block = self.ledger.block_at(address)
        if block and f"block {block.serial}" in self.snapshot.objects:
            return self.snapshot.objects[f"block {block.serial}"]
        if not block:
            for home in self.homes:
                if home.address <= address < home.address + home.size:
                    return home
        if len(self.snapshot.objects) >= MOST_OBJECTS:
            self.snapshot.is_cut = True
            return BEYOND
        if block and block.maker:
            return self.add_block(block, kind, address)
        old_kind, old = self.reader.locals.get(address, (OPAQUE, None))
        if old and not is_certain and kind.name in {old_kind.name, *old.parts.values()}:
            return self.snapshot.objects.setdefault(old.key, self.as_ended(old, old_kind))
        if not kind.size or self.memory.read(address, min(kind.size, 64)) is None:
            return WILD
        if is_node(kind) or block and block.freed is not None:
            return self.add_element(kind, address)
        found = self.add(Object(f"{address} {kind.name}", kind.name, "heap" if block else "stack",
                                address, kind.size), kind)
        self.homes.append(found)
        return found

    def as_ended(self, old: Object, kind: Type) -> Object:
        self.types[old.key] = kind
        return Object(old.key, old.type, "stack", old.address, old.size, old.is_node, old.name,
                      state="ended", values=old.values, parts=old.parts, made=old.made)

    # ---- What no link leads to ----

    def add_unreached(self, variables: list[Variable]) -> None:
        """Opaque memory may hold a block too, so it is searched before a block counts as lost."""
        unseen = [block for block in self.ledger.own.values()
                  if f"block {block.serial}" not in self.snapshot.objects]
        if not unseen or self.snapshot.is_cut and self.snapshot.frames:
            return  # With so many blocks, the search would be too slow to do at every line.
        words = self.memory.static_words()
        for address, size in [*((each.address, each.type.size) for each in variables),
                              *((each.address, each.size) for each in self.homes)]:
            words += [address, *self.memory.words(address, size)]
        held = self.memory.held_by(words)
        for block in unseen:
            if block.serial not in held:
                self.snapshot.unreached.append(f"block {block.serial}")
            is_wanted = block.serial not in held or is_node(self.reader.type_of(block)[0])
            if is_wanted and len(self.snapshot.objects) < MOST_OBJECTS:
                self.add_block(block)
        self.follow_links()
