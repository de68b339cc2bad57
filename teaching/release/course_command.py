"""`make course`: writes a folder that an instructor can make their own."""

import shlex

from teaching.grader.course_files import MODEL_HEADERS, MODEL_TESTS, STUDENT_FILES
from teaching.grader.tasks import TASKS_FILE
from teaching.wordguess.game_copy import chosen_folder, files_matching, write_files


def main() -> None:
    folder = chosen_folder("make course COURSE=../my-course", "COURSE")
    files = files_matching([*STUDENT_FILES, *MODEL_HEADERS, *MODEL_TESTS, TASKS_FILE])
    files["tasks.ini"] = files.pop(TASKS_FILE)
    write_files(files, folder)
    print("Wrote the tasks, their solutions and their tests. Keep that folder private.\n"
          "docs/courses.md says how to add a task. Then, from here:\n"
          f"make assignment COURSE={shlex.quote(str(folder))} DIR=../handout")


if __name__ == "__main__":
    main()
