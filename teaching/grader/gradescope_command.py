"""Grades one submission for Gradescope.

Without arguments it only compiles the tests, which setup.sh has it do once for all submissions.
"""

import argparse
from pathlib import Path

from teaching.common.commands import run_command
from teaching.grader.gradescope_run import answer_for, compile_tests


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grade", nargs=2, type=Path, metavar=("SUBMISSION", "RESULTS"))
    given = parser.parse_args()
    if given.grade:
        submission, results = given.grade
        answer_for(submission, results)
    else:
        compile_tests()


if __name__ == "__main__":
    run_command(main)
