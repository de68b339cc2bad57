"""Times `make grade` in a handout. Usage: grade_time.py RUNS (1 or more)"""

import shutil
from functools import partial

from measure import run
from waits import SOURCES, Wait, edit, fresh_copy, make, measure_with_runs, report_waits

# A name, the line to take out, what the output has to hold, and the target.
CASES = [("right", "", "Score: 100/", 10.0),
         ("wrong", "tail = previous;", "The list was broken by", 10.0)]


def main(runs: int) -> None:
    with fresh_copy() as copy:
        waits = []
        for name, slip, expected, target in CASES:
            handout = copy.with_name(name)
            run(make(copy, "assignment", f"DIR={handout}"))
            for source in SOURCES:
                shutil.copy(copy / source, handout)
            edited = handout / "SecretWord.cpp"
            edited.write_text(edited.read_text().replace(slip, ""))
            grade = make(handout, "grade", expect=expected)
            run(grade)
            grade.prepare = partial(edit, edited)
            waits.append(Wait(f"make grade after an edit, {name} work", grade, target))
        report_waits(copy, waits, runs)


if __name__ == "__main__":
    measure_with_runs(main)
