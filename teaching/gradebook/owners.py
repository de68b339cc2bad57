"""Tells whose work a submission is. In doubt it is nobody's, and is listed."""

from __future__ import annotations

import re

from teaching.gradebook.downloads import Submission
from teaching.gradebook.roster import Roster
from teaching.gradebook.peoples_names import words_in

SHORTEST_ID = 4  # digits; `team-12` is not student 12


def is_shared(prefix: str, folders: list[str]) -> bool:
    count = sum(each.casefold().startswith(prefix.casefold()) for each in folders)
    return count > 1 and 2 * count > len(folders)


def is_their_name(text: str, name: str) -> bool:
    """Also as the login `paul.martin` spells it."""
    words, own = set(words_in(text)), set(words_in(name))
    return words == own or len(words) > 1 and words < own


def owners_by_ending(folder: str, roster: Roster, folders: list[str]) -> list[int]:
    """A clone may have the assignment's name before the student's: `lab-3-aperez`.

    But `jean-paul-martin` is not Paul Martin, so a name counts only after what most folders have.
    """
    for separator in re.finditer(r"[-_]", folder):
        prefix, ending = folder[:separator.end()], folder[separator.end():]
        students = roster.students_called(ending)
        if not students:
            continue
        if ending.isdecimal() and len(ending) < SHORTEST_ID:
            return []
        if is_their_name(ending, roster.name_of(students[0])) and not is_shared(prefix, folders):
            return []
        return students
    return []


def owners_of(work: Submission, roster: Roster, submissions: list[Submission]) -> list[int]:
    """Their lines in the roster. Only a team has several."""
    if work.system == roster.system:
        return roster.owners_of(work)
    students = roster.students_called(work.person)
    if not students and not work.system:
        folders = [each.person for each in submissions
                   if not each.system and not roster.students_called(each.person)]
        students = owners_by_ending(work.person, roster, folders)
    return students if len(students) == 1 else []
