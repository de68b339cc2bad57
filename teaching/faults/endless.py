"""What a whole recording tells of a fault, that its last moment cannot."""

from __future__ import annotations

import re

from teaching.memory.shapes import Shapes
from teaching.memory.snapshot import Fault, Link, Object, Snapshot
from teaching.memory.source_lines import code_on
from teaching.replay.pacing import Stretch
from teaching.memory.run import Run

READS_INPUT = re.compile(r"\b(w?cin|scanf|getchar|stdin)\b")


def ring_under_a_pointer(snapshot: Snapshot, shapes: Shapes, calls: int
                         ) -> list[tuple[Object, Link]]:
    """The cycle that a pointer of one of the innermost calls is on or leads into."""
    variables = [snapshot.objects.get(name.target) for frame in snapshot.frames[:calls]
                 for name in frame.names]
    for key in [link.target for each in variables if each for link in each.links if not link.name]:
        walked: dict[str, tuple[Object, Link]] = {}
        while key not in walked and (node := snapshot.objects.get(key)) and shapes.is_chained(node):
            walked[key] = node, shapes.onward(node)[0]
            key = walked[key][1].target
        if key in walked:
            return list(walked.values())[list(walked).index(key):]
    return []


def with_cycle(fault: Fault, run: Run, snapshot: Snapshot, shapes: Shapes) -> Fault:
    """Adds the link that closed the cycle, if the endless walk is round one."""
    calls = 3 if fault.kind == "recursion" else 1  # A stack may overflow as a call is set up.
    if ring := ring_under_a_pointer(snapshot, shapes, calls):
        node, link = max(ring, key=lambda each: run.writes.get(each[1].key, (0, None))[0])
        target = "itself" if link.target == node.key else snapshot.name_of(link.target)
        fault.facts["cause"] = f"The chain has no end, since {node} points to {target}."
        fault.places[:0] = [("linked", link.written)] if link.written else []
    return fault


def endless_fault(run: Run, stretch: Stretch | None, limit: str, shapes: Shapes
                  ) -> tuple[Fault, int]:
    """And its step. The program was stopped, in this stretch if it never came out of one."""
    last = len(run.steps) - 1
    if stretch is None or not stretch.depth:
        place = run.steps[last].place
        fault = Fault("slow", [], [("stopped", place)],
                      {"function": place.function, "limit": limit, "cause": ""})
        return with_cycle(fault, run, run.steps[last].snapshot, shapes), last
    # The last pass: from the loop's last recorded line back to the time before that it ran.
    own = [at for at in range(stretch.since, last)
           if len(run.steps[at].snapshot.frames) == stretch.depth]
    start = max(at for at in own[:-1] if run.steps[at].place == run.steps[own[-1]].place)
    head = min((at for at in reversed(own) if at >= start), key=lambda at: run.steps[at].place.line)
    place = run.steps[head].place
    fault = Fault("loop", [], [("loop", place)],
                  {"function": place.function, "limit": limit, "cause": ""})
    for step in run.steps[start:last]:
        if READS_INPUT.search(code_on(step.place)):
            return Fault("input", [], [("loop", place), ("read", step.place)], fault.facts), head
    return with_cycle(fault, run, run.steps[head].snapshot, shapes), head


def with_returned_local(fault: Fault, run: Run, warnings: str) -> Fault:
    """g++ warns of `return &local`, and has it return null. That is then the first cause."""
    warned = re.findall(r"^(.+?):(\d+):\d+: warning: .*\[-Wreturn-local-addr\]", warnings, re.M)
    lines = [place for _, place in fault.places]
    for step in reversed(run.steps):
        if (step.place.file, str(step.place.line)) in warned and any(
                frame.place in lines for frame in step.snapshot.frames[1:2]):
            return Fault("returned local", [], [("returned", step.place), *fault.places],
                         {"function": step.place.function})
    return fault
