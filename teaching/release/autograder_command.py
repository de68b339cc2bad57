"""`make autograder`: the grader's files and Gradescope's two scripts, as a zip file."""

from __future__ import annotations

import json
from pathlib import Path

from teaching.common.locks import wait_for_turn
from teaching.common.writing import write_together, zipped
from teaching.common.processes import quietly
from teaching.grader.stamps import ASSIGNMENT_FILE
from teaching.release.course import chosen_course
from teaching.release.handout import (FOLDER, builder_for, graders_files, handout_files,
                                         stubbed_tasks)
from teaching.release.assignment_identity import assignment_of
from teaching.release.proof import prove

SCRIPTS = Path(__file__).with_name("gradescope")
ZIP = Path("build/autograder.zip")


def main() -> None:
    wait_for_turn(FOLDER)
    course = chosen_course()
    builder = builder_for(course)
    prove(course, builder, handout_files(course), stubbed_tasks(course))
    scripts = {name: (SCRIPTS / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    files = {**scripts, **graders_files(course)}
    files[ASSIGNMENT_FILE] = json.dumps(assignment_of(course)._asdict()).encode()
    write_together({ZIP: zipped(files, programs=scripts)})
    print(f"Wrote {ZIP}, with {course}.\n"
          "Upload it to Gradescope, with Ubuntu 22.04 or later as the base image.\n"
          "It holds the solution, so do not give it to students.")


if __name__ == "__main__":
    quietly(main)
