"""`make assignment`: writes a handout."""

import shlex

from teaching.grader.processes import quietly
from teaching.hunts.copies import chosen_folder, write_files
from teaching.instructor.course import chosen_course
from teaching.instructor.proving import proven_handout


def main() -> None:
    folder = chosen_folder("make assignment DIR=../handout")
    course = chosen_course()
    write_files(proven_handout(course), folder)
    print(f"Wrote the handout, with {course}. Students start at ASSIGNMENT.md.\n"
          f"Try it as they will: cd {shlex.quote(str(folder))} && make grade")


if __name__ == "__main__":
    quietly(main)
