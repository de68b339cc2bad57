"""`make course`: writes a folder that an instructor can make their own."""

import argparse
import shlex

from teaching.common.commands import run_command
from teaching.grader.course_files import MODEL_HEADERS, MODEL_TESTS, STUDENT_FILES
from teaching.grader.tasks import TASKS_FILE
from teaching.wordguess.game_copy import empty_folder, files_matching, write_files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", default="")
    given = parser.parse_args()

    folder = empty_folder(given.course, "COURSE", "make course COURSE=../my-course")
    files = files_matching([*STUDENT_FILES, *MODEL_HEADERS, *MODEL_TESTS, TASKS_FILE])
    files["tasks.ini"] = files.pop(TASKS_FILE)
    write_files(files, folder)
    print("Wrote the tasks, their solutions and their tests. Keep that folder private.\n"
          "docs/courses.md says how to add a task. Then, from here:\n"
          f"make assignment COURSE={shlex.quote(str(folder))} DIR=../handout")


if __name__ == "__main__":
    run_command(main)
