"""Finds the bugs that a course's tasks name, in its own bugs.ini or in the pool's."""

from __future__ import annotations

import fnmatch
from pathlib import Path

from teaching.common.cpp_functions import definitions
from teaching.common.ini import as_ini
from teaching.grader.planted_bugs import PlantedBug, planted_bugs_in, with_bug
from teaching.grader.tasks import Task, names_of
from teaching.pool.variants import POOL
from teaching.release.course import Course, work_in
from teaching.release.function_names import meanings_of, names_defined, on_unknown


def add_bugs(course: Course) -> None:
    """The tasks then name them, with no patterns."""
    for task in course.tasks:
        if not task.bugs:
            continue
        if task.name in names_of(course.spare):
            bugs = pools_bugs(course)
        else:
            bugs = own_bugs(task, course)
        task.bugs = [bug.name for bug in bugs]
        course.bugs.update({bug.name: bug for bug in bugs})


def pools_bugs(course: Course) -> list[PlantedBug]:
    """Those in the functions that the course has left as they are."""
    bugs = []
    for bug in planted_bugs_in(POOL / "bugs.ini").values():
        for file in course.files_defining([bug.function]):
            original = Path(file).read_text(encoding="utf-8") if file in course.base.model else ""
            if code_of(bug.function, course.text(file)) == code_of(bug.function, original):
                bugs.append(bug)
    return bugs


def code_of(function: str, source: str) -> list[list[str]]:
    return [source[found.start:found.end].split() for found in definitions(source, function)]


def own_bugs(task: Task, course: Course) -> list[PlantedBug]:
    path = task.section.path.with_name("bugs.ini")
    if not path.is_file():
        task.section.refuse("bugs", f"`bugs` names sections of {path}; write that file")
    known = planted_bugs_in(path)
    names = []
    for pattern in task.bugs:
        matches = fnmatch.filter(known, pattern.lower())
        if not matches:
            task.section.refuse("bugs", f"no bug matches {pattern!r}; {path.name} has "
                                        f"{', '.join(known)}")
        names += matches
    return [as_plantable(known[name], course) for name in dict.fromkeys(names)]


def as_plantable(bug: PlantedBug, course: Course) -> PlantedBug:
    """With its function's full name."""
    defined = names_defined(course)
    meanings = meanings_of(bug.function, defined)
    if len(meanings) != 1:
        bug.section.refuse("function", on_unknown(bug.function, defined, course))
    bug = bug._replace(function=meanings[0])
    with_bug(bug, work_in(course.files, course))  # It refuses code that is not there.
    return bug


def bugs_file(course: Course) -> bytes:
    sections = {}
    for bug in course.bugs.values():
        sections[bug.name] = {"function": bug.function, "find": bug.find, "replace": bug.replace,
                              "symptom": bug.symptom}
    return as_ini(sections)
