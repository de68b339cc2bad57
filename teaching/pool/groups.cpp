#include "teaching/pool/variant.hpp"

// Reverses each group of `size` nodes, and returns the head. `size` is at least 1. VARIANT(A last
// group that is too short is reversed too, A last group that is too short stays as it is, The
// groups are counted from the end: a first group that is too short is reversed too).
// before:  [a] -> [b] -> [c] -> [d] -> [e]          reverseGroups(head, 3)
// after:   VARIANT([c] -> [b] -> [a] -> [e] -> [d], [c] -> [b] -> [a] -> [d] -> [e],
//                  [b] -> [a] -> [e] -> [d] -> [c])
Node* reverseGroups(Node* head, int size) {
    Node front(0, head);
    Node* before = &front;
    int left = lengthOf(head);
    while (left >= VARIANT(1, size, 1)) {
        int count = VARIANT(left < size ? left : size, size, (left - 1) % size + 1);
        Node* first = before->getNext();
        for (int moved = 1; moved < count; ++moved) {
            Node* next = first->getNext();
            first->setNext(next->getNext());
            next->setNext(before->getNext());
            before->setNext(next);
        }
        before = first;
        left -= count;
    }
    return front.getNext();
}

TEST(Groups, MayLeaveAShortOne) {
    Chains chain("abcdefgh");
    chain.head = reverseGroups(chain.head, 3);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("cbafedhg", "cbafedgh", "baedchgf"));
}

TEST(Groups, MayComeOutEven) {
    Chains chain("abcdef");
    chain.head = reverseGroups(chain.head, 2);
    EXPECT_EQ(chain.lettersFrom(chain.head), "badcfe");
}

TEST(Groups, MayBeLongerThanTheChain) {
    Chains chain("abc");
    chain.head = reverseGroups(chain.head, 5);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("cba", "abc", "cba"));
}

TEST(Groups, OfOneChangeNothing) {
    Chains chain("abc");
    chain.head = reverseGroups(chain.head, 1);
    EXPECT_EQ(chain.lettersFrom(chain.head), "abc");
}

TEST(Groups, AreNotInAnEmptyChain) {
    Chains chain("");
    chain.head = reverseGroups(chain.head, 2);
    EXPECT_EQ(chain.lettersFrom(chain.head), "");
}
