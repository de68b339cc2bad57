#include "SearchTree.hpp"

#include <gtest/gtest.h>

#include <string>

using Numbers = std::vector<int>;

static void insertAll(SearchTree<int>& tree, const Numbers& keys) {
    for (int key : keys) {
        tree.insert(key);
    }
}

TEST(Insert, KeepsTheKeysInOrder) {
    SearchTree<int> tree;
    insertAll(tree, {5, 2, 8, 3});
    EXPECT_EQ(tree.inOrder(), (Numbers{2, 3, 5, 8}));
}

TEST(Insert, RefusesAKeyThatIsThere) {
    SearchTree<int> tree;
    EXPECT_TRUE(tree.insert(5));
    EXPECT_FALSE(tree.insert(5));
    EXPECT_EQ(tree.inOrder(), (Numbers{5}));
}

TEST(Insert, WorksForStrings) {
    SearchTree<std::string> tree;
    tree.insert("pear");
    tree.insert("fig");
    EXPECT_EQ(tree.inOrder(), (std::vector<std::string>{"fig", "pear"}));
}

TEST(Contains, FindsTheRoot) {
    SearchTree<int> tree;
    tree.insert(5);
    EXPECT_TRUE(tree.contains(5));
}

TEST(Contains, FindsEveryKey) {
    SearchTree<int> tree;
    insertAll(tree, {5, 2, 8, 3});
    EXPECT_TRUE(tree.contains(2));
    EXPECT_TRUE(tree.contains(3));
    EXPECT_TRUE(tree.contains(8));
}

TEST(Contains, FindsNoOtherKey) {
    SearchTree<int> tree;
    EXPECT_FALSE(tree.contains(4));
    insertAll(tree, {5, 2, 8});
    EXPECT_FALSE(tree.contains(4));
}

TEST(Erase, TakesOutALeaf) {
    SearchTree<int> tree;
    insertAll(tree, {5, 2, 8});
    EXPECT_TRUE(tree.erase(2));
    EXPECT_EQ(tree.inOrder(), (Numbers{5, 8}));
}

TEST(Erase, LeavesTheTreeAloneIfTheKeyIsAbsent) {
    SearchTree<int> tree;
    insertAll(tree, {5, 2});
    EXPECT_FALSE(tree.erase(7));
    EXPECT_EQ(tree.inOrder(), (Numbers{2, 5}));
}

TEST(Erase, KeepsAnOnlyChild) {
    SearchTree<int> tree;
    insertAll(tree, {5, 2, 1, 8, 9});
    tree.erase(2);
    tree.erase(8);
    EXPECT_EQ(tree.inOrder(), (Numbers{1, 5, 9}));
}

TEST(Erase, KeepsBothChildren) {
    SearchTree<int> tree;
    insertAll(tree, {5, 2, 9, 6, 7});
    tree.erase(5);
    EXPECT_EQ(tree.inOrder(), (Numbers{2, 6, 7, 9}));
}

TEST(EraseHidden, EmptiesTheTree) {
    SearchTree<int> tree;
    insertAll(tree, {5, 2, 8});
    tree.erase(5);
    tree.erase(8);
    tree.erase(2);
    EXPECT_EQ(tree.inOrder(), Numbers{});
}

struct Year {
    int number;

    bool operator<(const Year& other) const { return number < other.number; }
};

TEST(EraseHidden, NeedsOnlyLessThan) {
    SearchTree<Year> tree;
    tree.insert({1066});
    EXPECT_TRUE(tree.erase({1066}));
}
