"""Times the check of a right answer to a puzzle. Usage: puzzle_time.py RUNS (1 or more)"""

from measure import run
from waits import Wait, fresh_copy, make, measure_with_runs, report_waits


def main(runs: int) -> None:
    with fresh_copy() as copy:
        run(make(copy, "puzzle", "PUZZLE=1"))
        file = copy / "puzzles/point.cpp"
        file.write_text(file.read_text().replace("solve() {", "solve() { here = head;"))
        check = make(copy, "puzzle", "PUZZLE=1", expect="Right!")
        report_waits(copy, [Wait("checking a puzzle", check, 4)], runs)


if __name__ == "__main__":
    measure_with_runs(main)
