"""What the game adds to the tools. picture/plug_in.py says what each member is for."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from teaching.faults.checks import Difference, PlainCheck
from teaching.memory.program import Place, Variable
from teaching.memory.snapshot import UNNAMED, Flag, Object, Snapshot
from teaching.memory.value_text import UNKNOWN
from teaching.picture.picture import Note
from teaching.picture.plug_in import Breach, Phase, PlugIn
from teaching.picture.pointers_in_scope import Holder
from teaching.wordguess import check_words, letter_clues, phases, summaries
from teaching.wordguess.lists import (breaches_of, is_games_node, list_in, notes_on_lists,
                                      notes_on_pieces)

PROJECT = Path(__file__).resolve().parents[2]
LESSON = ["main.cpp", "Node.cpp", "SecretWord.cpp", "WordGuess.cpp"]
SUPPLIED = ["support", "ui", "wordlist", "tests/support", "tests/ui", "tests/wordlist",
            "tests/allocations.cpp", "teaching/grader"]
# How the paths of the game, the warm-up and the puzzles begin.
OUR_PROGRAMS = (f"{PROJECT}/main.cpp", f"{PROJECT}/teaching/warm_up.cpp", f"{PROJECT}/puzzles/")
ROUND = "useOneWord"  # the function of main.cpp in which a round is played

SCREENS_TYPE = re.compile(r"\b(Options|Console|View)\b")
# These would double a recording's steps, and hide the calling line.
LISTS_ONE_LINERS = re.compile(r"LinkedList::(get|isEmpty|length|begin|end|Iterator)|asCompared")
# In a round, these only look at the word, for the sake of the screen.
ONLOOKERS = re.compile(r"SecretWord::(printProgress|toString|isSolved|get)|WordGuess::(get|print)")
FLAG_WORDS = {"true": "shown", "false": "hidden"}


class WordGuess(PlugIn):
    sources = [str(PROJECT / name) for name in LESSON]
    supplied = [str(PROJECT / name) for name in SUPPLIED]
    summarised_types = summaries.TYPES
    structure = "list"

    def leaves_out(self, variable: Variable) -> bool:
        is_mains = variable.declared.file == self.sources[0]
        return is_mains and bool(SCREENS_TYPE.search(variable.type.name))

    def annotate(self, snapshot: Snapshot) -> None:
        for node in snapshot.objects.values():
            if is_games_node(node) and list(node.values) == ["data", "display"]:
                display = node.values["display"]
                node.flag = Flag(display == "true", "Which node's display flag will change?")
                node.values = {"data": letter_in(node.values["data"]),
                               UNNAMED: FLAG_WORDS.get(display, UNKNOWN)}

    def keeps_to_links(self, snapshot: Snapshot) -> bool:
        """In the game, its tests, lessons and puzzles, but not in a student's own program."""
        for frame in snapshot.frames:
            is_a_test = frame.place.function.endswith("::TestBody")
            if is_a_test or frame.place.file.startswith(OUR_PROGRAMS):
                return True
        return False

    def notes_on(self, snapshot: Snapshot, drawn: list[Holder], loose: list[list[Object]]
                 ) -> list[Note]:
        lists = {}
        for holder in drawn:
            found = list_in(holder.owner, holder.part, snapshot)
            if found and not holder.is_closing:
                lists[holder.name] = found
        notes = notes_on_lists(lists, snapshot)
        return notes + notes_on_pieces(list(lists.values()), loose, snapshot)

    def breaches_in(self, snapshot: Snapshot) -> list[Breach]:
        breaches = []
        for owner in snapshot.objects.values():
            if found := list_in(owner, "", snapshot):
                breaches += breaches_of(found, snapshot)
        return breaches

    def summary_of(self, snapshot: Snapshot, owner: Object, part: str) -> str:
        return summaries.summary_of(owner, part, snapshot)

    def passes_over(self, place: Place, outermost: str) -> bool:
        if place.function.startswith("Node::"):
            return not outermost.startswith("Node_")  # as the body of one of its own tests does
        if ONLOOKERS.match(place.function):
            return outermost == ROUND
        return bool(LISTS_ONE_LINERS.match(place.function))

    def phases_of(self, stacks: list[list[str]], typed: list[str]) -> list[Phase]:
        return phases.phases_of(stacks, typed)

    def on_unequal(self, expression: str, expected: str, actual: str) -> PlainCheck:
        return check_words.on_unequal(expression, expected, actual)

    def first_difference(self, expected: str, found: str, nodes: list[Object]) -> Difference:
        return letter_clues.first_difference(expected, found, nodes)

    def is_among(self, missing: str, arguments: list[str]) -> bool:
        return letter_clues.plain_letter(missing) in letter_clues.letters_among(arguments)

    def node_passed_by(self, arguments: list[str], untouched: list[Object]) -> Object | None:
        return letter_clues.node_passed_by(arguments, untouched)

    def add_commands(self, gdb_kit: Any) -> None:
        from teaching.wordguess.gdb_watch_flag import WatchFlag  # It imports gdb.
        WatchFlag(gdb_kit)


def letter_in(character: str) -> str:
    """`a` for `'a'`. A space keeps its quotes."""
    if len(character) != 3:
        return UNKNOWN
    if character == summaries.SPACE:
        return character
    return character[1]


PLUG_IN = WordGuess
