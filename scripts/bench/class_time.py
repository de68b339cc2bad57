"""Processor time for a submission in `make gradebook`. Usage: class_time.py RUNS (1 or more)"""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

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


class Lab(NamedTuple):
    settings: list[str]
    solution: list[str]  # its files, from the project's folder
    slip: tuple[str, str] = ("", "")  # code, and what takes its place
    mark: int = 100


LIST = Lab([], [f"tests/teaching/samples/1.0/{name}" for name in SOURCES])
TREE = Lab(["COURSE=examples/search-tree", "TASKS=1-3"], ["examples/search-tree/SearchTree.hpp"])
LEAKING_TREE = TREE._replace(slip=("destroy(node->right);", ""), mark=84)


def seconds_for_each(lab: Lab, size: int, copy: Path) -> float:
    """Each submission differs from the others in every file."""
    folder = copy.with_name("class")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.rmtree(copy / "grades", ignore_errors=True)
    for student in range(size):
        (folder / str(student)).mkdir(parents=True)
        for path in lab.solution:
            text = (copy / path).read_text().replace(*lab.slip)
            (folder / str(student) / Path(path).name).write_text(f"{text}// {student}\n")
    marks = f"{size} marks, from {lab.mark} to {lab.mark}"
    return processor_seconds(make(copy, "gradebook", f"SUBMISSIONS={folder}", *lab.settings,
                                  expect=marks)) / size


def main(runs: int) -> None:
    with fresh_copy() as copy:
        hello = hello_world(copy)

        def measured(lab: Lab, size: int) -> tuple[float, str]:
            """The ratio, and its figures."""
            each = seconds_for_each(lab, size, copy)
            yardstick = sum(processor_seconds(hello) for _ in range(3 * runs)) / (3 * runs)
            return each / yardstick, f"{each:.2f} s; hello-world {yardstick:.2f} s"

        seconds_for_each(LIST, 1, copy)  # compiles the tests
        for size in CLASS_SIZES:
            ratio, figures = measured(LIST, size)
            report(f"a submission in a class of {size}", ratio, 10, figures)
        seconds_for_each(TREE, 1, copy)
        for name, lab in [("the template example", TREE), ("the same, with a leak", LEAKING_TREE)]:
            ratio, figures = measured(lab, 4)
            print(f"{name:<26}{ratio:7.2f}x  no target            {figures}", flush=True)


if __name__ == "__main__":
    measure_with_runs(main)
