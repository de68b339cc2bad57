#include "teaching/pool/variant.hpp"

// Deletes every node whose letter VARIANT(is this one, comes before this one in the alphabet, comes
// after this one in the alphabet), and returns the head. The others keep their order.
// before:  [b] -> [a] -> [c] -> [b]          removeAll(head, 'b')
// after:   VARIANT([a] -> [c], [b] -> [c] -> [b], [b] -> [a] -> [b])
Node* removeAll(Node* head, Letter letter) {
    Node front(0, head);
    Node* previous = &front;
    while (previous->getNext() != nullptr) {
        Node* current = previous->getNext();
        Letter found = current->getData();
        if (VARIANT(found == letter, found<letter, found> letter)) {
            previous->setNext(current->getNext());
            delete current;
        } else {
            previous = current;
        }
    }
    return front.getNext();
}

TEST(RemoveAll, TakesEveryMatch) {
    Chains chain("bacbca");
    chain.head = removeAll(chain.head, 'b');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("acca", "bcbc", "baba"));
}

TEST(RemoveAll, TakesNeighbours) {
    Chains chain("caabbcca");
    chain.head = removeAll(chain.head, 'b');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("caacca", "cbbcc", "aabba"));
}

TEST(RemoveAll, TakesTheFirstNodes) {
    Chains chain(VARIANT("bbc", "aab", "ccb"));
    chain.head = removeAll(chain.head, 'b');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("c", "b", "b"));
}

TEST(RemoveAll, MayLeaveNothing) {
    Chains chain(VARIANT("bbb", "aaa", "ccc"));
    chain.head = removeAll(chain.head, 'b');
    EXPECT_EQ(chain.lettersFrom(chain.head), "");
}

TEST(RemoveAll, LeavesAnEmptyChainEmpty) {
    Chains chain("");
    chain.head = removeAll(chain.head, 'b');
    EXPECT_EQ(chain.lettersFrom(chain.head), "");
}
