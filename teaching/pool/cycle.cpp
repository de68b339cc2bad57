#include "teaching/pool/variant.hpp"

// The last node may point back into the chain. Gives VARIANT(the node that it points to, that last
// node, the last node that is not in the cycle (or nullptr if all are)). Without a cycle, it gives
// nullptr. Nothing changes.
// before:  [a] -> [b] -> [c] -> [d] -> back to [b]
// result:  VARIANT([b], [d], [a])
Node* findCycle(Node* head) {
    Node* slow = head;
    Node* fast = head;
    do {
        if (fast == nullptr || fast->getNext() == nullptr) {
            return nullptr;
        }
        slow = slow->getNext();
        fast = fast->getNext()->getNext();
    } while (slow != fast);
    // The start of the cycle is as far from the head as from the place where the two have met.
    [[maybe_unused]] Node* before = nullptr;
    Node* start = head;
    while (start != slow) {
        before = start;
        start = start->getNext();
        slow = slow->getNext();
    }
    Node* last = start;
    while (last->getNext() != start) {
        last = last->getNext();
    }
    return VARIANT(start, last, before);
}

TEST(Cycle, AfterAFewNodes) {
    Chains chain("abcdefg");
    chain.nodeOf('g')->setNext(chain.nodeOf('c'));
    EXPECT_EQ(chain.nameOf(findCycle(chain.head)), VARIANT("c", "g", "b"));
    EXPECT_EQ(chain.lettersFrom(chain.head), "abcdefg, and back to c");
}

TEST(Cycle, OfTheWholeChain) {
    Chains chain("abcd");
    chain.nodeOf('d')->setNext(chain.nodeOf('a'));
    EXPECT_EQ(chain.nameOf(findCycle(chain.head)), VARIANT("a", "d", "null"));
}

TEST(Cycle, OfOneNode) {
    Chains chain("abc");
    chain.nodeOf('c')->setNext(chain.nodeOf('c'));
    EXPECT_EQ(chain.nameOf(findCycle(chain.head)), VARIANT("c", "c", "b"));
}

TEST(Cycle, IsNotMadeByEqualLetters) {
    Chains chain("abAB");
    EXPECT_EQ(chain.nameOf(findCycle(chain.head)), "null");
}

TEST(Cycle, IsNotInAnOddChain) {
    Chains chain("abc");
    EXPECT_EQ(chain.nameOf(findCycle(chain.head)), "null");
}

TEST(Cycle, IsNotInAnEmptyChain) {
    Chains chain("");
    EXPECT_EQ(chain.nameOf(findCycle(chain.head)), "null");
}
