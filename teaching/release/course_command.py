"""`make course`: writes a folder that an instructor can make their own."""

import argparse
import shlex
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.folders import empty_folder, files_matching, write_files
from teaching.grader.course_files import layout_of
from teaching.grader.tasks import TASKS_FILE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", default="")
    given = parser.parse_args()

    folder = empty_folder(given.course, "COURSE", "make course COURSE=../my-course")
    layout = layout_of(Path("."))
    files = files_matching([*layout.model, *layout.tests, TASKS_FILE])
    files["tasks.ini"] = files.pop(TASKS_FILE)
    write_files(files, folder)
    print("Wrote the tasks, their solutions and their tests. Keep that folder private.\n"
          "docs/courses.md says how to add a task, and docs/labs.md how to do without the game.\n"
          "Then, from here:\n"
          f"make assignment COURSE={shlex.quote(str(folder))} DIR=../handout")


if __name__ == "__main__":
    run_command(main)
