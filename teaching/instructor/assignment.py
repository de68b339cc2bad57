"""`make assignment`: writes a handout."""

import shlex

from teaching.hunts.copies import chosen_folder, write_files
from teaching.instructor.handout import chosen_tasks, handout_files


def main() -> None:
    folder = chosen_folder("make assignment DIR=../handout")
    tasks = chosen_tasks()
    write_files(handout_files(tasks), folder)
    print(f"Wrote the handout, with task{'s' * (len(tasks) > 1)} "
          f"{', '.join(str(task.number) for task in tasks)}. Students start at ASSIGNMENT.md.\n"
          f"Try it as they will: cd {shlex.quote(str(folder))} && make grade")


if __name__ == "__main__":
    main()
