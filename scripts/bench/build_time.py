"""Times three builds against a hello-world. Usage: build_time.py RUNS (1 or more)"""

import sys
import time
from pathlib import Path

from measure import finish, run
from waits import fresh_copy, make, report_waits

PASSED = r".*PASSED  \] \d{3} tests"


def edit(source: Path) -> None:
    time.sleep(1)  # Make 3.81 compares whole seconds.
    with source.open("a") as file:
        file.write("// An edit.\n")


def main(runs: int) -> None:
    with fresh_copy() as copy:
        cold = make(copy, expect=r"compile main\.cpp")
        cold_tests = make(copy, "test", expect=r"(?s)compile main\.cpp" + PASSED)
        tests_again = make(copy, "test", expect=r"(?s)compile SecretWord\.cpp" + PASSED)
        cold.prepare = cold_tests.prepare = lambda: run(make(copy, "clean"))
        tests_again.prepare = lambda: edit(copy / "SecretWord.cpp")
        report_waits(copy, [("cold make", cold, 16), ("cold make test", cold_tests, 55),
                            ("make test after an edit", tests_again, 8)], runs)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal() or int(sys.argv[1]) < 1:
        sys.exit(__doc__)
    main(int(sys.argv[1]))
    finish()
