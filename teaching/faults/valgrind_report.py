"""What a second run under Valgrind has found, and how to read its report."""

from __future__ import annotations

import json
import os
import re
from dataclasses import asdict, dataclass, field
from enum import Enum
from xml.etree import ElementTree

from teaching.common.cpp_names import bare_name
from teaching.memory.program import Place

ERROR = re.compile(r"<error>.*?</error>", re.S)
# Any other access to no memory is an error before it is a signal.
FULL_STACK = re.compile(r"<fatal_signal>.*?not within mapped region.*?</fatal_signal>", re.S)
SKIPPED = "Values that were never set were not looked for, since {}."


class Complaint(str, Enum):
    NONE = "none"
    UNSET_VALUE = "unset value"
    LEAK = "leak"
    FULL_STACK = "full stack"
    OTHER = "other"


@dataclass
class SecondOpinion:
    """Its places are innermost first, and include the libraries'."""

    complaint: Complaint = Complaint.NONE
    at: list[Place] = field(default_factory=list)
    origin: list[Place] = field(default_factory=list)  # that made the block, or the locals
    is_from_heap: bool = False
    skipped: str = ""  # a sentence, if there was no such run or it does not count

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: str) -> SecondOpinion:
        fields = json.loads(text)
        fields["complaint"] = Complaint(fields["complaint"])
        for stack in ("at", "origin"):
            fields[stack] = [Place(*place) for place in fields[stack]]
        return SecondOpinion(**fields)


def skipped_since(reason: str) -> SecondOpinion:
    return SecondOpinion(skipped=SKIPPED.format(reason))


def opinion_in(report: str) -> SecondOpinion:
    """From its first error. The XML need not be whole."""
    first = ERROR.search(report)
    signal = FULL_STACK.search(report)
    if signal and (first is None or first.start() > signal.start()):
        [stack] = ElementTree.fromstring(signal[0]).iter("stack")
        return SecondOpinion(Complaint.FULL_STACK, places_in(stack))
    if first is None:
        return SecondOpinion()
    error = ElementTree.fromstring(first[0])
    at, *others = [places_in(stack) for stack in error.iter("stack")]
    if error.findtext("kind", "").startswith("Leak"):
        return SecondOpinion(Complaint.LEAK, at)
    if "uninitialised" not in error.findtext("what", "").lower():
        return SecondOpinion(Complaint.OTHER, at)
    origin = others[-1] if others else []
    return SecondOpinion(Complaint.UNSET_VALUE, at, origin, "by a heap allocation" in first[0])


def places_in(stack: ElementTree.Element) -> list[Place]:
    places = []
    for frame in stack.iter("frame"):
        file = os.path.join(frame.findtext("dir", ""), frame.findtext("file", ""))
        places.append(Place(file, int(frame.findtext("line", "0")),
                            bare_name(frame.findtext("fn", ""))))
    return places
