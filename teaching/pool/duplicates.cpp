#include "teaching/pool/variant.hpp"

static bool holds(const Node* current, Letter letter) {
    while (current != nullptr && current->getData() != letter) {
        current = current->getNext();
    }
    return current != nullptr;
}

// Of the nodes that share a letter, deletes VARIANT(all but the first, all but the last, every
// one). Returns the head. The chain is not sorted, and what stays keeps its order.
// before:  [a] -> [b] -> [a] -> [c]
// after:   VARIANT([a] -> [b] -> [c], [b] -> [a] -> [c], [b] -> [c])
Node* removeDuplicates(Node* head) {
    Node kept(0, nullptr);
    Node* last = &kept;
    Node* dropped = nullptr;
    while (head != nullptr) {
        Node* current = head;
        Letter letter = current->getData();
        head = current->getNext();
        if (VARIANT(holds(kept.getNext(), letter), holds(head, letter),
                    holds(head, letter) || holds(dropped, letter))) {
            current->setNext(dropped);
            dropped = current;
        } else {
            current->setNext(nullptr);
            last->setNext(current);
            last = current;
        }
    }
    while (dropped != nullptr) {
        Node* next = dropped->getNext();
        delete dropped;
        dropped = next;
    }
    return kept.getNext();
}

TEST(Duplicates, NeedNotBeNeighbours) {
    Chains chain("abAc");
    chain.head = removeDuplicates(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abc", "bAc", "bc"));
}

TEST(Duplicates, MayBeOfSeveralLetters) {
    Chains chain("abcBdA");
    chain.head = removeDuplicates(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abcd", "cBdA", "cd"));
}

TEST(Duplicates, MayComeInARow) {
    Chains chain("abBBc");
    chain.head = removeDuplicates(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abc", "aBc", "ac"));
}

TEST(Duplicates, MayBeAllThereIs) {
    Chains chain("aA");
    chain.head = removeDuplicates(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("a", "A", ""));
}

TEST(Duplicates, MayBeAbsent) {
    Chains chain("abc");
    chain.head = removeDuplicates(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), "abc");
}

TEST(Duplicates, AreNotInAnEmptyChain) {
    Chains chain("");
    chain.head = removeDuplicates(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), "");
}
