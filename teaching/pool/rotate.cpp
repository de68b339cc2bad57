#include "teaching/pool/variant.hpp"

// Moves the VARIANT(first `count` nodes to the end, last `count` nodes to the front, first `count`
// nodes and one more to the end), in their order, and returns the head. `count` is not negative. If
// it is more than the chain has, the turning goes on round.
// before:  [a] -> [b] -> [c] -> [d]          rotate(head, 1)
// after:   VARIANT([b] -> [c] -> [d] -> [a], [d] -> [a] -> [b] -> [c], [c] -> [d] -> [a] -> [b])
Node* rotate(Node* head, int count) {
    if (head == nullptr) {
        return nullptr;
    }
    int length = lengthOf(head);
    Node* last = head;
    while (last->getNext() != nullptr) {
        last = last->getNext();
    }
    last->setNext(head);
    int steps = VARIANT(count % length, length - count % length, count % length + 1);
    for (int step = 0; step < steps; ++step) {
        last = last->getNext();
    }
    head = last->getNext();
    last->setNext(nullptr);
    return head;
}

TEST(Rotate, ByOne) {
    Chains chain("abcd");
    chain.head = rotate(chain.head, 1);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("bcda", "dabc", "cdab"));
}

TEST(Rotate, BySeveral) {
    Chains chain("abcdef");
    chain.head = rotate(chain.head, 2);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("cdefab", "efabcd", "defabc"));
}

TEST(Rotate, ByZero) {
    Chains chain("abc");
    chain.head = rotate(chain.head, 0);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abc", "abc", "bca"));
}

TEST(Rotate, GoesOnRound) {
    Chains chain("abcd");
    chain.head = rotate(chain.head, 9);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("bcda", "dabc", "cdab"));
}

TEST(Rotate, KeepsASingleNode) {
    Chains chain("a");
    chain.head = rotate(chain.head, 3);
    EXPECT_EQ(chain.lettersFrom(chain.head), "a");
}

TEST(Rotate, LeavesAnEmptyChainEmpty) {
    Chains chain("");
    chain.head = rotate(chain.head, 2);
    EXPECT_EQ(chain.lettersFrom(chain.head), "");
}
