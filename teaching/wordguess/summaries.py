"""The one line that `print` and the page give for an object of the model."""

from __future__ import annotations

from teaching.memory.snapshot import NULL, UNNAMED, Object, Snapshot
from teaching.memory.ways import joined
from teaching.wordguess.lists import LinkedList, Walk, breaches_of, list_in, walk

TYPES = ("Node", "LinkedList", "SecretWord", "WordGuess")
MOST_LETTERS = 40
SPACE = "' '"  # as a box shows it


def summary_of(owner: Object, part: str, snapshot: Snapshot) -> str:
    if owner.flag:
        return node_summary(owner, snapshot)
    type_name = owner.parts.get(part)
    subject = list_in(owner, part, snapshot) if type_name in TYPES else None
    if subject is None:
        return ""
    chain = walk(subject, snapshot)
    if not all(node.flag for node in chain.nodes):
        return ""
    if type_name == "LinkedList":
        text = list_summary(subject, chain)
    elif type_name == "WordGuess":
        text = f"{word_summary(chain)}, {round_summary(owner, part)}"
    else:
        text = word_summary(chain)
    if breaches := breaches_of(subject, snapshot):
        text += f" ({'; '.join(breach.text for breach in breaches)})"
    return text


def node_summary(node: Object, snapshot: Snapshot) -> str:
    if not node.links:
        return str(node)
    return f"{node}, {node.values[UNNAMED]}, next is {snapshot.name_of(node.links[0].target)}"


def list_summary(subject: LinkedList, chain: Walk) -> str:
    parts = [f"[{node.values['data']}]" for node in chain.nodes[:MOST_LETTERS]]
    is_whole = chain.end == NULL and len(chain.nodes) <= MOST_LETTERS
    parts.append("null" if is_whole else "...")
    return f"size {subject.size}: " + " -> ".join(parts)


def word_summary(chain: Walk) -> str:
    word = ""
    shown = []
    for node in chain.nodes:
        letter = node.values["data"].replace(SPACE, " ")
        word += letter
        shown.append(letter if node.flag and node.flag.is_set else "_")
    return f'"{word}", shown as "{" ".join(shown)}"'


def round_summary(owner: Object, part: str) -> str:
    def value(field: str) -> str:
        return owner.values.get(joined(part, field), "?")

    return (f"{value('guessesLeft')} of {value('budget')} guesses left, right {value('right')}, "
            f"wrong {value('wrong')}")
