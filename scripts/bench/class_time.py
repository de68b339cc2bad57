"""Processor time for a submission in `make gradebook`. Usage: class_time.py RUNS (1 or more)"""

import os
import shutil
from pathlib import Path

from measure import Command, report, run
from waits import SOURCES, fresh_copy, hello_world, make, measure_with_runs

CLASS_SIZES = [4, 40]


def processor_seconds(command: Command) -> float:
    """Of the whole machine, because a sandbox's time is not put down to its parent."""
    def busy() -> float:
        user, nice, system, *_ = map(int, Path("/proc/stat").read_text().split()[1:5])
        return (user + nice + system) / os.sysconf("SC_CLK_TCK")

    start = busy()
    run(command)
    return busy() - start


def main(runs: int) -> None:
    with fresh_copy() as copy:
        def seconds_for(size: int) -> float:
            """Each is a right solution, and differs from the others in every file."""
            folder = copy.with_name(f"class-{size}")
            for student in range(size):
                (folder / str(student)).mkdir(parents=True, exist_ok=True)
                for name in SOURCES:
                    text = (copy / "tests/teaching/samples/1.0" / name).read_text()
                    (folder / str(student) / name).write_text(f"{text}// {student}\n")
            shutil.rmtree(copy / "grades", ignore_errors=True)
            return processor_seconds(make(copy, "gradebook", f"SUBMISSIONS={folder}",
                                          expect=f"{size} marks, from 100 to 100"))

        seconds_for(1)  # compiles the tests
        hello = hello_world(copy)
        for size in CLASS_SIZES:
            each = seconds_for(size) / size
            yardstick = sum(processor_seconds(hello) for _ in range(3 * runs)) / (3 * runs)
            report(f"a submission in a class of {size}", each / yardstick, 10,
                   f"{each:.2f} s; hello-world {yardstick:.2f} s")


if __name__ == "__main__":
    measure_with_runs(main)
