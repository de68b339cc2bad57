"""Why a program has been stopped by a signal: the first cause, and the lines concerned."""

from __future__ import annotations

import re
from collections import Counter
from typing import Iterator

from teaching.memory.ledger import Block, Report
from teaching.memory.program import MOST_FRAMES, Place, Signal
from teaching.memory.snapshot_reader import Reader, Reading
from teaching.memory.type_parts import joined
from teaching.memory.snapshot import (NULL, UNSET, WILD, Fault, Link, Name, Object, Snapshot,
                                        subject_of)
from teaching.memory.source_lines import code_on, is_closing
from teaching.memory.value_text import NEVER_SET

FREED_BY = {"new": "delete", "new[]": "delete[]"}
PATH = r"\w+(?:(?:->|\.)\w+|\[\d+\])*"


def diagnose(reader: Reader, snapshot: Snapshot, signal: Signal) -> Fault | None:
    """None if the signal, like that of Ctrl-C, tells of no fault."""
    if not snapshot.frames:
        return None
    here = snapshot.frames[0].place
    if reader.ledger.report:
        return sanitizers_fault(reader, snapshot, reader.ledger.report)
    if signal.name in ("SIGSEGV", "SIGBUS"):
        if len(snapshot.frames) >= MOST_FRAMES:
            [(call, _)] = Counter(each.place for each in snapshot.frames).most_common(1)
            return Fault("recursion", [], [("called again", call)],
                         {"function": call.function, "cause": ""})
        return bad_pointer_fault(snapshot, signal.address, reader.program.registers())
    if signal.name == "SIGILL" and is_closing(here):
        return Fault("no return", [], [("ended", here)], {"function": here.function})
    kind = {"SIGABRT": "abort", "SIGFPE": "division", "SIGILL": "other"}.get(signal.name)
    facts = {"name": signal.name, "output": ""}
    return Fault(kind, [], [("stopped", here)], facts) if kind else None


def line_to_blame(snapshot: Snapshot, is_bad: set[str]) -> int:
    """The position of the innermost frame, passing over those that were called on a bad object."""
    def is_innocent(names: list[Name]) -> bool:
        return any(link.target in is_bad for name in names if name.name == "this"
                   for link in snapshot.objects[name.target].links)

    return next((level for level, frame in enumerate(snapshot.frames)
                 if not is_innocent(frame.names)), 0)


# ---- What AddressSanitizer has found ----

def sanitizers_fault(reader: Reader, snapshot: Snapshot, report: Report) -> Fault:
    facts = {"verb": "written to" if report.is_write else "read", "name": report.kind,
             "noun": "write" if report.is_write else "read"}
    if report.kind.startswith("stack-use-after"):
        return ended_fault(reader, snapshot, report, facts)
    block = min(reader.ledger.neighbours(report.address), default=None,
                key=lambda each: max(each.address - report.address,
                                     report.address - each.address - each.size + 1))
    is_near = block and -64 <= report.address - block.address <= block.size + 2048
    if block and is_near and (fault := block_fault(reader, snapshot, report, block, facts)):
        return fault
    kind = {"heap-use-after-free": "use after free", "double-free": "double free",
            "bad-free": "bad free", "stack-buffer-overflow": "past variable",
            "stack-buffer-underflow": "past variable", "global-buffer-overflow": "past variable",
            "out-of-memory": "memory", "allocation-size-too-big": "memory"}.get(report.kind)
    return Fault(kind or "other", [], [("stopped", snapshot.frames[0].place)], facts)


def block_fault(reader: Reader, snapshot: Snapshot, report: Report, block: Block,
                facts: dict[str, str]) -> Fault | None:
    key = f"block {block.serial}"
    objects = [snapshot.objects.get(key) or Reading(reader, [], []).add_block(block)]
    objects = objects if block.maker else []  # A vector's or a string's has no number.
    here = snapshot.frames[line_to_blame(snapshot, {key})].place
    made = [("made", each) for each in block.made[:1]]
    freed = [("freed", each) for each in (block.freed or [])[:1]]
    if report.kind == "heap-use-after-free":
        return Fault("use after free", objects, [*made, *freed, ("used", here)], facts)
    if report.kind == "double-free":
        return Fault("double free", objects, [*made, *freed, ("freed again", here)])
    if report.kind == "heap-buffer-overflow":
        offset = report.address - block.address
        return Fault("past block", objects, [*made, ("used", here)], {
            **facts, "size": f"{block.size:,}", "offset": f"{offset:,}",
            "side": "before" if offset < 0 else "past"})
    if report.kind == "alloc-dealloc-mismatch" and block.made or (
            report.kind == "bad-free" and block.maker == "new[]" and
            re.search(r"\bdelete\b\s*[^\s[]|\bfree\b", code_on(here))):
        return mismatch(block, objects, here)
    if report.kind == "new-delete-type-mismatch":
        return Fault("wrong type", objects, [*made, ("freed", here)])
    return None


