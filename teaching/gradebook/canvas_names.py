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
    person = "_".join(each for each in words if each != "LATE")
    return CanvasName(person, match["id"], "LATE" in words, int(match["number"] or 0),
                      match["file"] or "")


def readings_of(name: str) -> list[CanvasName]:
    """A group's name and a file's may both hold numbers, so there may be several."""
    starts = [each.end() for each in re.finditer("^|_", name)]
    matches = [FROM_ID.fullmatch(name, start) for start in starts]
    return [reading_of(name, each) for each in matches if each]


def is_called(person: str, name: str) -> bool:
    """Canvas runs the words of a name together."""
    return sorted("".join(words_in(person))) == sorted("".join(words_in(name)))


def canvas_name(name: str, students: Mapping[str, str]) -> CanvasName | None:
    """`students` are the roster's names, by ID.

    Where they do not decide it, the last reading is taken: it cannot join two people's work.
    """
    readings = readings_of(name)
    enrolled = [each for each in readings if each.id in students]
    anonymous = ANONYMOUS.fullmatch(name)
    if anonymous and anonymous["id"] not in students:
        return reading_of(name, anonymous)._replace(is_anonymous=True)
    by_name = [each for each in enrolled if is_called(each.person, students[each.id])]
    likeliest = by_name or enrolled or readings
    return likeliest[-1] if likeliest else None
