#include "Queue.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

template <typename T>
static void expectSize(const ds::Queue<T>& queue, std::size_t size) {
    EXPECT_EQ(queue.size(), size);
}

static std::vector<int> drained(ds::Queue<int>& queue) {
    std::vector<int> values;
    while (!queue.empty()) {
        values.push_back(queue.pop());
    }
    return values;
}

template <typename T>
class Push : public testing::Test {};
using Types = testing::Types<int, std::string>;
TYPED_TEST_SUITE(Push, Types);

TYPED_TEST(Push, CountsEachValue) {
    ds::Queue<TypeParam> queue;
    queue.push(TypeParam());
    queue.push(TypeParam());
    expectSize(queue, 2);
    queue.push(TypeParam());
}

TEST(Pop, GivesTheOldestFirst) {
    ds::Queue<int> queue;
    queue.push(4);
    queue.push(5);
    queue.push(6);
    EXPECT_EQ((std::vector<int>{4, 5, 6}), drained(queue));
}
