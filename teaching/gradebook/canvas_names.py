"""Reads the name of a file in Canvas's download: name[_LATE]_userid_fileid_filename."""

from __future__ import annotations

import re
from typing import Mapping, NamedTuple

from teaching.gradebook.peoples_names import words_in

AFTER_ID = r"_(?:(?P<number>\d+)_(?P<file>.+)|(?:text|link)\.html)"
FROM_ID = re.compile(r"(?P<id>\d+)" + AFTER_ID)
ANONYMOUS = re.compile(r"(?:LATE_)?anon_(?P<id>[A-Za-z\d]+)" + AFTER_ID)


class CanvasName(NamedTuple):
    person: str
    id: str
    is_late: bool
    number: int  # of the upload; a later one has a higher
    file: str  # empty for a text or a link
    is_anonymous: bool = False


def reading_of(name: str, match: re.Match[str]) -> CanvasName:
    words = name[:match.start("id")].split("_")[:-1]
    return CanvasName(person="_".join(word for word in words if word != "LATE"),
                      id=match["id"],
                      is_late="LATE" in words,
                      number=int(match["number"] or 0),
                      file=match["file"] or "")


def readings_of(name: str) -> list[CanvasName]:
    """A group's name and a file's may both hold numbers, so there may be several."""
    readings = []
    for boundary in re.finditer("^|_", name):
        if match := FROM_ID.fullmatch(name, boundary.end()):
            readings.append(reading_of(name, match))
    return readings


def letters_in(name: str) -> list[str]:
    """Canvas runs the words of a name together, in an order of its own."""
    return sorted("".join(words_in(name)))


def canvas_name(name: str, students: Mapping[str, str]) -> CanvasName | None:
    """`students` are the roster's names, by ID.

    Where they do not decide it, the last reading is taken: it cannot join two people's work.
    """
    readings = readings_of(name)
    anonymous = ANONYMOUS.fullmatch(name)
    if anonymous and (anonymous["id"] not in students or not readings):
        return reading_of(name, anonymous)._replace(is_anonymous=True)
    if not readings:
        return None
    enrolled = [reading for reading in readings if reading.id in students]
    for reading in reversed(enrolled):
        if letters_in(reading.person) == letters_in(students[reading.id]):
            return reading
    return (enrolled or readings)[-1]
