"""What a drawing shows, in the terminal or on the page. recording.js describes each field."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass
class Arrow:
    key: str
    name: str
    tag: str
    role: str  # next, back, child or other
    target: str
    field: str


@dataclass
class Box:
    key: str
    name: str
    caption: str
    values: list[str]
    state: str  # live, freed, ended or leaked
    arrows: list[Arrow]
    filled: bool = False
    isSlot: bool = False
    row: int = 0
    column: float = 0


@dataclass
class Label:
    key: str
    name: str
    kind: str  # field or local
    target: str
    field: str


@dataclass
class Group:
    title: str
    shape: str  # chain, tree or table
    boxes: list[Box]


@dataclass
class Note:
    text: str
    unfinished: str  # the function that is still running, and may yet put it right


@dataclass
class Picture:
    groups: list[Group] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    faults: list[Note] = field(default_factory=list)
    cut: str = ""

    def boxes(self) -> dict[str, Box]:
        return {box.key: box for group in self.groups for box in group.boxes}
