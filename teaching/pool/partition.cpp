#include "teaching/pool/variant.hpp"

// Moves the nodes whose letters VARIANT(come before the pivot in the alphabet, are the pivot or
// come before it in the alphabet, come after the pivot in the alphabet) to the front, and returns
// the head. Both parts keep their order.
// before:  [b] -> [c] -> [a]          partition(head, 'b')
// after:   VARIANT([a] -> [b] -> [c], [b] -> [a] -> [c], [c] -> [b] -> [a])
Node* partition(Node* head, Letter pivot) {
    Node front(0, nullptr);
    Node back(0, nullptr);
    Node* frontLast = &front;
    Node* backLast = &back;
    for (Node* current = head; current != nullptr; current = current->getNext()) {
        Letter letter = current->getData();
        bool goesFirst = VARIANT(letter<pivot, letter <= pivot, letter> pivot);
        Node*& last = goesFirst ? frontLast : backLast;
        last->setNext(current);
        last = current;
    }
    backLast->setNext(nullptr);
    frontLast->setNext(back.getNext());
    return front.getNext();
}

TEST(Partition, KeepsTheOrderInBothParts) {
    Chains chain("ecbdCa");
    chain.head = partition(chain.head, 'c');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("baecdC", "cbCaed", "edcbCa"));
}

TEST(Partition, PutsThePivotOnTheRightSide) {
    Chains chain("bca");
    chain.head = partition(chain.head, 'b');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abc", "bac", "cba"));
}

TEST(Partition, MayMoveNothing) {
    Chains chain(VARIANT("yx", "yx", "ba"));
    chain.head = partition(chain.head, 'm');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("yx", "yx", "ba"));
}

TEST(Partition, MayMoveEverything) {
    Chains chain(VARIANT("ba", "ba", "yx"));
    chain.head = partition(chain.head, 'm');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("ba", "ba", "yx"));
}

TEST(Partition, LeavesAnEmptyChainEmpty) {
    Chains chain("");
    chain.head = partition(chain.head, 'm');
    EXPECT_EQ(chain.lettersFrom(chain.head), "");
}
