#include "support/prose.hpp"

#include <gtest/gtest.h>

TEST(Prose, CleanPutsOneSpaceForEachBadCharacter) {
    EXPECT_EQ(clean(".,?", "Hello, how are you?"), "Hello  how are you ");
    EXPECT_EQ(clean("", "as is"), "as is");
}

TEST(Prose, CleanWorksOnCharactersNotBytes) {
    EXPECT_EQ(clean("¿é", "¿Qué día?"), " Qu  día?");
}

TEST(Prose, WordsByLengthKeepsTheOrderAndTheRepeats) {
    std::map<std::size_t, Strings> expected = {{3, {"how", "are", "you"}}, {5, {"hello"}}};
    EXPECT_EQ(wordsByLength("hello how are you"), expected);
    expected = {{3, {"été", "the", "été"}}};
    EXPECT_EQ(wordsByLength(" été\tthe\n été "), expected);
    EXPECT_TRUE(wordsByLength("  ").empty());
}
