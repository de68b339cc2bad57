"""Divides a recording of the game into phases, by the functions that it enters."""

from __future__ import annotations

from enum import Enum

from teaching.picture.plug_in import Phase


class Part(Enum):
    BUILDING = "Building the list"
    SORTING = "Sorting"
    BUDGET = "The budget"
    GUESS = "Guess"
    REMOVING = "Removing"
    REVERSING = "Reversing"
    ASSIGNING = "Assigning"
    DESTRUCTION = "Destruction"


STARTED_BY = {
    "SecretWord::setWord": Part.BUILDING, "LinkedList::add": Part.BUILDING,
    "LinkedList::append": Part.BUILDING,
    "LinkedList::sort": Part.SORTING,
    "WordGuess::editDistance": Part.BUDGET,
    "applyGuess": Part.GUESS, "WordGuess::guess": Part.GUESS, "WordGuess::guessWord": Part.GUESS,
    "SecretWord::update": Part.GUESS,
    "LinkedList::remove": Part.REMOVING, "LinkedList::pop": Part.REMOVING,
    "LinkedList::reverse": Part.REVERSING,
    "LinkedList::operator=": Part.ASSIGNING,
    "WordGuess::~WordGuess": Part.DESTRUCTION, "LinkedList::~LinkedList": Part.DESTRUCTION}
# What these call is a detail of their work, as is what a function with a phase calls.
WITH_DETAILS = ("deriveBudget", "Word::sort")
NEVER_A_DETAIL = (Part.SORTING, Part.BUDGET)


def part_started(before: list[str], now: list[str]) -> Part | None:
    """Between two call stacks, which list the innermost function first."""
    is_detail = False
    for depth, function in enumerate(reversed(now), 1):
        part = STARTED_BY.get(function)
        is_new_call = before[-depth:] != now[-depth:]
        if part and is_new_call and (part in NEVER_A_DETAIL or not is_detail):
            return part
        if part or function.endswith(WITH_DETAILS):
            is_detail = True
    return None


def phases_of(stacks: list[list[str]], guesses: list[str]) -> list[Phase]:
    phases = []
    unmade = iter(guesses)
    last_part = None
    before: list[str] = []
    for step, now in enumerate(stacks):
        part = part_started(before, now)
        before = now
        if part is Part.GUESS:
            phases.append(Phase(f"Guess {next(unmade, '')}".strip(), step))
        elif part and part is not last_part:
            phases.append(Phase(part.value, step))
        last_part = part or last_part
    return phases
