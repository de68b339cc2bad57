"""Whether a program has come round to where it was, in all that decides its way.

A counter that nothing tests may go on growing, so only the names that matter are compared.
"""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

from teaching.faults.clauses import NAME, Clause, clauses_on
from teaching.memory.program import Place
from teaching.memory.snapshot import Snapshot

NOT_WHOLE = re.compile(r'^\(|\.\.\.["}]')  # the text of a value that is opaque, or cut


class Sample(NamedTuple):
    address: int  # in the code
    snapshot: Snapshot

    @property
    def place(self) -> Place:
        return self.snapshot.frames[0].place


class Ran(NamedTuple):
    """A clause on a line that ran."""

    clause: Clause
    place: Place
    changes: set[str]


def values_called(names: set[str], snapshot: Snapshot) -> list[tuple[str, str, str]]:
    """Of the variables and fields with those names, and of the plain blocks that those lead to."""
    wholes = {name.target for name in snapshot.names() if name.name in names}
    for key in list(wholes & snapshot.objects.keys()):
        for link in snapshot.objects[key].links:
            if link.target in snapshot.objects and not snapshot.objects[link.target].parts:
                wholes.add(link.target)
    values = []
    for each in snapshot.objects.values():
        texts = [*each.values.items(), *((link.name, str(link.address)) for link in each.links)]
        texts += [(way, "{...}") for way, row in each.rows.items() if not row.is_whole]
        for way, text in texts:
            if each.key in wholes or names.intersection(NAME.findall(way)):
                # A local may lie elsewhere in each call.
                values.append((each.name or each.key, way, text))
    return values


class Passes:
    """Some passes of whatever the program was doing when it reached a limit."""

    def __init__(self, samples: list[Sample]) -> None:
        self.samples = samples
        places = dict.fromkeys(sample.place for sample in samples)
        self.functions = {place.function.split("::")[-1] for place in places}
        self.ran: list[Ran] = []
        for place in places:
            for clause in clauses_on(place):
                self.ran.append(Ran(clause, place, clause.changes(place.file)))

    @cached_property
    def outermost(self) -> list[Sample]:
        """Those in the call that has lasted through them all."""
        depth = min(len(sample.snapshot.frames) for sample in self.samples)
        return [sample for sample in self.samples if len(sample.snapshot.frames) == depth]

    def decides(self, clause: Clause) -> bool:
        if clause.is_condition or clause.writes_through_a_pointer or "return" in clause.names:
            return True
        return any(call["function"] in self.functions for call in clause.calls)

    @cached_property
    def that_matter(self) -> list[Ran]:
        """The clauses that decide, those that change what they use, and so on."""
        chosen = [each for each in self.ran if self.decides(each.clause)]
        for each in chosen:  # It grows meanwhile.
            chosen += [other for other in self.ran
                       if other.changes & each.clause.names and other not in chosen]
        return chosen

    @cached_property
    def names(self) -> set[str]:
        return {name for each in self.that_matter for name in each.clause.names}

    @cached_property
    def changed(self) -> set[str]:
        """Those of the names that a line which ran may have changed."""
        return {name for each in self.that_matter for name in each.changes} & self.names

    def keeps(self, names: set[str]) -> bool:
        """True if they have one value throughout, wherever the outermost call can see them."""
        seen: dict[tuple[str, str], str] = {}
        for sample in self.outermost:
            for owner, way, text in values_called(names, sample.snapshot):
                if seen.setdefault((owner, way), text) != text:
                    return False
        return True

    def failing_read(self) -> Place | None:
        """A line that decides the way by reading, again and again, and gets nothing new."""
        for each in self.that_matter:
            visits = [sample for sample in self.samples if sample.place == each.place]
            if each.clause.reads_input and len(visits) > 2 and self.keeps(each.changes):
                return each.place
        return None

    def is_all_in_sight(self) -> bool:
        """False if what matters may lie in a library, or in a part of a value that is not read."""
        for each in self.that_matter:
            if any(call["function"] not in self.functions for call in each.clause.calls):
                return False
            for name in each.changes & self.names:
                values = values_called({name}, self.samples[-1].snapshot)
                if any(NOT_WHOLE.search(text) for _, _, text in values):
                    return False
        return True

    def repeat(self) -> bool:
        """True if the same moments follow each other at least twice, up to the last.

        The first is left out, since the program may have been stopped in the middle of a line.
        """
        if not self.is_all_in_sight():
            return False
        moments = [hash((each.address, *values_called(self.names, each.snapshot)))
                   for each in self.samples[1:]]
        periods = range(1, len(moments) // 2 + 1)
        return any(moments[period:] == moments[:-period] for period in periods)
