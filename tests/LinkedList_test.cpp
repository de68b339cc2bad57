#include <gtest/gtest.h>

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "SecretWord.hpp"
#include "tests/allocations.hpp"
#include "tests/lists.hpp"

// ---- Adding, finding and destroying ----

TEST(ListBasics, ANewListIsEmpty) {
    LinkedList list;
    EXPECT_TRUE(list.isEmpty());
    EXPECT_EQ(list.getHead(), nullptr);
    EXPECT_EQ(list.getTail(), nullptr);
    EXPECT_EQ(contentsOf(list), "");
}

TEST(ListBasics, AddPutsAHiddenLetterAtTheFront) {
    LinkedList list;
    list.add('t');
    EXPECT_EQ(contentsOf(list), "t");
    list.add('a');
    list.add('c');
    EXPECT_EQ(contentsOf(list), "cat");
    EXPECT_EQ(shownIn(list), "___");
    EXPECT_FALSE(list.isEmpty());
}

TEST(ListBasics, AppendPutsAHiddenLetterAtTheEnd) {
    LinkedList list;
    list.append('c');
    EXPECT_EQ(contentsOf(list), "c");
    list.append('a');
    list.append('t');
    EXPECT_EQ(contentsOf(list), "cat");
    EXPECT_EQ(shownIn(list), "___");
}

TEST(ListBasics, AddAndAppendWorkTogether) {
    LinkedList list;
    list.add('a');
    list.append('t');
    list.add('c');
    EXPECT_EQ(contentsOf(list), "cat");
}

TEST(ListBasics, IndexGivesTheFirstPositionOrMinusOne) {
    LinkedList list;
    EXPECT_EQ(list.index('y'), -1);
    appendAll(list, "yellow");
    EXPECT_EQ(list.index('y'), 0);
    EXPECT_EQ(list.index('l'), 2);
    EXPECT_EQ(list.index('w'), 5);
    EXPECT_EQ(list.index('Y'), -1);
}

TEST(ListBasics, SearchFindsTheFirstAndTheLastLetter) {
    LinkedList list;
    EXPECT_FALSE(list.search('c'));
    appendAll(list, "cat");
    EXPECT_TRUE(list.search('c'));
    EXPECT_TRUE(list.search('t'));
    EXPECT_FALSE(list.search('z'));
}

TEST(ListBasics, ALoopOverAnEmptyListVisitsNothing) {
    LinkedList list;
    EXPECT_TRUE(list.begin() == list.end());
    EXPECT_EQ(std::distance(list.begin(), list.end()), 0);
}

TEST(ListBasics, ALoopVisitsEveryNodeInOrder) {
    LinkedList list;
    appendAll(list, "cat");
    std::string visited;
    for (const Node& node : list) {
        visited += toUtf8(node.getData());
    }
    EXPECT_EQ(visited, "cat");
    LinkedList::Iterator position = list.begin();
    EXPECT_EQ((position++)->getData(), U'c');
    EXPECT_EQ(position->getData(), U'a');
}

TEST(ListBasics, TheDestructorDeletesEveryNode) {
    long before = allocationsAlive();
    {
        LinkedList list;
        appendAll(list, "cat");
    }
    long nodesLeft = allocationsAlive() - before;
    EXPECT_EQ(nodesLeft, 0);
}

TEST(ListBasics, AMillionNodesAreAppendedAndDestroyed) {
    long before = allocationsAlive();
    {
        LinkedList list;
        for (int count = 0; count < 1000000; ++count) {
            list.append('x');
        }
        ASSERT_EQ(list.length(), 1000000U);
    }
    long nodesLeft = allocationsAlive() - before;
    EXPECT_EQ(nodesLeft, 0);
}

// ---- Removing ----

TEST(ListRemove, RemovesTheHead) {
    LinkedList list;
    appendAll(list, "cat");
    EXPECT_TRUE(list.remove('c'));
    EXPECT_EQ(contentsOf(list), "at");
}

TEST(ListRemove, RemovesOnlyTheFirstMatch) {
    LinkedList list;
    appendAll(list, "banana");
    EXPECT_TRUE(list.remove('a'));
    EXPECT_EQ(contentsOf(list), "bnana");
}

TEST(ListRemove, RemovesTheLastNodeAndSaysSo) {
    LinkedList list;
    appendAll(list, "cat");
    EXPECT_TRUE(list.remove('t'));
    EXPECT_EQ(contentsOf(list), "ca");
}

