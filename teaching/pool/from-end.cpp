#include "teaching/pool/variant.hpp"

// The node at this position from the end, where the last node is VARIANT(0 and the one before it 1,
// 1 and the one before it 2, -1 and the one before it -2). Gives nullptr if there is no such node.
// Nothing changes.
// before:  [a] -> [b] -> [c] -> [d]          fromEnd(head, VARIANT(2, 2, -2))
// result:  VARIANT([b], [c], [c])
Node* fromEnd(Node* head, int position) {
    int nodesBefore = lengthOf(head) + VARIANT(-position - 1, -position, position);
    Node* current = nodesBefore < 0 ? nullptr : head;
    for (int passed = 0; passed < nodesBefore && current != nullptr; ++passed) {
        current = current->getNext();
    }
    return current;
}

TEST(FromEnd, FindsANodeInTheMiddle) {
    Chains chain("abcde");
    EXPECT_EQ(chain.nameOf(fromEnd(chain.head, VARIANT(2, 3, -3))), "c");
    EXPECT_EQ(chain.lettersFrom(chain.head), "abcde");
}

TEST(FromEnd, FindsTheLastNode) {
    Chains chain("abc");
    EXPECT_EQ(chain.nameOf(fromEnd(chain.head, VARIANT(0, 1, -1))), "c");
}

TEST(FromEnd, FindsTheFirstNode) {
    Chains chain("abc");
    EXPECT_EQ(chain.nameOf(fromEnd(chain.head, VARIANT(2, 3, -3))), "a");
}

TEST(FromEnd, FindsNothingBeforeTheFirst) {
    Chains chain("abc");
    EXPECT_EQ(chain.nameOf(fromEnd(chain.head, VARIANT(3, 4, -4))), "null");
}

TEST(FromEnd, FindsNothingAfterTheLast) {
    Chains chain("abc");
    EXPECT_EQ(chain.nameOf(fromEnd(chain.head, VARIANT(-1, 0, 0))), "null");
}

TEST(FromEnd, FindsNothingInAnEmptyChain) {
    Chains chain("");
    EXPECT_EQ(chain.nameOf(fromEnd(chain.head, VARIANT(0, 1, -1))), "null");
}
