// The vertices stand on a ring whatever edges they have, and the queue names those that it holds.
#include <queue>
#include <vector>
struct Vertex { char name; bool seen; std::vector<Vertex*> out; };
void join(Vertex& from, Vertex& to) {
    from.out.push_back(&to);
    to.out.push_back(&from);
}
int main() {
    std::vector<Vertex> all;
    for (char name = 'A'; name <= 'E'; name++)
        all.push_back({name, false, {}});
    join(all[0], all[1]);
    join(all[0], all[2]);
    join(all[1], all[3]);
    join(all[2], all[3]);
    join(all[3], all[4]);
    std::queue<Vertex*> waiting;
    waiting.push(&all[0]);
    all[0].seen = true;
    while (!waiting.empty()) {
        Vertex* at = waiting.front();
        waiting.pop();
        for (Vertex* other : at->out) {
            if (other->seen) continue;
            other->seen = true;
            waiting.push(other);
        }
    }
}
