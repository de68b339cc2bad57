"""Runs list_bench.cpp's program and turns its figures into ratios. Usage: list_time.py PROGRAM"""

import json
import os
import statistics
import sys

from measure import Command, finish, report, run

STEPS = ["append", "walk", "destroy"]
SIZES = [1_000, 10_000, 100_000, 1_000_000]
RUNS = 41
# From 10^3 to 10^6 nodes, a quadratic list's time per node would grow 1,000 times. A linear
# list's grows a little too, as it outgrows the caches.
MOST_GROWTH = 3

# Nanoseconds per node, by the number of nodes and then by step.
Timings = dict[int, dict[str, float]]


def time_once(program: str, name: str, nodes: int) -> dict[str, float]:
    """Uses a new process, since the order in which an earlier list freed its nodes would decide
    where this one's lie in memory, and so how fast it can be walked."""
    _, output = run(Command([os.path.abspath(program), f"--benchmark_filter=<{name}>/{nodes}$",
                             "--benchmark_min_time=0.03", "--benchmark_format=json"],
                            expect='"append"'))
    row = json.loads(output)["benchmarks"][0]
    return {step: row[step] for step in STEPS}


def medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {step: statistics.median(each[step] for each in runs) for step in STEPS}


def growth(timings: Timings) -> float:
    return sum(timings[max(timings)].values()) / sum(timings[min(timings)].values())


def main(program: str) -> None:
    ours: Timings = {}
    theirs: Timings = {}
    ratios: Timings = {}
    for nodes in SIZES:
        our_runs = []
        their_runs = []
        pair_ratios = []
        for _ in range(RUNS):
            our = time_once(program, "LinkedList", nodes)
            their = time_once(program, "StandardList", nodes)
            our_runs.append(our)
            their_runs.append(their)
            # Two runs next to each other find the machine equally busy, so each pair gives a ratio.
            pair_ratios.append({step: our[step] / their[step] for step in STEPS})
        ours[nodes] = medians(our_runs)
        theirs[nodes] = medians(their_runs)
        ratios[nodes] = medians(pair_ratios)
    for step in STEPS:
        for nodes in SIZES:
            our_time = ours[nodes][step]
            their_time = theirs[nodes][step]
            report(f"{step} {nodes:,} nodes", ratios[nodes][step], 1.1,
                   f"{our_time:.2f} ns a node; std::forward_list {their_time:.2f}")
    totals = ", ".join(f"{sum(ours[nodes].values()):.1f}" for nodes in SIZES)
    report("growth of time per node", growth(ours), MOST_GROWTH,
           f"{totals} ns; std::forward_list grows {growth(theirs):.2f}x")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
    finish()