TEST(ListRemove, TheOtherNodesStayAsTheyAre) {
    LinkedList list;
    appendAll(list, "cart");
    list.getHead()->setDisplay(true);
    long before = allocationsMade();
    list.remove('a');
    list.pop();
    long nodesMade = allocationsMade() - before;
    ASSERT_EQ(nodesMade, 0) << "The other nodes must stay, so nothing new is needed.";
    EXPECT_EQ(shownIn(list), "c_");
}

TEST(ListRemove, AnAbsentLetterChangesNothing) {
    LinkedList list;
    EXPECT_FALSE(list.remove('z'));
    appendAll(list, "cat");
    EXPECT_FALSE(list.remove('z'));
    EXPECT_EQ(contentsOf(list), "cat");
}

TEST(ListRemove, AppendWorksAfterTheLastNodeIsRemoved) {
    LinkedList list;
    appendAll(list, "cat");
    list.remove('t');
    ASSERT_EQ(contentsOf(list), "ca");
    list.append('r');
    EXPECT_EQ(contentsOf(list), "car");
}

TEST(ListRemove, RemovingTheOnlyNodeLeavesAUsableEmptyList) {
    LinkedList list;
    list.append('a');
    list.remove('a');
    ASSERT_EQ(contentsOf(list), "");
    list.append('b');
    EXPECT_EQ(contentsOf(list), "b");
}

TEST(ListRemove, PopTakesTheLastNodeEvenIfItsLetterComesEarlier) {
    LinkedList list;
    appendAll(list, "tot");
    EXPECT_EQ(list.pop(), U't');
    ASSERT_EQ(contentsOf(list), "to");
    EXPECT_EQ(list.pop(), U'o');
    EXPECT_EQ(list.pop(), U't');
    EXPECT_EQ(contentsOf(list), "");
}

TEST(ListRemove, PopOnAnEmptyListThrows) {
    LinkedList list;
    EXPECT_THROW(list.pop(), std::out_of_range);
}

TEST(ListRemove, RemovedNodesAreDeleted) {
    LinkedList list;
    appendAll(list, "cat");
    long before = allocationsAlive();
    list.remove('a');
    list.pop();
    long nodesDeleted = before - allocationsAlive();
    EXPECT_EQ(nodesDeleted, 2);
}

// ---- Copying and moving ----

TEST(ListCopy, ACopyHasTheSameLettersAndFlags) {
    LinkedList original;
    appendAll(original, "cat");
    original.getTail()->setDisplay(true);
    LinkedList copy(original);
    EXPECT_EQ(contentsOf(copy), "cat");
    EXPECT_EQ(shownIn(copy), "__t");
    copy.append('s');
    EXPECT_EQ(contentsOf(original), "cat");
}

TEST(ListCopy, ACopyHasNodesOfItsOwn) {
    LinkedList original;
    appendAll(original, "cat");
    LinkedList copy(original);
    copy.getHead()->setData('b');
    EXPECT_EQ(contentsOf(original), "cat");
    EXPECT_EQ(contentsOf(copy), "bat");
}

TEST(ListCopy, ACopyOfAnEmptyListIsEmptyAndUsable) {
    LinkedList original;
    LinkedList copy(original);
    ASSERT_EQ(contentsOf(copy), "");
    copy.append('a');
    EXPECT_EQ(contentsOf(copy), "a");
}

TEST(ListCopy, AssignmentReplacesTheOldNodes) {
    LinkedList original;
    appendAll(original, "cat");
    original.getHead()->setDisplay(true);
    LinkedList copy;
    appendAll(copy, "ox");
    long before = allocationsAlive();
    copy = original;
    long nodesGained = allocationsAlive() - before;
    EXPECT_EQ(contentsOf(copy), "cat");
    EXPECT_EQ(shownIn(copy), "c__");
    EXPECT_NE(copy.getHead(), original.getHead());
    EXPECT_EQ(nodesGained, 1);
}

TEST(ListCopy, AssigningAnEmptyListEmptiesTheTarget) {
    LinkedList empty;
    LinkedList target;
    appendAll(target, "ox");
    target = empty;
    EXPECT_EQ(contentsOf(target), "");
}

TEST(ListCopy, AssignmentsCanBeChained) {
    LinkedList first;
    LinkedList second;
    LinkedList third;
    appendAll(third, "cat");
    first = second = third;
    EXPECT_EQ(contentsOf(first), "cat");
    EXPECT_EQ(&(first = std::move(second)), &first);
}

TEST(ListCopy, AssigningAListToItselfChangesNothing) {
    LinkedList list;
    appendAll(list, "cat");
    LinkedList& same = list;
    list = same;
    EXPECT_EQ(contentsOf(list), "cat");
    list = std::move(same);
    EXPECT_EQ(contentsOf(list), "cat");
}

// NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is what is tested.
TEST(ListCopy, AMoveTakesTheNodesAndLeavesAUsableEmptyList) {
    LinkedList source;
    appendAll(source, "cat");
    const Node* first = source.getHead();
    LinkedList target(std::move(source));
    EXPECT_EQ(target.getHead(), first);
    ASSERT_EQ(contentsOf(source), "");
    source.append('x');
    EXPECT_EQ(contentsOf(source), "x");
    EXPECT_EQ(contentsOf(target), "cat");
}

TEST(ListCopy, MoveAssignmentDeletesTheOldNodesAndEmptiesTheSource) {
    LinkedList source;
    appendAll(source, "cat");
    const Node* first = source.getHead();
    LinkedList target;
    appendAll(target, "ox");
    long before = allocationsAlive();
    target = std::move(source);
    long nodesDeleted = before - allocationsAlive();
    EXPECT_EQ(contentsOf(target), "cat");
    EXPECT_EQ(target.getHead(), first);
    EXPECT_EQ(contentsOf(source), "");
    EXPECT_EQ(nodesDeleted, 2);
}
// NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)

TEST(ListCopy, ACopyThatRunsOutOfMemoryLeaksNothing) {
    LinkedList original;
    appendAll(original, "yellow");
    long before = allocationsAlive();
    EXPECT_THROW(
        {
            MemoryRunsOutAfter threeNodes(3);
            LinkedList copy(original);
            copy.append('s');
        },
        std::bad_alloc);
    long nodesLeaked = allocationsAlive() - before;
    EXPECT_EQ(nodesLeaked, 0);
}

TEST(ListCopy, AnAssignmentThatRunsOutOfMemoryKeepsTheOldLetters) {
    LinkedList original;
    appendAll(original, "yellow");
    LinkedList target;
    appendAll(target, "ox");
    long before = allocationsAlive();
    EXPECT_THROW(
        {
            MemoryRunsOutAfter threeNodes(3);
            target = original;
        },
        std::bad_alloc);
    long nodesLeaked = allocationsAlive() - before;
    EXPECT_EQ(contentsOf(target), "ox");
    EXPECT_EQ(nodesLeaked, 0);
}

// ---- Reversing and sorting ----

TEST(ListOrder, ReverseAndSortLeaveShortListsAlone) {
    LinkedList list;
    list.reverse();
    list.sort();
    EXPECT_EQ(contentsOf(list), "");
    list.append('a');
    list.reverse();
    list.sort();
    EXPECT_EQ(contentsOf(list), "a");
}

TEST(ListOrder, ReverseRelinksTheSameNodes) {
    LinkedList list;
    appendAll(list, "stop");
    std::vector<const Node*> old = nodesOf(list);
    list.reverse();
    ASSERT_EQ(contentsOf(list), "pots");
    EXPECT_EQ(relinking(old, "stop", list), "old nodes 4 3 2 1");
}

TEST(ListOrder, ReverseAndSortWorkOnALongList) {
    std::string letters = std::string(100, 'a') + std::string(100, 'b');
    LinkedList list;
    appendAll(list, letters);
    list.reverse();
    ASSERT_EQ(contentsOf(list), std::string(100, 'b') + std::string(100, 'a'));
    list.sort();
    EXPECT_EQ(contentsOf(list), letters);
}

TEST(ListOrder, SortOrdersTheLetters) {
    LinkedList list;
    appendAll(list, "yellow");
    list.sort();
    EXPECT_EQ(contentsOf(list), "ellowy");
}

TEST(ListOrder, SortGoesByCodePoint) {
    LinkedList list;
    appendAll(list, "éa Zz");
    list.sort();
    EXPECT_EQ(contentsOf(list), " Zazé");
}

TEST(ListOrder, SortHandlesEveryOrderOfFourLetters) {
    std::string letters = "abcd";
    do {
        LinkedList list;
        appendAll(list, letters);
        list.sort();
        ASSERT_EQ(contentsOf(list), "abcd") << "The list was " << letters << ".";
    } while (std::next_permutation(letters.begin(), letters.end()));
}

TEST(ListOrder, SortRelinksTheSameNodesAndKeepsEqualOnesInOrder) {
    LinkedList list;
    appendAll(list, "baba");
    std::vector<const Node*> old = nodesOf(list);
    list.sort();
    ASSERT_EQ(contentsOf(list), "aabb");
    EXPECT_EQ(relinking(old, "baba", list), "old nodes 2 4 1 3");
}

TEST(ListOrder, ReverseAndSortAllocateNothing) {
    LinkedList list;
    appendAll(list, "yellow");
    long before = allocationsMade();
    list.reverse();
    list.sort();
    long allocations = allocationsMade() - before;
    EXPECT_EQ(allocations, 0);
}
