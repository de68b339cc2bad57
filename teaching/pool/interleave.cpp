#include "teaching/pool/variant.hpp"

// Links the nodes of both chains into one, and returns its head. It takes VARIANT(one node of
// `first` and then one of `second`, one node of `second` and then one of `first`, two nodes of
// `first` and then one of `second`), again and again. When a chain runs out, the other's rest
// follows.
// before:  [a] -> [b]   and   [x] -> [y]
// after:   VARIANT([a] -> [x] -> [b] -> [y], [x] -> [a] -> [y] -> [b], [a] -> [b] -> [x] -> [y])
Node* interleave(Node* first, Node* second) {
    Node front(0, nullptr);
    Node* last = &front;
    for (int turn = 0; first != nullptr && second != nullptr; ++turn) {
        Node*& taken = VARIANT(turn % 2 == 0, turn % 2 == 1, turn % 3 != 2) ? first : second;
        last->setNext(taken);
        last = taken;
        taken = taken->getNext();
    }
    last->setNext(first != nullptr ? first : second);
    return front.getNext();
}

TEST(Interleave, TakesTurns) {
    Chains chain("abc", "xyz");
    chain.head = interleave(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("axbycz", "xaybzc", "abxcyz"));
}

TEST(Interleave, KeepsTheRestOfTheFirst) {
    Chains chain("abcde", "x");
    chain.head = interleave(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("axbcde", "xabcde", "abxcde"));
}

TEST(Interleave, KeepsTheRestOfTheSecond) {
    Chains chain("a", "xyz");
    chain.head = interleave(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("axyz", "xayz", "axyz"));
}

TEST(Interleave, AcceptsAnEmptyFirstChain) {
    Chains chain("", "xy");
    chain.head = interleave(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), "xy");
}

TEST(Interleave, AcceptsAnEmptySecondChain) {
    Chains chain("ab", "");
    chain.head = interleave(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), "ab");
}
