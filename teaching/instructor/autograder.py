"""`make autograder`: a handout, the solution and Gradescope's two scripts, as a zip file."""

from __future__ import annotations

import zipfile
from pathlib import Path

from teaching.grader.processes import quietly
from teaching.instructor.course import chosen_course
from teaching.instructor.handout import graders_files
from teaching.instructor.proving import proven_handout

SCRIPTS = Path(__file__).with_name("gradescope")
ZIP = Path("build/autograder.zip")


def main() -> None:
    course = chosen_course()
    files = {**proven_handout(course), **graders_files(course)}
    scripts = {name: (SCRIPTS / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    ZIP.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(ZIP, "w") as archive:
        for name, content in {**scripts, **files}.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    print(f"Wrote {ZIP}, with {course}.\n"
          "Upload it to Gradescope, with Ubuntu 22.04 or later as the base image.\n"
          "It holds the solution, so do not give it to students.")


if __name__ == "__main__":
    quietly(main)
