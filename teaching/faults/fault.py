"""One fault that was found: its kind, what it concerns, and the lines that had to do with it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from teaching.common.text import printable, shortened
from teaching.faults.catalogue import Kind, Role
from teaching.memory.program import Place
from teaching.memory.snapshot import Object, State
from teaching.memory.source_lines import file_and_line, line_at

MOST_NAMED = 8  # objects


class Site(NamedTuple):
    role: Role
    place: Place

    def __str__(self) -> str:
        return f"{self.role.value} at {file_and_line(self.place)}"


@dataclass
class Fault:
    kind: Kind
    sites: list[Site] = field(default_factory=list)  # in order; the last is where it went wrong
    objects: list[Object] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # for the blanks of the kind's sentence
    remark: str = ""  # a sentence to follow that

    def sentence(self) -> str:
        facts = dict(self.facts)
        if self.objects:
            facts.update(objects=in_words(self.objects), it=it_or_them(self.objects))
        if len(self.objects) == 1 and self.objects[0].state is State.FREED:
            facts.update(objects=self.objects[0].full_title)  # The sentence says that it is freed.
        return f"{self.kind.sentence(**facts)} {self.remark}".strip()

    def places(self) -> list[Place]:
        return [site.place for site in self.sites]


def sites_at(role: Role, *places: Place | None) -> list[Site]:
    """One for each place that is known."""
    return [Site(role, place) for place in places if place]


def it_or_them(objects: list[Object]) -> str:
    return "them" if len(objects) > 1 else "it"


def in_words(objects: list[Object]) -> str:
    """`node 1 (c)`, or `nodes 1 (c), 2 (a)`."""
    named = objects[:MOST_NAMED]
    are_alike = all(each.is_node and each.is_live and not each.name for each in named)
    if len(named) > 1 and are_alike:
        text = "nodes " + ", ".join(each.with_first_value(each.caption) for each in named)
    else:
        text = ", ".join(map(str, named))
    if len(objects) > MOST_NAMED:
        text += f" and {len(objects) - MOST_NAMED} more"
    return text


def quoted(sites: list[Site]) -> list[str]:
    """A line for each, with the code that stands there."""
    width = max((len(str(site)) for site in sites), default=0)
    lines = []
    for site in sites:
        code = shortened(printable(line_at(site.place)), 70)
        lines.append(f"  {str(site):{width}}  {code}")
    return lines
