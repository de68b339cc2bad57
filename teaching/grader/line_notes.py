"""The few words beside a line of a path: how its condition went, or what it did."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.grader.call_account import Weight
from teaching.grader.call_facts import Effects, in_a_list, nodes_in_words
from teaching.grader.line_runs import LineRun
from teaching.grader.statements import Control
from teaching.memory.snapshot import Snapshot

ROOM = 42  # characters. A note takes further values only while they fit.
ELSE = re.compile(r"\s*else\b")
LEAVES = re.compile(r"\s*(return|throw|break|continue)\b")


class LineNote(NamedTuple):
    text: str
    weight: Weight


def note_on(runs: list[LineRun], focus: str) -> LineNote:
    """Of one statement. `focus` is the key of the node at which the check went wrong, if known."""
    if not runs:
        return LineNote("", Weight.NOT_RUN)
    note = note_on_runs(runs, focus)
    if ELSE.match(runs[0].statement.text):  # Or the rows below would seem to be the `if`'s.
        return note._replace(weight=Weight.TELLING)
    return note


def note_on_runs(runs: list[LineRun], focus: str) -> LineNote:
    statement = runs[0].statement
    if statement.control is Control.LOOP and statement.has_own_lines:
        return LineNote(on_loop(runs), Weight.TELLING)
    if statement.control is Control.IF and any(run.held is not None for run in runs):
        return LineNote(on_condition(runs, focus), Weight.TELLING)
    if note := on_effects(runs):
        return note
    if statement.control is not Control.NONE or LEAVES.match(statement.code):
        return LineNote(on_values(runs), Weight.TELLING)
    return LineNote(on_values(runs), Weight.PLAIN)


# ---- Values ----

def values_before(run: LineRun) -> list[str]:
    """Of the variables that the statement mentions."""
    return in_a_list(run.named_among(run.variables_before()), run.before)


def values_after(run: LineRun) -> list[str]:
    return in_a_list(run.named_among(run.variables_after()), run.after)


def with_values(text: str, joint: str, values: list[str]) -> str:
    if not values:
        return text
    text += joint + values[0]
    for value in values[1:]:
        if len(f"{text}, {value}") <= ROOM:
            text += f", {value}"
    return text


def on_values(runs: list[LineRun]) -> str:
    if len(runs) > 1:
        return with_values("", "last with ", values_before(runs[-1]))
    return with_values("", "with ", values_before(runs[-1]))


# ---- Conditions ----

def on_condition(runs: list[LineRun], focus: str) -> str:
    if len(runs) == 1:
        return on_one_test(runs[0])
    for run in runs:
        targets = [fact.target for fact in run.named_among(run.variables_before())]
        if focus in targets and run.held is False:
            return on_one_test(run)
    known = [run for run in runs if run.held is not None]
    if len(known) < len(runs) or runs[0].may_be_unseen:
        return f"seen to be {on_one_test(known[-1])}"
    held = [run for run in runs if run.held]
    if not held:
        return with_values("never true", ", last with ", values_before(runs[-1]))
    if len(held) == 1:
        return with_values("true once", ", with ", values_before(held[0]))
    return with_values(f"true {len(held)} times", ", last with ", values_before(held[-1]))


def on_one_test(run: LineRun) -> str:
    return with_values(str(run.held).lower(), " with ", values_before(run))


# ---- Loops ----

def on_loop(runs: list[LineRun]) -> str:
    """Of the last time that the whole loop ran."""
    last = runs[-1]
    if last.held is None or last.may_be_unseen:
        return on_values(runs)
    passes = last_passes(runs)
    start = ""
    if len(runs) > len(passes) + 1:
        start = "last: "
    if last.held:
        return with_values(f"{start}got to pass {len(passes)}", ", with ", values_after(last))
    count = f"{start}{len(passes)} passes"
    if len(passes) == 1:
        count = f"{start}1 pass"
    if passes and has_lost_a_variable(last):
        return with_values(count, ", the last with ", values_after(passes[-1]))
    return with_values(count, ", ended with ", values_after(last))


def last_passes(runs: list[LineRun]) -> list[LineRun]:
    """The tests of its condition that belong to a pass. A `do` loop has them after the pass."""
    last = runs[-1]
    passes: list[LineRun] = []
    of_its_call = [run for run in runs[:-1] if run.call is last.call]
    for run in reversed(of_its_call):
        if not run.held:
            break
        passes.insert(0, run)
    is_a_do = last.statement.governs.start < last.statement.lines.start
    if last.held or is_a_do:
        passes.append(last)
    return passes


def has_lost_a_variable(ending: LineRun) -> bool:
    """True for a `for` loop whose own variable has ended with it."""
    before = {fact.name for fact in ending.named_among(ending.variables_before())}
    after = {fact.name for fact in ending.named_among(ending.variables_after())}
    return bool(before - after)


# ---- Effects ----

def on_effects(runs: list[LineRun]) -> LineNote | None:
    """Of the last run that had any."""
    start = ""
    if len(runs) > 1:
        start = "last: "
    for run in reversed(runs):
        if not run.is_complete:
            continue
        if outside := effects_in_words(run.effects(), run.after):
            return LineNote(with_all_told(start, outside), Weight.TELLING)
        if own := in_a_list(run.locals_set(), run.after):
            return LineNote(with_values(start, "", own), weight_of_a_local(runs))
    return None


def weight_of_a_local(runs: list[LineRun]) -> Weight:
    """In a loop, it is how the loop gets on."""
    calls = {run.call for run in runs}
    if len(runs) > len(calls):
        return Weight.TELLING
    return Weight.LOCAL


def effects_in_words(effects: Effects, after: Snapshot) -> list[str]:
    texts = []
    if effects.made:
        texts.append(f"made {nodes_in_words(effects.made)}")
    if effects.freed:
        texts.append(f"freed {nodes_in_words(effects.freed)}")
    for fact in effects.changed:
        texts.append(fact.in_words(after, ROOM) or f"changed {fact.name}")
    return texts


def with_all_told(start: str, effects: list[str]) -> str:
    """Dots stand for those that do not fit."""
    text = with_values(start, "", effects)
    if text.endswith(effects[-1]):
        return text
    return f"{text}, ..."
