#include "teaching/pool/variant.hpp"

// Both chains are in VARIANT(rising, rising, falling) order. Links all their nodes into one chain
// in that order, and returns its head. Of equal letters, those of VARIANT(`first`, `second`,
// `first`) come first.
// before:  VARIANT([a] -> [c]   and   [b] -> [d], [a] -> [c]   and   [b] -> [d],
//                  [c] -> [a]   and   [d] -> [b])
// after:   VARIANT([a] -> [b] -> [c] -> [d], [a] -> [b] -> [c] -> [d], [d] -> [c] -> [b] -> [a])
Node* merge(Node* first, Node* second) {
    Node front(0, nullptr);
    Node* last = &front;
    while (first != nullptr && second != nullptr) {
        Letter one = first->getData();
        Letter two = second->getData();
        Node*& taken = VARIANT(one <= two, one < two, one >= two) ? first : second;
        last->setNext(taken);
        last = taken;
        taken = taken->getNext();
    }
    last->setNext(first != nullptr ? first : second);
    return front.getNext();
}

TEST(Merge, TakesTurnsAsTheLettersSay) {
    Chains chain(VARIANT("ace", "ace", "eca"), VARIANT("bdf", "bdf", "fdb"));
    chain.head = merge(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abcdef", "abcdef", "fedcba"));
}

TEST(Merge, KeepsEqualLettersInTheRightOrder) {
    Chains chain(VARIANT("abb", "abb", "bba"), VARIANT("AB", "AB", "BA"));
    chain.head = merge(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("aAbbB", "AaBbb", "bbBaA"));
}

TEST(Merge, StartsWithTheRightOneOfTwoEqualLetters) {
    Chains chain("a", "A");
    chain.head = merge(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("aA", "Aa", "aA"));
}

TEST(Merge, KeepsTheRestOfTheLongerChain) {
    Chains chain(VARIANT("bcd", "bcd", "cba"), VARIANT("a", "a", "d"));
    chain.head = merge(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abcd", "abcd", "dcba"));
}

TEST(Merge, AcceptsAnEmptyFirstChain) {
    Chains chain("", "a");
    chain.head = merge(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), "a");
}

TEST(Merge, AcceptsAnEmptySecondChain) {
    Chains chain("a", "");
    chain.head = merge(chain.head, chain.other);
    EXPECT_EQ(chain.lettersFrom(chain.head), "a");
}
