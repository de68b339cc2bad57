"""Notices a forgotten COURSE, TASKS or SEED by the stamps in a class's work."""

from __future__ import annotations

from collections import Counter

from teaching.common.cpp_functions import functions_in, stubs_in
from teaching.common.errors import Refusal
from teaching.gradebook.settings import Settings
from teaching.gradebook.submission import Submission
from teaching.grader.handed_in import text_at
from teaching.grader.stamps import Assignment, Stamp, stamps_in
from teaching.grader.tasks import Task, named, names_of
from teaching.release.assignment_identity import assignment_of, folder_called
from teaching.release.course import Course
from teaching.release.course_choice import chosen_course

SMALLEST_CLASS = 5  # Fewer may well all leave a task undone.


def course_for(submissions: list[Submission], settings: Settings) -> Course:
    """The one that the settings name, unless the class has worked on another."""
    stamps = first_stamps(submissions)
    try:
        course = chosen_course(settings.course, settings.tasks, settings.seed)
    except Refusal as refusal:
        # Without its COURSE, TASKS may name a task that is unknown. The stamps then tell more.
        if not stamps:
            raise
        theirs = settings_for(commonest(stamps), settings)
        raise Refusal(f"{refusal}\nThe command for the handout that the class has worked on is:\n"
                      f"  {theirs.command()}")
    set_aside_other_handouts(submissions, assignment_of(course), settings)
    if not settings.tasks and len(stamps) >= SMALLEST_CLASS:
        require_whole_to_be_meant(submissions, course, settings)
    return course


def first_stamps(submissions: list[Submission]) -> list[Stamp]:
    """One for each submission that has any."""
    found = []
    for submission in submissions:
        if stamps := stamps_in(submission.sources):
            found.append(stamps[0])
    return found


def commonest(stamps: list[Stamp]) -> Stamp:
    [(stamp, _count)] = Counter(stamps).most_common(1)
    return stamp


def settings_for(stamp: Stamp, typed: Settings) -> Settings:
    folder = folder_called(stamp.course, stamp.functions) if stamp.course else ""
    return typed._replace(course=folder, tasks=",".join(stamp.tasks), seed=stamp.seed)


def set_aside_other_handouts(submissions: list[Submission], assignment: Assignment,
                             settings: Settings) -> None:
    """Work on another handout is not graded. If that is most of the class's, none is."""
    others = []
    for submission in submissions:
        if stamp := assignment.other_handout_in(submission.sources):
            submission.why_not_graded = assignment.refusal(stamp)
            others.append(stamp)
    with_sources = [submission for submission in submissions if submission.sources]
    if 2 * len(others) > len(with_sources):
        theirs = commonest(others)
        raise Refusal(f"Nothing was graded: {len(others)} of {len(with_sources)} submissions are "
                      "on another handout than the one named.\n"
                      f"  Named:  {assignment.stamp().in_words()}\n"
                      f"  Theirs: {theirs.in_words()}\n{remedy_for(theirs, assignment, settings)}")


def remedy_for(stamp: Stamp, assignment: Assignment, typed: Settings) -> str:
    """What was typed rightly is kept."""
    settings = settings_for(stamp, typed)
    if assignment.may_be_part and assignment.has_tasks_of(stamp):
        settings = settings._replace(tasks=typed.tasks)
    if assignment.has_course_of(stamp):
        settings = settings._replace(course=typed.course)
    remedy = f"Run:\n  {settings.command()}"
    if stamp.course == assignment.course and not assignment.has_course_of(stamp):
        return ("The course that is named asks for other functions than theirs did. With its "
                f"tasks.ini as it was when the handout was made:\n{remedy}")
    return remedy


def require_whole_to_be_meant(submissions: list[Submission], course: Course, settings: Settings
                              ) -> None:
    """A stamp cannot tell of a weekly part. A task that nobody has started can."""
    started = []
    idle = []
    for task in course.tasks:
        if not task.functions or any(has_started(work, task) for work in submissions):
            started.append(task.name)
        else:
            idle.append(task.name)
    if idle and started:
        for_the_part = settings.command(tasks=",".join(started))
        for_the_whole = settings.command(tasks=",".join(names_of(course.tasks)))
        raise Refusal(f"Nothing was graded: nobody has started {named(idle)}. For this week's "
                      f"part, run:\n  {for_the_part}\n"
                      f"To mark every task all the same:\n  {for_the_whole}")


def has_started(submission: Submission, task: Task) -> bool:
    for path in submission.sources:
        text = text_at(path, submission.sources)
        defined = [function.name for function in functions_in(text)]
        stubs = stubs_in(text)
        if any(defined.count(name) > stubs.count(name) for name in task.functions):
            return True
    return False
