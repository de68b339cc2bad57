"""`make assignment`: writes a handout."""

import shlex

from teaching.common.locks import wait_for_turn
from teaching.common.processes import quietly
from teaching.wordguess.game_copy import chosen_folder, write_files
from teaching.release.course import chosen_course
from teaching.release.given_tasks import given_tasks, require_needed
from teaching.release.handout import FOLDER, builder_for, handout_files, stubbed_tasks
from teaching.release.assignment_identity import remember_folder
from teaching.release.proof import prove


def main() -> None:
    wait_for_turn(FOLDER)
    folder = chosen_folder("make assignment DIR=../handout")
    course = chosen_course()
    given = given_tasks(course)
    builder = builder_for(course)
    handout = handout_files(course, given)
    prove(course, builder, handout, stubbed_tasks(course, given))
    require_needed(course, builder, given)
    remember_folder(course)
    write_files(handout, folder)
    print(f"Wrote the handout, with {course}. Students start at ASSIGNMENT.md.")
    if solved := [task.name for task in course.others if task.name in given]:
        print(f"It gives away the solution to: {', '.join(solved)}")
    print(f"Try it as they will: cd {shlex.quote(str(folder))} && make grade")


if __name__ == "__main__":
    quietly(main)
