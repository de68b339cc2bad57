// Functions whose calls are easily miscounted, for test_chosen_call.py. Each call that counts has
// its number as the argument `n`, or as the field `made`.

#include <cstdio>
#include <vector>

struct Counter {
    Counter() = default;
    explicit Counter(int n) { made = n; }
    virtual ~Counter() { made = 0; }
    int add(int n) const {
        auto doubled = [](int each) { return 2 * each; };
        return doubled(n);
    }
    int made = 1;
};

static int add(int n, int last) {
    if (n == last) {
        return n;
    }
    return add(n + 1, last);
}

void remove(int n, int passes) {
    while (passes > 0) {
        passes -= n;
    }
}

int main() {
    Counter* first = new Counter();
    Counter second(1);
    Counter copy = second;
    Counter third(2);
    std::remove("no such file");
    copy.add(1);
    add(2, 4);
    remove(1, 3);
    remove(2, 6);
    remove(3, 3);
    delete first;
    third.made = 2;
    std::puts("the end");
}