def mismatch(block: Block, objects: list[Object], freed: Place) -> Fault:
    return Fault("mismatch", objects, [("made", block.made[0]), ("freed", freed)],
                 {"maker": block.maker, "needed": FREED_BY.get(block.maker, "free")})


def ended_fault(reader: Reader, snapshot: Snapshot, report: Report, facts: dict[str, str]) -> Fault:
    local = next((each for _, each in reader.locals.values()
                  if 0 <= report.address - each.address < each.size), None)
    for each in snapshot.objects.values():
        if each.is_node and 0 <= report.address - each.address < each.size:
            each.state, each.links = "ended", []  # It may never have been seen alive.
    here = snapshot.frames[line_to_blame(snapshot, {local.key} if local else set())].place
    made = [("made", local.made)] if local and local.made else []
    pointers = [subject_of(each, link) for each in snapshot.objects.values() for link in each.links
                if local and link.target == local.key and link.name and "[" not in link.name]
    function = local.made.function if local and local.made else "its function"
    return Fault("ended", [local] if local else [], [*made, ("used", here)], {
        **facts, "pointer": next(iter(pointers), "it"),
        "local": f"the local {local.name}" if local else "a variable",
        "scope": f"{function} had returned" if report.kind.endswith("return") else "its block"})


# ---- A pointer that leads nowhere ----

def link_named(snapshot: Snapshot, level: int, path: str) -> tuple[Object, Link] | None:
    """The pointer that an expression like `list.head->next` stands for."""
    variable = re.findall(r"\w+", path)[0]
    names = {name.name: name for name in snapshot.globals + snapshot.frames[level].names}
    if variable not in names:
        variable, path = "this", "this->" + path
    if variable not in names:
        return None
    target, part = names[variable].target, names[variable].part
    found = None
    for way in path[len(variable):].split("->"):
        owner = snapshot.objects.get(target)
        found = next(((owner, link) for link in owner.links
                      if link.name == joined(part, way.lstrip("."))), None) if owner else None
        if found is None:
            return None
        target, part = found[1].target, found[1].part
    return found


def followed_on_line(snapshot: Snapshot, level: int) -> Iterator[tuple[str, Object, Link]]:
    code = re.sub(r"\s*->\s*", "->", code_on(snapshot.frames[level].place))
    for before, path in re.findall(rf"(?<![\w.>\]])(\*|delete )?({PATH}\[?)", code):
        steps = path.rstrip("[").split("->")
        for count in range(1, len(steps) + bool(before or path.endswith("["))):
            if found := link_named(snapshot, level, "->".join(steps[:count])):
                yield "->".join(steps[:count]), *found


def origin_of_unset(snapshot: Snapshot, owner: Object, link: Link) -> tuple[Object, Link] | None:
    """It may be a copy. Its filling tells whether the original is on the heap or the stack."""
    is_from_heap = link.address & 0xff == 0xbe
    origins = [(each, other) for each in snapshot.objects.values() for other in each.links
               if other.address == link.address and (each.region == "heap") == is_from_heap]
    if link.name and (owner, link) in origins:
        return owner, link
    return origins[0] if len(origins) == 1 else None


def spelling(snapshot: Snapshot, owner: Object, link: Link) -> str:
    """An element of a block goes by the variable that points to the block."""
    return next((subject_of(each, other) + link.name for each in snapshot.objects.values()
                 for other in each.links if each.name and other.target == owner.key
                 and not other.part and link.name.startswith("[")), subject_of(owner, link))


def bad_pointer_fault(snapshot: Snapshot, address: int | None, registers: list[int]) -> Fault:
    if address is not None:
        possible = {NULL if address < 4096 else WILD}
    elif any(each >> 40 in (filling >> 40, filling >> 43)  # The sanitizer divides it by 8.
             for each in registers for filling in NEVER_SET):
        possible = {UNSET}
    else:
        possible = {NULL, WILD}
    level = line_to_blame(snapshot, {NULL, UNSET, WILD})
    suspects = {link.key: (path, owner, link) for path, owner, link
                in followed_on_line(snapshot, level) if link.target in possible}
    places: list[tuple[str, Place]] = [("followed", snapshot.frames[level].place)]
    subject = ""
    if len(suspects) == 1:
        [(path, owner, link)] = suspects.values()
        possible, subject = {link.target}, f": {path}"
        if link.target != UNSET:
            places[:0] = [("set", link.written)] if link.written else []
        elif origin := origin_of_unset(snapshot, owner, link):
            places[:0] = [("made", origin[0].made)] if origin[0].made else []
            subject += "" if origin[1] is link else f", a copy of {spelling(snapshot, *origin)}"
    kind = "null" if possible == {NULL} else "unset" if possible == {UNSET} else "bad pointer"
    return Fault(kind, [], places, {"subject": subject})
