#include <gtest/gtest.h>

#include "Node.hpp"

TEST(Flag, StaysShownWhenShownTwice) {
    Node node('a', nullptr);
    node.setDisplay(true);
    node.setDisplay(true);
    EXPECT_TRUE(node.getDisplay());
}
