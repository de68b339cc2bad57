"""The line that tells which handout a source is from, and whether that is the one being marked."""

from __future__ import annotations

import re
from typing import NamedTuple, Sequence
from urllib.parse import quote, unquote

from teaching.common.digests import digest_of
from teaching.common.text import printable
from teaching.grader.archives import Sources
from teaching.grader.course_files import SOLUTION
from teaching.grader.handed_in import candidates_for, text_at

ASSIGNMENT_FILE = f"{SOLUTION}/assignment.json"
# It has no spaces, so that no editor wraps it.
STAMP = re.compile(r"handout:tasks=([a-z0-9,-]{1,2000});seed=([0-9]{0,18});"
                   r"course=([\w%.~-]{0,800});functions=([0-9a-f]+);contracts=([0-9a-f]+)", re.A)


class Stamp(NamedTuple):
    tasks: tuple[str, ...]
    seed: str  # empty without tasks from the pool
    course: str  # the name of its folder; empty for the supplied one
    functions: str  # a digest of the functions that each task asks for
    contracts: str  # and one of what the headers say of those

    def __str__(self) -> str:
        return (f"handout:tasks={','.join(self.tasks)};seed={self.seed};"
                f"course={quote(self.course, safe='', errors='replace')};"
                f"functions={self.functions};contracts={self.contracts}")

    def in_words(self) -> str:
        words = [f"TASKS={','.join(self.tasks)}"]
        if self.seed:
            words.append(f"SEED={self.seed}")
        if self.course:
            words.append(f"of the course {self.course}")
        else:
            words.append("of the supplied course")
        return printable(" ".join(words))


def stamp_in(text: str) -> Stamp | None:
    match = STAMP.search(text)
    if not match:
        return None
    tasks, seed, course, functions, contracts = match.groups()
    return Stamp(tuple(tasks.split(",")), seed, unquote(course), functions, contracts)


def stamps_in(found: Sources) -> list[Stamp]:
    stamps = [stamp_in(text_at(path, found)) for path in sorted(found)]
    return [stamp for stamp in stamps if stamp]


class Assignment(NamedTuple):
    """What COURSE, TASKS and SEED name. Tests and solutions are no part of it, and may change."""

    tasks: list[str]
    may_be_part: bool  # of a handout. It is, only if TASKS was given.
    seed: int | None
    variants: int  # Seeds that are so far apart give the same contracts.
    course: str
    functions: dict[str, list[str]]  # of every task that could be chosen
    contracts: dict[str, list[str]]
    sources: list[str]  # in which the tasks are written

    def stamp(self, tasks: Sequence[str] = ()) -> Stamp:
        """Of a handout with its own tasks, or with these."""
        names = tuple(tasks or self.tasks)
        seed = "" if self.seed is None else str(self.seed)
        functions = digest_of([self.functions.get(name) for name in names])
        contracts = digest_of([self.contracts.get(name) for name in names])
        return Stamp(names, seed, self.course, functions[:6], contracts[:6])

    def has_tasks_of(self, stamp: Stamp) -> bool:
        if self.may_be_part:
            return set(self.tasks) <= set(stamp.tasks)
        return set(self.tasks) == set(stamp.tasks)

    def has_seed_of(self, stamp: Stamp) -> bool:
        if self.seed is None:
            return True
        return bool(stamp.seed) and (int(stamp.seed) - self.seed) % self.variants == 0

    def has_course_of(self, stamp: Stamp) -> bool:
        """Its folder may have been renamed, or a contract reworded, but not both."""
        if stamp.course and not self.course:
            return False
        own = self.stamp(stamp.tasks)
        if own.functions != stamp.functions:
            return False
        return own.course == stamp.course or own.contracts == stamp.contracts

    def fits(self, stamp: Stamp) -> bool:
        return self.has_tasks_of(stamp) and self.has_seed_of(stamp) and self.has_course_of(stamp)

    def other_handout_in(self, found: Sources) -> Stamp | None:
        """A file in which nothing is marked may be last week's, and counts only if it is all."""
        marked: Sources = {}
        for name in self.sources:
            if paths := candidates_for(name, found):
                marked[paths[0]] = found[paths[0]]
        for stamp in stamps_in(marked or found):
            if not self.fits(stamp):
                return stamp
        return None

    def refusal(self, stamp: Stamp) -> str:
        return (f"It was written on another handout ({stamp.in_words()}) than the one that is "
                f"marked here ({self.stamp().in_words()}). Put the work into that handout's "
                "files, or have it marked with its own settings.")
