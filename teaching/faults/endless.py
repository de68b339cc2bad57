"""What a recording tells of a program that would not end: its loop, and any cycle that it walks."""

from __future__ import annotations

import re

from teaching.faults.catalogue import Kind, Role
from teaching.faults.fault import Fault, Site, sites_at
from teaching.memory.run import Run, Stretch
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import Frame, Object, Snapshot
from teaching.memory.source_lines import code_on

SECONDS = 5  # of the program's own processor time
MEGABYTES_WRITTEN = 20
# By the signal that each limit sends.
LIMITS = {"SIGXCPU": f"after {SECONDS} seconds of processor time",
          "SIGPROF": "when its time was up",
          "SIGXFSZ": f"after writing {MEGABYTES_WRITTEN} MB"}
MEMORY_LIMIT = "when it had used up its memory"
READS_INPUT = re.compile(r"\b(w?cin|scanf|getchar|stdin)\b")


def endless_fault(run: Run, stretch: Stretch | None, limit: str, directions: LinkDirections
                  ) -> tuple[Fault, int]:
    """And its step. The program was stopped, in this stretch if it never came out of one."""
    if stretch and stretch.is_loop:
        return loop_fault(run, stretch, limit, directions)
    step = run.steps[run.last]
    fault = Fault(Kind.STILL_RUNNING, [Site(Role.STOPPED, step.place)],
                  facts={"function": step.place.function, "limit": limit})
    add_cycle(fault, run, step.snapshot, directions)
    return fault, run.last


def loop_fault(run: Run, loop: Stretch, limit: str, directions: LinkDirections
               ) -> tuple[Fault, int]:
    steps = last_pass(run, loop)
    head = min(reversed(steps), key=lambda step: run.steps[step].place.line)
    place = run.steps[head].place
    fault = Fault(Kind.ENDLESS_LOOP, [Site(Role.LOOP, place)],
                  facts={"function": place.function, "limit": limit})
    for step in run.steps[steps[0]:run.last]:  # with those of the functions that it calls
        if READS_INPUT.search(code_on(step.place)):
            fault.kind = Kind.INPUT_RAN_OUT
            fault.sites.append(Site(Role.READ, step.place))
            return fault, head
    add_cycle(fault, run, run.steps[head].snapshot, directions)
    return fault, head


def last_pass(run: Run, loop: Stretch) -> list[int]:
    """The steps of the loop's own call, from its last recorded line back to that line again."""
    own = [step for step in range(loop.since, run.last) if run.steps[step].depth == loop.depth]
    last_place = run.steps[own[-1]].place
    start = max(step for step in own[:-1] if run.steps[step].place == last_place)
    return own[own.index(start):]


def add_cycle(fault: Fault, run: Run, snapshot: Snapshot, directions: LinkDirections) -> None:
    """If the endless walk is round a cycle, names the link that closed it."""
    calls = 3 if fault.kind is Kind.RECURSION else 1  # A stack may overflow as a call is set up.
    for start in targets_of_pointers(snapshot.frames[:calls], snapshot):
        if ring := ring_from(start, snapshot, directions):
            node = max(ring, key=lambda each: run.last_write(directions.onward(each)[0].key).step)
            link = directions.onward(node)[0]
            target = "itself" if link.target == node.key else snapshot.name_of(link.target)
            fault.remark = f"The chain has no end, since {node} points to {target}."
            fault.sites = sites_at(Role.LINKED, link.written) + fault.sites
            return


def targets_of_pointers(frames: list[Frame], snapshot: Snapshot) -> list[str]:
    """Of those variables that are plain pointers."""
    targets = []
    for frame in frames:
        for name in frame.names:
            variable = snapshot.objects.get(name.target)
            if variable and (link := variable.link_named("")):
                targets.append(link.target)
    return targets


def ring_from(key: str, snapshot: Snapshot, directions: LinkDirections) -> list[Object]:
    """The nodes of the cycle that the chain from there leads into. Empty if the chain ends."""
    walked: list[str] = []
    while key not in walked:
        node = snapshot.objects.get(key)
        if node is None or not directions.is_chained(node):
            return []
        walked.append(key)
        key = directions.onward(node)[0].target
    return [snapshot.objects[each] for each in walked[walked.index(key):]]
