#include "support/layout.hpp"

#include <gtest/gtest.h>

TEST(Layout, WidthCountsColumnsAndNotColours) {
    EXPECT_EQ(displayWidth("e\u0301ж語"), 4U);
    EXPECT_EQ(displayWidth("\033[1;31mred\033[0m"), 3U);
}

TEST(Layout, PaddingFillsTheWidthAndNeverCuts) {
    EXPECT_EQ(padded("ёж", 5), "ёж   ");
    EXPECT_EQ(centred("ёж", 5), " ёж  ");
    EXPECT_EQ(padded("yellow", 5), "yellow");
    EXPECT_EQ(centred("yellow", 5), "yellow");
}

TEST(Layout, WrapsBetweenWords) {
    EXPECT_EQ(wrap("a piece of cake", 7), (Strings{"a piece", "of cake"}));
    EXPECT_EQ(wrap("a piece of cake", 6), (Strings{"a", "piece", "of", "cake"}));
    EXPECT_EQ(wrap("", 6), Strings());
    EXPECT_EQ(flow({"a b", "c d", "e"}, " | ", 9), (Strings{"a b | c d", "e"}));
}

TEST(Layout, CutsAWordThatIsWiderThanALineBetweenItsCharacters) {
    EXPECT_EQ(wrap("a привет b", 4), (Strings{"a", "прив", "ет b"}));
    EXPECT_EQ(wrap("日本", 1), (Strings{"日", "本"}));
    EXPECT_EQ(wrap("ab", 0), (Strings{"a", "b"}));
}

TEST(Layout, WrappingNeitherCountsNorCutsAColour) {
    EXPECT_EQ(wrap("\033[31mred\033[0m hat", 3), (Strings{"\033[31mred\033[0m", "hat"}));
    EXPECT_EQ(wrap("\033[31m語", 1), Strings{"\033[31m語"});
}
