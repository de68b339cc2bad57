#include "teaching/pool/variant.hpp"

// Cuts the chain in two, and returns the second part. `head` keeps the first VARIANT(half: of an
// odd number it gets the odd node, half: of an odd number the second part gets the odd node, third
// (rounded up)).
// before:  head -> [a] -> [b] -> [c] -> [d] -> [e]
// after:   head -> VARIANT([a] -> [b] -> [c], [a] -> [b], [a] -> [b])
// result:  VARIANT([d] -> [e], [c] -> [d] -> [e], [c] -> [d] -> [e])
Node* split(Node*& head) {
    int length = lengthOf(head);
    int kept = VARIANT((length + 1) / 2, length / 2, (length + 2) / 3);
    Node* previous = nullptr;
    Node* current = head;
    for (int passed = 0; passed < kept; ++passed) {
        previous = current;
        current = current->getNext();
    }
    if (previous == nullptr) {
        head = nullptr;
    } else {
        previous->setNext(nullptr);
    }
    return current;
}

TEST(Split, AnOddNumber) {
    Chains chain("abcdefg");
    chain.other = split(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abcd", "abc", "abc"));
    EXPECT_EQ(chain.lettersFrom(chain.other), VARIANT("efg", "defg", "defg"));
}

TEST(Split, AnEvenNumber) {
    Chains chain("abcdef");
    chain.other = split(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abc", "abc", "ab"));
    EXPECT_EQ(chain.lettersFrom(chain.other), VARIANT("def", "def", "cdef"));
}

TEST(Split, ALongerChain) {
    Chains chain("abcdefghi");
    chain.other = split(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abcde", "abcd", "abc"));
    EXPECT_EQ(chain.lettersFrom(chain.other), VARIANT("fghi", "efghi", "defghi"));
}

TEST(Split, TwoNodes) {
    Chains chain("ab");
    chain.other = split(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), "a");
    EXPECT_EQ(chain.lettersFrom(chain.other), "b");
}

TEST(Split, ASingleNode) {
    Chains chain("a");
    chain.other = split(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("a", "", "a"));
    EXPECT_EQ(chain.lettersFrom(chain.other), VARIANT("", "a", ""));
}

TEST(Split, AnEmptyChain) {
    Chains chain("");
    chain.other = split(chain.head);
    EXPECT_EQ(chain.lettersFrom(chain.head), "");
    EXPECT_EQ(chain.lettersFrom(chain.other), "");
}
