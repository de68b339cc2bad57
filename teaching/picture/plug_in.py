"""What one program may add to the tools, which otherwise go by its types alone.

A plug-in is a module whose PLUG_IN is a subclass of this. It overrides only what it needs.
"""

from __future__ import annotations

import importlib
from enum import Enum
from typing import Any, NamedTuple, Sequence

from teaching.faults.checks import Difference, PlainCheck, on_wrong_value
from teaching.memory.program import Place, Variable
from teaching.memory.snapshot import Object, Snapshot
from teaching.picture.picture import Note
from teaching.picture.pointers_in_scope import Holder


class Phase(NamedTuple):
    name: str
    step: int  # at which it starts


class Breach(NamedTuple):
    """Of a rule."""

    text: str
    can_be_passing: bool = True  # True if right code breaks it for a moment.
    rule: Enum | None = None


class PlugIn:
    # Both are whole paths.
    sources: Sequence[str] = ()  # They are stepped through, but no page holds one whole.
    supplied: Sequence[str] = ()  # files and folders that are never stepped into
    summarised_types: Sequence[str] = ()
    structure = "structure"  # what it calls that whose rules it knows

    # ---- A snapshot ----

    def leaves_out(self, variable: Variable) -> bool:
        return False

    def annotate(self, snapshot: Snapshot) -> None:
        """May rewrite the values of its objects, and give them flags."""

    def keeps_to_links(self, snapshot: Snapshot) -> bool:
        """True if only nodes and pointers are to be drawn, and no word on where they lie."""
        return False

    def notes_on(self, snapshot: Snapshot, drawn: list[Holder], loose: list[list[Object]]
                 ) -> list[Note]:
        """The rules that its structures break. No holder's first link leads to a loose chain."""
        return []

    def breaches_in(self, snapshot: Snapshot) -> list[Breach]:
        """Of the rules of each structure, whether it is drawn or not."""
        return []

    def summary_of(self, snapshot: Snapshot, owner: Object, part: str) -> str:
        """One line for an object of the summarised types, and nothing for any other."""
        return ""

    # ---- A recording ----

    def passes_over(self, place: Place, outermost: str) -> bool:
        """True in a function whose steps would only distract from the outermost one's."""
        return False

    def phases_of(self, stacks: list[list[str]], typed: list[str]) -> list[Phase]:
        """From each step's functions, innermost first, and the lines that the program was given."""
        return []

    # ---- A failed check ----

    def on_unequal(self, expression: str, expected: str, actual: str) -> PlainCheck:
        """The values are as GoogleTest prints them."""
        return on_wrong_value(expression, expected, actual)

    def first_difference(self, expected: str, found: str, nodes: list[Object]) -> Difference:
        """Between two texts that tell of these nodes."""
        return Difference()

    def is_among(self, missing: str, arguments: list[str]) -> bool:
        """True if a call with these values should have supplied what a difference lacks."""
        return False

    def node_passed_by(self, arguments: list[str], untouched: list[Object]) -> Object | None:
        """Of the nodes that a call with these values left alone, one that it was meant for."""
        return None

    # ---- gdb ----

    def add_commands(self, gdb_kit: Any) -> None:
        """To debugger/gdb_kit.py's Kit."""


def load_plug_in(module: str) -> PlugIn:
    """With no name, it is the one that adds nothing."""
    if not module:
        return PlugIn()
    plug_in: PlugIn = importlib.import_module(module).PLUG_IN()
    return plug_in
