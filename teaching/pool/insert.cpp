#include "teaching/pool/variant.hpp"

// Puts the letter in a new node, and returns the head. The new node gets this position,
// VARIANT(counted from the front: the first node is 0, counted from the front: the first node is 1,
// counted from the end: the last node is 0). A position beyond either end means that end.
// before:  [a] -> [b] -> [c] -> [d]          insertAt(head, 1, 'x')
// after:   VARIANT([a] -> [x] -> [b] -> [c] -> [d], [x] -> [a] -> [b] -> [c] -> [d],
//                  [a] -> [b] -> [c] -> [x] -> [d])
Node* insertAt(Node* head, int position, Letter letter) {
    int nodesBefore = VARIANT(position, position - 1, lengthOf(head) - position);
    if (head == nullptr || nodesBefore <= 0) {
        return new Node(letter, head);
    }
    Node* previous = head;
    for (int passed = 1; passed < nodesBefore && previous->getNext() != nullptr; ++passed) {
        previous = previous->getNext();
    }
    previous->setNext(new Node(letter, previous->getNext()));
    return head;
}

TEST(Insert, PutsANewNodeInTheMiddle) {
    Chains chain("abcde");
    chain.head = insertAt(chain.head, 2, 'x');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("ab(x)cde", "a(x)bcde", "abc(x)de"));
}

TEST(Insert, CountsAsTheContractSays) {
    Chains chain("abcd");
    chain.head = insertAt(chain.head, 1, 'x');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("a(x)bcd", "(x)abcd", "abc(x)d"));
}

TEST(Insert, ReachesTheFarEnd) {
    Chains chain("abc");
    chain.head = insertAt(chain.head, 3, 'x');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("abc(x)", "ab(x)c", "(x)abc"));
}

TEST(Insert, TakesALowPositionAsTheEnd) {
    Chains chain("ab");
    chain.head = insertAt(chain.head, -5, 'x');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("(x)ab", "(x)ab", "ab(x)"));
}

TEST(Insert, TakesAHighPositionAsTheEnd) {
    Chains chain("ab");
    chain.head = insertAt(chain.head, 9, 'x');
    EXPECT_EQ(chain.lettersFrom(chain.head), VARIANT("ab(x)", "ab(x)", "(x)ab"));
}

TEST(Insert, StartsAnEmptyChain) {
    Chains chain("");
    chain.head = insertAt(chain.head, 2, 'x');
    EXPECT_EQ(chain.lettersFrom(chain.head), "(x)");
}
