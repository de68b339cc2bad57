"""Tells the calls on the stack apart, and says in which of them, or where else, an object lies."""

from __future__ import annotations

from collections import Counter
from typing import Iterable

from teaching.memory.snapshot import Frame, Object, Region, Snapshot

HOMES = {Region.HEAP: "heap", Region.STACK: "stack", Region.GLOBAL: "global",
         Region.CONSTANT: "read-only"}
NODES_ON_THE_HEAP = "nodes: heap"  # The pointers that are named over them mostly lie elsewhere.


def call_numbers(frames: list[Frame]) -> list[int]:
    """For each frame: 1 for a recursion's outermost call, and so on. 0 if it is in none."""
    left = Counter(frame.place.function for frame in frames)
    recursive = {function for function, count in left.items() if count > 1}
    numbers = []
    for frame in frames:
        function = frame.place.function
        numbers.append(left[function] if function in recursive else 0)
        left[function] -= 1
    return numbers


class CallNames:
    """Of one snapshot. A level is a position among its frames."""

    def __init__(self, snapshot: Snapshot, selected: int) -> None:
        self.snapshot = snapshot
        self.selected = selected
        self.functions = [frame.place.function for frame in snapshot.frames]
        self.numbers = call_numbers(snapshot.frames)

    def call(self, level: int) -> str:
        """`main`, or in a recursion, `insert 2`."""
        function = self.functions[level].split("::")[-1]
        if self.numbers[level]:
            return f"{function} {self.numbers[level]}"
        return function

    def variable(self, name: str, level: int) -> str:
        """Another call's variable has that call after its name."""
        if level == self.selected:
            return name
        if self.functions[level] == self.functions[self.selected]:
            return f"{name}(call {self.numbers[level]})"
        return f"{name}({self.call(level)})"

    def home_of(self, found: Object) -> str:
        if found.region is Region.STACK and found.is_live:
            for level, frame in enumerate(self.snapshot.frames):
                if self.is_in_frame(found, frame):
                    return f"stack: {self.call(level)}"
        if found.region is Region.HEAP and found.is_node:
            return NODES_ON_THE_HEAP
        return HOMES[found.region]

    def homes_of(self, objects: Iterable[Object]) -> list[str]:
        homes = list(dict.fromkeys(map(self.home_of, objects)))
        if HOMES[Region.HEAP] in homes and NODES_ON_THE_HEAP in homes:
            homes.remove(NODES_ON_THE_HEAP)
        return homes

    def is_in_frame(self, found: Object, frame: Frame) -> bool:
        for name in frame.names + frame.hidden:
            variable = self.snapshot.objects.get(name.target)
            if variable is None or name.is_reference:
                continue
            if variable is found or found.key in variable.members.values():
                return True
        return False
