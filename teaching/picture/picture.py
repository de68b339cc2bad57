"""What a drawing shows, in the terminal or on the page. page/recording.js describes each field."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from teaching.memory.snapshot import State


class Shape(str, Enum):
    """How the boxes of a group are laid out."""

    CHAIN = "chain"
    TREE = "tree"
    TABLE = "table"  # lines of cells, each of which may lead on to a chain
    GRAPH = "graph"


class BoxKind(str, Enum):
    NODE = "node"  # or a plain variable
    SLOT = "slot"  # a pointer that something points at, or that starts a line of a table
    CELL = "cell"  # an element or a field
    TWIN = "twin"  # a cell of a binary heap, drawn once more in a tree
    TAB = "tab"  # It starts a table or one of its lines, and stands for all of that.
    END = "end"  # the place just past the last cell
    WORDS = "words"  # a column's heading, or what stands for cells that are left out


class Direction(str, Enum):
    NEXT = "next"
    BACK = "back"
    CHILD = "child"
    EDGE = "edge"
    BRANCH = "branch"  # from a twin to its child; it is no pointer
    OTHER = "other"


class LabelKind(str, Enum):
    FIELD = "field"
    LOCAL = "local"
    REFERENCE = "reference"
    INDEX = "index"


def part_key(key: str, way: str) -> str:
    """That of the box for one part of an object."""
    return f"{key} {way}".rstrip()


def twin_key(key: str) -> str:
    return f"{key} in a tree"


@dataclass
class Arrow:
    key: str
    name: str
    tag: str
    role: Direction
    target: str
    field: str


@dataclass
class Box:
    key: str
    name: str
    caption: str
    values: list[str]
    state: State
    arrows: list[Arrow]
    has_flag: bool = False  # Its last value is one.
    filled: bool = False
    kind: BoxKind = BoxKind.NODE
    is_on_heap: bool = False  # It stays False in a picture that says nothing of where things lie.
    row: int = 0
    column: float = 0

    def arrows_to(self, direction: Direction) -> list[Arrow]:
        return [arrow for arrow in self.arrows if arrow.role is direction]


@dataclass
class Label:
    key: str
    name: str
    kind: LabelKind
    target: str
    field: str


@dataclass
class Group:
    title: str
    shape: Shape
    boxes: list[Box]
    key: str = ""  # of its list, table or graph. A piece that is in none has none.
    homes: list[str] = field(default_factory=list)  # where in memory its parts lie


@dataclass
class Note:
    """On something that is wrong in the picture."""

    text: str
    unfinished: str = ""  # a function that is still running, and may yet put it right
    is_leak: bool = False
    kind: Enum | None = None  # a plug-in's own, which stays the same while the text changes
    depth: int = 0  # of the unfinished call, where the outermost has 1


@dataclass
class Picture:
    groups: list[Group] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    cut: str = ""  # sentences, if something could not be drawn
    firsts: dict[str, str] = field(default_factory=dict)  # of the objects in tables: a box's key
    # By the key and the part of each list: the ways to the values that its title shows.
    titled: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def boxes(self) -> dict[str, Box]:
        boxes = {}
        for group in self.groups:
            for box in group.boxes:
                boxes[box.key] = box
        return boxes

    def labels_on(self, target: str) -> list[Label]:
        return [label for label in self.labels if label.target == target]
