"""Tells whose work a submission is. In doubt it is nobody's, and is listed."""

from __future__ import annotations

import re

from teaching.gradebook.peoples_names import words_in
from teaching.gradebook.roster import Roster
from teaching.gradebook.submission import Submission

SHORTEST_ID = 4  # digits; `team-12` is not student 12


def is_shared(prefix: str, folders: list[str]) -> bool:
    """By most of the folders."""
    sharing = [folder for folder in folders if folder.casefold().startswith(prefix.casefold())]
    return len(sharing) > 1 and 2 * len(sharing) > len(folders)


def is_their_name(text: str, name: str) -> bool:
    """Also as the login `paul.martin` spells it."""
    words = set(words_in(text))
    own = set(words_in(name))
    return words == own or (len(words) > 1 and words < own)


def owners_by_ending(folder: str, roster: Roster, folders: list[str]) -> list[int]:
    """A clone may have the assignment's name before the student's: `lab-3-aperez`.

    But `jean-paul-martin` is not Paul Martin, so a name counts only after what most folders have.
    """
    for separator in re.finditer(r"[-_]", folder):
        prefix = folder[:separator.end()]
        ending = folder[separator.end():]
        students = roster.students_called(ending)
        if not students:
            continue
        if ending.isdecimal() and len(ending) < SHORTEST_ID:
            return []
        if is_their_name(ending, roster.name_of(students[0])) and not is_shared(prefix, folders):
            return []
        return students
    return []


def unmatched_folders(submissions: list[Submission], roster: Roster) -> list[str]:
    """Those whose whole name is no student's."""
    folders = [work.person for work in submissions if not work.is_from_a_system]
    return [folder for folder in folders if not roster.students_called(folder)]


def owners_of(work: Submission, roster: Roster, submissions: list[Submission]) -> list[int]:
    """Their lines in the roster. Only a team has several."""
    if isinstance(work, roster.submission_class):
        return roster.owners_of(work)
    students = roster.students_called(work.person)
    if not students and not work.is_from_a_system:
        students = owners_by_ending(work.person, roster, unmatched_folders(submissions, roster))
    if len(students) > 1:
        return []
    return students
