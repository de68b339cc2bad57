"""Times three builds against a hello-world. Usage: build_time.py RUNS (1 or more)"""

from measure import run
from waits import Wait, edit, fresh_copy, make, measure_with_runs, report_waits

PASSED = r".*PASSED  \] \d{3} tests"


def main(runs: int) -> None:
    with fresh_copy() as copy:
        cold = make(copy, expect=r"compile main\.cpp")
        cold_tests = make(copy, "test", expect=r"(?s)compile main\.cpp" + PASSED)
        tests_again = make(copy, "test", expect=r"(?s)compile SecretWord\.cpp" + PASSED)
        cold.prepare = cold_tests.prepare = lambda: run(make(copy, "clean"))
        tests_again.prepare = lambda: edit(copy / "SecretWord.cpp")
        report_waits(copy, [Wait("cold make", cold, 16), Wait("cold make test", cold_tests, 55),
                            Wait("make test after an edit", tests_again, 8)], runs)


if __name__ == "__main__":
    measure_with_runs(main)
