"""The sentences under a call's path: how it ended, and what it changed and left alone."""

from __future__ import annotations

import re
from typing import Collection

from teaching.common.text import listed
from teaching.grader.call_facts import (Effects, Fact, Home, effects_of, field_name, in_a_list,
                                        nodes_in_words)
from teaching.grader.call_path import CallPath
from teaching.grader.line_runs import LineRun
from teaching.grader.statements import Control, head_of
from teaching.memory.program import Place
from teaching.memory.snapshot import NULL, UNNAMED, Object
from teaching.memory.source_lines import is_closing

MOST_NAMED = 4  # nodes, or fields with their values
IS_CONST = re.compile(r"\)\s*const\b")


def remarks_on(path: CallPath, checked: Collection[str]) -> list[str]:
    """The failed check has read those fields."""
    if not path.call.has_ended:
        return []
    sentences = on_exception(path) + on_early_end(path)
    if not IS_CONST.search(head_of(path.span)):
        effects = effects_of(path.call)
        sentences += [on_changes(effects), *on_what_stayed(path, effects, checked)]
    return sentences


# ---- How it ended ----

def on_exception(path: CallPath) -> list[str]:
    """A call that returns has its last step at its closing brace, if that is on its own."""
    brace = Place(path.span.file, path.span.lines[-1])
    own_runs = [run for run in path.runs if run.call is path.call]
    has_returned = path.call.place.line == brace.line or not is_closing(brace)
    if has_returned or not own_runs or not own_runs[-1].is_complete:
        return []
    last = own_runs[-1].statement
    if "return" in last.code:
        return []
    return [f"An exception ended it at line {last.place.line}."]


def on_early_end(path: CallPath) -> list[str]:
    """Of a loop that was the last to end, if it did so with its pointer still at a node."""
    endings = [run for run in path.runs
               if run.statement.control is Control.LOOP and run.held is False]
    if not endings or endings[-1].call is not path.call or endings[-1].may_be_unseen:
        return []
    ending = endings[-1]
    for fact in ending.named_among(ending.variables_after()):
        node = ending.after.objects.get(fact.target)
        if node and is_last_node(node) and was_passed_by(fact, ending, path.runs):
            return [f"The loop ended with {fact.name} at the last node, {node}, and made no "
                    "pass for it."]
    return []


def is_last_node(node: Object) -> bool:
    return node.is_node and [link.target for link in node.links] == [NULL]


def was_passed_by(pointer: Fact, ending: LineRun, runs: list[LineRun]) -> bool:
    """True if the loop moved the pointer to where it is, and nothing used it there."""
    passes = [run for run in runs if run.statement is ending.statement and run.held]
    if not passes or not all(pointer.differs_in(run.after) for run in passes):
        return False
    later = [run for run in runs if run.start > ending.start]
    return not any(run.named_among([pointer]) for run in later)


# ---- What it changed, and left alone ----

def on_changes(effects: Effects) -> str:
    deeds = []
    if effects.made:
        deeds.append(f"made {nodes_in_words(effects.made)}")
    if effects.freed:
        deeds.append(f"freed {nodes_in_words(effects.freed)}")
    names = [fact.name for fact in effects.changed if fact.home is Home.FIELD]
    names += changes_of_nodes([fact for fact in effects.changed if fact.home is Home.NODE])
    names += changes_of_arrays([fact for fact in effects.changed if fact.home is Home.ARRAY])
    if names:
        deeds.append(f"changed {listed(names)}")
    if not deeds:
        return "It changed nothing outside its own variables."
    return " ".join(f"It {deed}." for deed in deeds)


def changes_of_nodes(facts: list[Fact]) -> list[str]:
    """By field, as in `the next of nodes 1, 2`."""
    by_field: dict[str, list[Object]] = {}
    for fact in facts:
        by_field.setdefault(field_name(fact.way), []).append(fact.owner)
    texts = []
    for field, nodes in by_field.items():
        if len(nodes) == 1:
            texts.append(f"the {field} of {nodes[0]}")
        elif len(nodes) <= MOST_NAMED:
            texts.append(f"the {field} of nodes {', '.join(node.caption for node in nodes)}")
        else:
            texts.append(f"the {field} of {len(nodes)} nodes")
    return texts


def changes_of_arrays(elements: list[Fact]) -> list[str]:
    if len(elements) > MOST_NAMED:
        return [f"{len(elements)} elements"]
    return [element.name for element in elements]


def on_what_stayed(path: CallPath, effects: Effects, checked: Collection[str]) -> list[str]:
    after = path.call.after
    things = []
    node = path.focus and after.objects.get(path.focus.key)
    if node and node.flag and node.key not in effects.nodes():
        things.append(f"{node}, still {node.values[UNNAMED]}")
    moments = [path.call.steps[position].snapshot for position in path.call.own]
    untouched = [fact for fact in effects.unchanged if not any(map(fact.differs_in, moments))]
    fields = [fact for fact in untouched if not fact.is_nested]
    fields = [fact for fact in fields if fact.name in checked] or fields
    if len(fields) > MOST_NAMED:
        things.append(", ".join(fact.name for fact in fields))
    else:
        things += in_a_list(fields, after)
    if not things:
        return []
    return [f"It left alone: {'; '.join(things)}."]
