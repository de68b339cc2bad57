// Lists that are broken on purpose, for test_debugger.py and test_replay.py to look at. These are
// programs to run under a debugger, and `make test` leaves them out.

#include <gtest/gtest.h>

#include <cstdlib>

#include "tests/lists.hpp"

// The debugger stops here. Leaving at once saves the destructor from what was done to the list.
void look() {
    std::_Exit(0);
}

LinkedList listOf(std::string_view letters) {
    LinkedList list;
    appendAll(list, letters);
    return list;
}

TEST(Broken, Cycle) {
    LinkedList list = listOf("cat");
    list.getTail()->setNext(list.getHead());
    look();
}

TEST(Broken, Leak) {
    LinkedList list = listOf("cat");
    list.getHead()->setNext(list.getTail());
    look();
}

TEST(Broken, Freed) {
    LinkedList list = listOf("cat");
    Node* current = list.getHead()->getNext();
    delete current;
    look();
}

// The string takes the freed node's memory.
TEST(Broken, Reused) {
    LinkedList list = listOf("cat");
    delete list.getTail();
    std::string text(sizeof(Node) - 1, 'x');
    look();
}

void cutAfterTheHead(LinkedList& list) {
    list.getHead()->setNext(nullptr);
    look();
}

TEST(Broken, OnlyInATable) {
    LinkedList list = listOf("cat");
    std::vector<const Node*> old = nodesOf(list);
    cutAfterTheHead(list);
}

TEST(Broken, Wild) {
    LinkedList list = listOf("cat");
    Node* stray = reinterpret_cast<Node*>(0x40);  // NOLINT(performance-no-int-to-ptr)
    list.getTail()->setNext(stray);
    look();
}

TEST(Broken, Tail) {
    LinkedList list = listOf("cat");
    list.getTail()->setNext(new Node('s', nullptr));
    look();
}

TEST(Broken, Escape) {
    LinkedList list = listOf("\x1b界");
    look();
}

TEST(Broken, Million) {
    LinkedList list = listOf(std::string(1000000, 'a'));
    look();
}

TEST(Broken, Temporary) {
    (listOf("cat").isEmpty() ? std::abort : look)();
}

TEST(Broken, Crash) {
    LinkedList list = listOf("cat");
    list.getTail()->getNext()->setDisplay(true);
}

TEST(Broken, Circles) {
    LinkedList list = listOf("cat");
    list.getTail()->setNext(list.getHead());
    list.remove('z');
}

TEST(Broken, OneLineLoop) {
    volatile bool always = true;
    // clang-format off
    while (always) {}
    // clang-format on
}

int lengthFrom(const Node* node) {
    return node == nullptr ? 0 : 1 + lengthFrom(node->getNext());
}

TEST(Broken, Recursion) {
    LinkedList list = listOf("cat");
    list.getTail()->setNext(list.getHead());
    lengthFrom(list.getHead());
}

TEST(Broken, NeverDeleted) {
    LinkedList list = listOf("cat");
    list.getHead()->setNext(list.getTail());
}

struct Prepared : testing::Test {
    LinkedList list = listOf("cat");
};

TEST_F(Prepared, Appends) {
    list.append('s');
}
