"""Calls a loop endless if its text or its passes prove it. Otherwise it is only still running."""

from __future__ import annotations

import re

from teaching.common.text import listed, shortened
from teaching.faults.catalogue import Kind, Role
from teaching.faults.clauses import NAME, Clause, clauses_in, code_of
from teaching.faults.fault import Fault, Site, sites_at
from teaching.faults.loops import Loop, loops_around
from teaching.faults.repetition import Passes, Sample
from teaching.memory.link_directions import LinkDirections
from teaching.memory.run import Run
from teaching.memory.snapshot import Frame, Name, Object, Snapshot

LEAVES_A_LOOP = re.compile(r"\b(break|return|goto|throw|_?exit|abort|assert)\b")
LEAVES_ANY_CALL = re.compile(r"\b(throw|_?exit|abort|assert|longjmp)\b")
LOOKS_BEYOND_A_VARIABLE = re.compile(r"->|\[|(^|[^\w) ])\s*\*")


class EndlessLoops:
    """The run's last step is from when it was stopped. Any samples are from just after that."""

    def __init__(self, run: Run, directions: LinkDirections) -> None:
        self.run = run
        self.snapshot = run.steps[-1].snapshot
        self.directions = directions

    def proven(self, samples: list[Sample]) -> Fault | None:
        fault = self.without_a_way_out()
        if fault is None and samples:
            fault = self.going_round(Passes(samples))
        return fault

    # ---- By the text ----

    def without_a_way_out(self) -> Fault | None:
        """A loop that is running, and in which nothing could make its condition false."""
        for frame in self.snapshot.frames:
            for loop in loops_around(frame.place):
                if loop.condition and self.is_closed(loop, loop.condition, frame):
                    return self.fault_for(loop, frame, self.unchanging(loop.condition, frame)
                                          or "nothing in it leads out")
        return None

    def is_closed(self, loop: Loop, condition: Clause, frame: Frame) -> bool:
        file = frame.place.file
        if condition.calls or condition.reads_input or LEAVES_A_LOOP.search(loop.body):
            return False
        clauses = [condition, *clauses_in(loop.body)]
        tested = self.aliases(condition, frame)
        for clause in clauses:
            if clause.writes_through_a_pointer or clause.changes(file) & tested:
                return False
        if any(clause.calls for clause in clauses):
            return not LEAVES_ANY_CALL.search(code_of(file)) and self.is_private(condition, frame)
        return True

    def aliases(self, condition: Clause, frame: Frame) -> set[str]:
        """Its names, and the references that stand for the same objects."""
        targets = {name.target for name in frame.names if name.name in condition.names}
        return condition.names | {name.name for name in frame.names if name.target in targets}

    def is_private(self, condition: Clause, frame: Frame) -> bool:
        """True if no function that the loop calls can reach what it tests."""
        if LOOKS_BEYOND_A_VARIABLE.search(condition.text):
            return False
        own = {name.name for name in frame.names if not name.is_reference}
        for name in condition.names & own:
            if re.search(rf"(?<!&)&\s*{name}\b\s*;", code_of(frame.place.file)):
                return False
        others = {name.name for name in frame.names + self.snapshot.globals} - own
        if "this" in own:  # Any other name may be a field's.
            others |= condition.names - own - {"true", "nullptr", "NULL"}
        return not condition.names & others

    # ---- By the passes ----

    def going_round(self, passes: Passes) -> Fault | None:
        self.snapshot = passes.outermost[-1].snapshot
        frame = self.snapshot.frames[0]
        lines = {sample.place.line for sample in passes.outermost}
        loops = [each for each in loops_around(frame.place) if lines.issubset(each.lines)]
        if not loops or loops[0].condition is None:
            return None
        loop, condition = loops[0], loops[0].condition
        if read := passes.failing_read():
            fault = self.fault_for(loop, frame, "")
            fault.kind = Kind.INPUT_RAN_OUT
            fault.sites.append(Site(Role.READ, read))
            return fault
        if not passes.repeat():
            return None
        for name in frame.names:
            if name.name in passes.changed and (ring := self.ring_walked_by(name, passes)):
                fault = self.fault_for(loop, frame, f"{name.name} keeps going round a cycle")
                self.add_cycle(fault, ring)
                return fault
        variables = {name.name for name in frame.names + self.snapshot.globals}
        reason = ""
        # Within one line, a change that is undone again leaves no trace in the samples.
        may_change_unseen = len(loop.lines) == 1 and bool(condition.names & passes.changed)
        if passes.keeps(condition.names & variables) and not may_change_unseen:
            reason = self.unchanging(condition, frame)
        return self.fault_for(loop, frame, reason or "all that it tests keeps coming back the same")

    def ring_walked_by(self, name: Name, passes: Passes) -> list[Object]:
        """Empty unless a line moves the pointer along a link, and it has visited every node."""
        visited = {target_of(name, sample.snapshot) for sample in passes.outermost}
        ring = self.ring_from(target_of(name, self.snapshot))
        moves_on = re.compile(rf"\b{name.name}\s*=\s*\w+\s*->")
        is_moved = len(ring) > 1 or any(moves_on.search(each.clause.text) for each in passes.ran)
        if is_moved and visited.issuperset(node.key for node in ring):
            return ring
        return []

    # ---- Sentences ----

    def fault_for(self, loop: Loop, frame: Frame, reason: str) -> Fault:
        return Fault(Kind.ENDLESS_LOOP, [Site(Role.LOOP, frame.place._replace(line=loop.head))],
                     facts={"function": frame.place.function, "reason": reason})

    def unchanging(self, condition: Clause, frame: Frame) -> str:
        """Of its variables, with their values. Empty if it has none."""
        names = {name.name: name for name in self.snapshot.globals + frame.names}
        tested = [names[each] for each in dict.fromkeys(NAME.findall(condition.text))
                  if each in names and each != "this"]
        if not tested:
            return ""
        verb = "never changes" if len(tested) == 1 else "never change"
        values = listed([text for text in map(self.value_of, tested) if text])
        reason = f"{listed([name.name for name in tested])} {verb}"
        return f"{reason}. Here {values}" if values else reason

    def value_of(self, name: Name) -> str:
        """Such as `i is 0`. Empty unless it is one plain value."""
        variable = self.snapshot.objects.get(name.target)
        if variable and (link := variable.link_named(name.part)):
            return f"{name.name} points to {self.snapshot.name_of(link.target)}"
        text = variable.values.get(name.part, "") if variable else ""
        if not text or text.startswith("("):
            return ""
        return f"{name.name} is {shortened(text, 30)}"

    # ---- Cycles ----

    def add_cycle_of_recursion(self, fault: Fault) -> None:
        """If each call hands on the next node of a cycle. The innermost may not be set up yet."""
        callee, caller = self.snapshot.frames[1:3]
        handed_on = {name.name: target_of(name, self.snapshot) for name in callee.names}
        for name in caller.names:
            ring = self.ring_from(target_of(name, self.snapshot))
            if ring and handed_on.get(name.name) == ring[1 % len(ring)].key:
                self.add_cycle(fault, ring)
                return

    def add_cycle(self, fault: Fault, ring: list[Object]) -> None:
        """Names the link that has closed it."""
        def when_linked(node: Object) -> tuple[int, int]:
            return self.run.last_write(self.directions.onward(node)[0].key).step, node.number

        node = max(ring, key=when_linked)
        link = self.directions.onward(node)[0]
        target = "itself" if link.target == node.key else self.snapshot.name_of(link.target)
        fault.remark = f"The chain has no end, since {node} points to {target}."
        fault.sites = sites_at(Role.LINKED, self.run.last_write(link.key).place) + fault.sites

    def ring_from(self, key: str) -> list[Object]:
        """The nodes of the cycle that this one lies on. Empty if it lies on none."""
        ring: dict[str, Object] = {}
        start = key
        while key not in ring:
            node = self.snapshot.objects.get(key)
            if node is None or not self.directions.is_chained(node):
                return []
            ring[key] = node
            key = self.directions.onward(node)[0].target
        return list(ring.values()) if key == start else []


def target_of(name: Name, snapshot: Snapshot) -> str:
    """The key of what a plain pointer points to. Empty for any other variable."""
    variable = snapshot.objects.get(name.target)
    link = variable.link_named(name.part) if variable else None
    return link.target if link else ""
