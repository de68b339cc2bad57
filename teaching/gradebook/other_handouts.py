"""Notices a forgotten COURSE, TASKS or SEED by the stamps in a class's work."""

from __future__ import annotations

import os
import sys
from collections import Counter

from teaching.grader.archives import Sources
from teaching.grader.handed_in import text_at
from teaching.common.cpp_source import functions_in, stubs_in
from teaching.grader.marking_rule import named
from teaching.grader.stamps import Assignment, Stamp, stamps_in
from teaching.grader.tasks import Task
from teaching.release.course import Course, chosen_course
from teaching.release.assignment_identity import folder_called
from teaching.gradebook.command_line import command_with

SMALLEST_CLASS = 5  # Fewer may well all leave a task undone.


def settings_of(stamp: Stamp) -> dict[str, str]:
    folder = folder_called(stamp.course, stamp.functions) if stamp.course else ""
    return {"COURSE": folder, "TASKS": ",".join(stamp.tasks), "SEED": stamp.seed}


def commonest(stamps: list[Stamp]) -> Stamp:
    return Counter(stamps).most_common(1)[0][0]


def course_for(found: dict[str, Sources]) -> Course:
    """Without its COURSE, TASKS may name a task that is unknown. The stamps then tell more."""
    try:
        return chosen_course()
    except SystemExit as stop:
        stamps = [stamp for each in found.values() for stamp in stamps_in(each)[:1]]
        if not stamps:
            raise
        sys.exit(f"{stop}\nThe command for the handout that the class has worked on is:\n  "
                 + command_with(**settings_of(commonest(stamps))))


def remedy_for(stamp: Stamp, assignment: Assignment) -> str:
    settings = settings_of(stamp)
    if assignment.may_be_part and assignment.has_tasks_of(stamp):
        settings["TASKS"] = os.environ["TASKS"]
    if assignment.has_course_of(stamp):
        settings["COURSE"] = os.environ.get("COURSE", "")
    remedy = f"Run:\n  {command_with(**settings)}"
    if stamp.course == assignment.course and not assignment.has_course_of(stamp):
        return ("The course that is named asks for other functions than theirs did. With its "
                f"tasks.ini as it was when the handout was made:\n{remedy}")
    return remedy


def is_started(task: Task, found: Sources) -> bool:
    for path in found:
        text = text_at(path, found)
        names = [each.name for each in functions_in(text)]
        stubs = stubs_in(text)
        if any(names.count(name) > stubs.count(name) for name in task.functions):
            return True
    return False


def require_whole_to_be_meant(found: dict[str, Sources], course: Course) -> None:
    """A stamp cannot tell of a weekly part. A task that nobody has started can."""
    stamped = [each for each in found.values() if stamps_in(each)]
    if os.environ.get("TASKS") or len(stamped) < SMALLEST_CLASS:
        return
    names = [task.name for task in course.tasks]
    idle = [task.name for task in course.tasks
            if task.functions and not any(is_started(task, each) for each in found.values())]
    started = [name for name in names if name not in idle]
    if idle and started:
        sys.exit(f"Nothing was graded: nobody has started {named(idle)}. For this week's part, run:"
                 f"\n  {command_with(TASKS=','.join(started))}\nTo mark every task all the same:"
                 f"\n  {command_with(TASKS=','.join(names))}")


def other_handouts(found: dict[str, Sources], assignment: Assignment) -> dict[str, Stamp]:
    """By the submissions' names. It stops if those are most of the class."""
    others = {name: stamp for name, each in found.items()
              if (stamp := assignment.other_handout_in(each))}
    with_sources = sum(bool(each) for each in found.values())
    if 2 * len(others) > with_sources:
        stamp = commonest(list(others.values()))
        sys.exit(f"Nothing was graded: {len(others)} of {with_sources} submissions are on another "
                 "handout than the one named.\n"
                 f"  Named:  {assignment.stamp().in_words()}\n"
                 f"  Theirs: {stamp.in_words()}\n{remedy_for(stamp, assignment)}")
    return others
