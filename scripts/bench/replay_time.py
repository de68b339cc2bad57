"""Times `make replay`, once its program is built. Usage: replay_time.py RUNS (1 or more)"""

from measure import median_seconds, report, run
from waits import Wait, fresh_copy, make, measure_with_runs, report_waits

FINISHED = r"Recorded [\d,]+ steps\.\s+The program finished\."
PHRASE = "singly linked chains"  # 18 letters
# Walks the same ten nodes again and again, in 130 steps or so each time.
WALKER = """#include <cstdlib>
struct Node { int value; Node* next; };
Node* head;
void walk() {
    for (int pass = 0; pass < 6; ++pass) {
        for (Node* node = head; node != nullptr; node = node->next) {
            ++node->value;
        }
    }
}
int main(int, char** arguments) {
    for (int at = 0; at < 10; ++at) head = new Node{at, head};
    for (int at = 0; at < std::atoi(arguments[1]); ++at) {
        walk();
    }
}
"""


def main(runs: int) -> None:
    with fresh_copy() as copy:
        run(make(copy, "replay", "WORD=a", expect=FINISHED))
        word = make(copy, "replay", "WORD=yellow", expect=FINISHED)
        phrase = make(copy, "replay", f"WORD={PHRASE}", expect=FINISHED)
        report_waits(copy, [Wait("recording yellow", word, 12),
                            Wait("recording 18 letters", phrase, 40)], runs)
        (copy / "walker.cpp").write_text(WALKER)
        commands = []
        for walks in (0, 24, 48):
            commands.append(make(copy, "replay", "FILE=walker.cpp", f"ARGS={walks}",
                                 expect=FINISHED))
        none, half, whole = median_seconds(commands, runs)
        report("a late step against an early one", (whole - half) / (half - none), 1.25,
               f"second half {whole - half:.2f} s; first half {half - none:.2f} s")


if __name__ == "__main__":
    measure_with_runs(main)
