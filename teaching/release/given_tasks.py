"""The tasks that GIVEN hands out solved, and whether the chosen ones need any more."""

from __future__ import annotations

from teaching.common.errors import Refusal
from teaching.grader.built_work import BuiltWork
from teaching.grader.results import Shortfall
from teaching.grader.running_tests import SLOW_SECONDS, run_test
from teaching.grader.task_choice import names_in
from teaching.grader.tasks import Task, named, names_of
from teaching.grader.compiled_tests import Builder
from teaching.release.compiled_course import FOLDER
from teaching.release.course import Course, work_in
from teaching.release.handout import with_stubs


def given_tasks(course: Course, typed: str) -> set[str]:
    wanted = typed.strip()
    others = set(names_of(course.others))
    if not wanted:
        return set()
    if wanted.lower() == "rest":
        return others
    given = names_in(wanted, names_of(course.written), "GIVEN")
    if both := sorted(given - others):
        raise Refusal(f"The handout cannot both set {named(both)} and come with the solution. Name "
                      "in TASKS those to set, and in GIVEN only others.")
    return given


def require_needed(course: Course, builder: Builder, given: set[str]) -> None:
    needed = needed_tasks(course, builder, given)
    others = names_of(course.others)
    missing = [name for name in others if name in needed - given]
    if missing:
        to_give = [name for name in others if name in needed | given]
        to_set = missing + names_of(course.tasks)
        raise Refusal(
            f"Students could not finish without {named(missing)}, so nothing was written.\n"
            f"To hand out the solution to that, run it again with GIVEN={','.join(to_give)}\n"
            f"To set it as well, run it again with TASKS={','.join(to_set)}")


def needed_tasks(course: Course, builder: Builder, given: set[str]) -> set[str]:
    """By `needs`, and by trying, since a course need not have filled that in."""
    needed: set[str] = set()
    more = set(names_of(course.tasks))
    while more:
        needed = with_their_needs(needed | more, course)
        left_out = [task for task in course.others if task.name not in needed | given]
        more = tasks_run_into(course, builder, left_out)
    return needed


def with_their_needs(names: set[str], course: Course) -> set[str]:
    """A task needs only those above it, so one pass from the last finds them all."""
    needed = set(names)
    for task in reversed(course.written + course.spare):
        if task.name in needed:
            needed.update(task.needs, tasks_with(task.covers, course.written))
    return needed


def tasks_with(functions: list[str], tasks: list[Task]) -> set[str]:
    return {task.name for task in tasks if set(functions) & set(task.stubs)}


def tasks_run_into(course: Course, builder: Builder, left_out: list[Task]) -> set[str]:
    """Those whose stubs stop the tests of a student who has done all that is asked."""
    if not left_out:
        return set()
    work = work_in(with_stubs(course, left_out).files, course)
    built = BuiltWork(builder, course.tasks, work, FOLDER / "needs")
    program = built.linked(built.test_objects + built.own_objects, "tests-with-stubs", [])
    stubs = []
    for task in course.tasks:
        if task.tests:
            result = run_test(builder, program.path, ":".join(task.tests), SLOW_SECONDS)
            if result.kind is Shortfall.UNWRITTEN:
                stubs.append(result.function)
    return tasks_with(stubs, left_out)
