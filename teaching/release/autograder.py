"""The zip file for Gradescope: the grader's files, and the two scripts that Gradescope runs."""

import json
from pathlib import Path

from teaching.common.writing import zipped
from teaching.grader.stamps import ASSIGNMENT_FILE
from teaching.release.assignment_identity import assignment_of
from teaching.release.course import Course
from teaching.release.handout import graders_files

SCRIPTS_FOLDER = Path(__file__).with_name("gradescope")
SCRIPTS = ["setup.sh", "run_autograder"]


def autograder_zip(course: Course) -> bytes:
    files = {name: (SCRIPTS_FOLDER / name).read_bytes() for name in SCRIPTS}
    files.update(graders_files(course))
    files[ASSIGNMENT_FILE] = json.dumps(assignment_of(course)._asdict()).encode()
    return zipped(files, programs=SCRIPTS)
