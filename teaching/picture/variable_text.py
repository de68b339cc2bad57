"""The sentence for each kind of fault, and the text of a variable."""

from __future__ import annotations

from teaching.wordguess import plug_in as wordguess
from teaching.memory.type_parts import is_inside, joined, way_from
from teaching.memory.snapshot import Fault, Link, Name, Object, Snapshot, shortened
from teaching.memory.source_lines import at, line_at, printable

# What a drawing notes about the state of things. {objects} and {it} stand for the fault's objects.
NOTES = {
    "lost": "a leak: no variable leads to {objects}, so nothing can delete {it}",
    "wild": "{subject} is a wild pointer: no node is at {address}",
    "dangling": "{subject} points to {objects}",
    "not set": "{subject} was never set",
    "cycle": "a cycle: {objects} points back to {target}, so the chain never ends",
    "tail": "{prefix}tail is not the last node: it points to {target}, but the last node is "
            "{objects}",
    "tail of nothing": "{prefix}tail is not the last node: it points to {target}, but the list has "
                       "no nodes",
    "size": "{prefix}size is {size}, but head leads to {count}",
    "shared": "{subject} shares {objects} with another list",
    "pieces": "the list is in pieces: head does not lead to {objects}",
}
# Why a run went wrong.
VERDICTS = {
    "leak": "A leak: the last pointer to {objects} was lost, so nothing could free {it}.{others}",
    "shared cycle": "A leak: shared_ptrs lead round in a cycle through {objects}, so the count "
                    "never falls to zero. Make one link of the cycle a weak_ptr.{others}",
    "use after free": "A use after free: {objects} was {verb} after it had been freed.",
    "double free": "A double free: {objects} was freed a second time.",
    "mismatch": "The wrong way to free: {objects} was made with {maker}, so it needs {needed}.",
    "wrong type": "The wrong way to free: {objects} was deleted through a pointer to a type of "
                  "another size. A base class needs a virtual destructor.",
    "bad free": "The wrong thing to free: this pointer is not one that new or malloc returned.",
    "past block": "A {noun} {side} a block: {objects} has {size} bytes, and byte {offset} was "
                  "{verb}, counting from 0.",
    "past variable": "A {noun} outside an array: the index is too large, or below 0.",
    "ended": "A pointer to a local that has ended: {pointer} leads to {local}, which was {verb} "
             "after {scope}.",
    "null": "A null pointer was followed{subject}.",
    "unset": "A pointer that was never set was followed{subject}.",
    "bad pointer": "A pointer that leads to no object was followed{subject}.",
    "returned local": "A pointer to a local that has ended: {function} returns the address of one "
                      "of its own variables. The compiler put null there, which was then followed.",
    "recursion": "An endless or very deep recursion: the stack overflowed in {function}, which "
                 "kept calling itself. {cause}",
    "loop": "An endless loop, it seems: {function} was still going round {limit}. {cause}",
    "slow": "An endless or very slow run: it was still in {function} {limit}. {cause}",
    "input": "The input has run out, or is not what the program tries to read, and the loop in "
             "{function} keeps asking. Give it more with INPUT=, or leave the loop when a read "
             "fails.",
    "memory": "The program asked for more than 1,000 MB of memory, which is the limit here.",
    "no return": "{function} came to its end without returning a value.",
    "division": "A whole number was divided by zero.",
    "abort": "The program stopped itself, as it does after a failed assert or an exception that "
             "nothing catches.{output}",
    "status": "{output}",
    "other": "The program went wrong in a way that is reported as {name}.",
}


def listed(objects: list[Object]) -> str:
    """`node 1 (c)`, or `nodes 1 (c), 2 (a)`."""
    names = [str(each) for each in objects[:8]] or ["a block"]
    if len(names) > 1 and all(name.startswith("node ") for name in names):
        names = ["nodes" + names[0][4:], *(name[5:] for name in names[1:])]
    return ", ".join(names) + (f" and {len(objects) - 8} more" if len(objects) > 8 else "")


def sentence(fault: Fault) -> str:
    objects = listed(fault.objects)
    if fault.kind in VERDICTS:
        objects = objects.removeprefix("freed ")
    return {**NOTES, **VERDICTS}[fault.kind].format(
        objects=objects, it="them" if len(fault.objects) > 1 else "it", **fault.facts).strip()


def note(fault: Fault) -> str:
    """The sentence and its places, for a line under a drawing."""
    places = ", ".join(f"{role} at {at(place)}" for role, place in fault.places)
    return sentence(fault) + (f" ({places})" if places else "")


def quoted_places(fault: Fault) -> list[str]:
    """A line for each of its places, with the code that stands there."""
    heads = [f"{role} at {at(place)}" for role, place in fault.places]
    return [f"  {head:{max(map(len, heads))}}  {shortened(printable(line_at(place)), 70)}"
            for head, (_, place) in zip(heads, fault.places)]


def target_text(snapshot: Snapshot, link: Link) -> str:
    target = snapshot.objects.get(link.target)
    if target and target.name and target.links and not target.is_node:
        return "&" + joined(target.name, link.part)
    name = snapshot.name_of(link.target)
    return f"the {link.part} of {name}" if link.to_field else name


def text_of_part(snapshot: Snapshot, owner: Object, part: str) -> str:
    if text := wordguess.summary(snapshot, owner, part):
        subject = wordguess.list_in(owner, part)
        faults = "; ".join(map(sentence, wordguess.faults_of(snapshot, subject))) if subject else ""
        return f"{text} ({faults})" if faults else text
    slots = [*owner.values.items(),
             *((link.name, target_text(snapshot, link)) for link in owner.links),
             *((way, text_of_part(snapshot, snapshot.objects[key], ""))
               for way, key in owner.members.items())]
    fields = [(way_from(part, name), text) for name, text in slots if is_inside(name, part)]
    if len(fields) == 1 and not fields[0][0]:
        return fields[0][1]
    return "{" + ", ".join(f"{name} = {text}" for name, text in fields) + "}"


def text_of_variable(snapshot: Snapshot, name: Name) -> str:
    owner, part = snapshot.objects.get(name.target), name.part
    if owner and name.name == "this" and owner.links:
        if (this := owner.links[0]).target in snapshot.objects:
            owner, part = snapshot.objects[this.target], this.part
    return text_of_part(snapshot, owner, part) if owner else snapshot.name_of(name.target)
