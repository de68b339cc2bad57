#include "teaching/pool/variant.hpp"

// The node in the middle, or nullptr in an empty chain. Of an even number of nodes, it gives
// VARIANT(the first of the two in the middle, the second of the two in the middle, nullptr).
// Nothing changes.
// before:  [a] -> [b] -> [c] -> [d]
// result:  VARIANT([b], [c], null)
Node* middle(Node* head) {
    Node* slow = head;
    Node* fast = head;
    while (fast != nullptr && fast->getNext() != nullptr) {
        fast = fast->getNext()->getNext();
        if (fast == nullptr) {
            return VARIANT(slow, slow->getNext(), nullptr);
        }
        slow = slow->getNext();
    }
    return slow;
}

TEST(Middle, OfAnEvenNumber) {
    Chains chain("abcdef");
    EXPECT_EQ(chain.nameOf(middle(chain.head)), VARIANT("c", "d", "null"));
    EXPECT_EQ(chain.lettersFrom(chain.head), "abcdef");
}

TEST(Middle, OfAnOddNumber) {
    Chains chain("abcde");
    EXPECT_EQ(chain.nameOf(middle(chain.head)), "c");
}

TEST(Middle, OfTwoNodes) {
    Chains chain("ab");
    EXPECT_EQ(chain.nameOf(middle(chain.head)), VARIANT("a", "b", "null"));
}

TEST(Middle, OfASingleNode) {
    Chains chain("a");
    EXPECT_EQ(chain.nameOf(middle(chain.head)), "a");
}

TEST(Middle, OfAnEmptyChain) {
    Chains chain("");
    EXPECT_EQ(chain.nameOf(middle(chain.head)), "null");
}
