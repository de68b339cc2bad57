// An array of structs has a line for each, a map its keys, and a literal lies in read-only memory.
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>
struct Student { std::string name; int mark; };
int main() {
    Student group[2] = {{"Ada", 70}, {"Bo", 55}};
    Student* best = &group[0];
    group[1].mark = 75;
    best = &group[1];
    const char* motto = "hi";
    motto++;
    std::map<std::string, std::vector<int>> marks;
    marks["Ada"].push_back(70);
    marks["Bo"] = {55, 75};
    std::set<int> seen{3, 1};
    std::deque<char> line{'x', 'y'};
    std::priority_queue<std::pair<int, int>> best_first;
    best_first.push({1, 8});
    best_first.push({2, 9});
    std::unordered_map<int, int> counts;
    counts[4]++;
    std::vector<bool> done(2);
    done[1] = true;
    return 0;
}
