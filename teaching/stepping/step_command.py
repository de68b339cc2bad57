"""`make debug` and `make replay` in a lab: on one of its tests, or on any other program."""

from __future__ import annotations

import argparse

from teaching.common.commands import run_command
from teaching.common.errors import Refusal
from teaching.common.lifeline import end_with_parent
from teaching.grader.tasks import read_tasks
from teaching.stepping.file_program import for_file, run_file
from teaching.stepping.plug_in import ROOT
from teaching.stepping.scenario import for_test, run_scenario
from teaching.stepping.settings import STEP_OPTIONS, Action, settings_from


def what_to_type(action: Action) -> str:
    tests = []
    for task in read_tasks(ROOT):
        tests += task.tests
    test = tests[0] if tests else "Suite.Name"
    program = "main.cpp" if (ROOT / "main.cpp").exists() else "mine.cpp"
    return (f"Name one test, or a program of your own, as in:\n  make {action.value} TEST={test}\n"
            f"  make {action.value} FILE={program}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", type=Action)
    for option in STEP_OPTIONS:
        parser.add_argument(option, default="")
    given = parser.parse_args()
    if given.test and given.file:
        raise Refusal("TEST and FILE do not go together. Give one of them.")
    settings = settings_from(given.action, vars(given))

    end_with_parent()
    if given.test:
        run_scenario(for_test(given.test, settings), settings)
    elif given.file:
        run_file(for_file(given.file, settings.action), settings)
    else:
        raise Refusal(what_to_type(settings.action))


if __name__ == "__main__":
    run_command(main)
