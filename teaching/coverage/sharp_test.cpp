// What weak_test.cpp lacks: exact values, the edges, and awkward input. These tests cover no new
// line. They are the answers to docs/coverage-lesson.md.

#include <gtest/gtest.h>

#include "WordGuess.hpp"
#include "tests/lists.hpp"

TEST(Sharp, AGuessRevealsEveryMatch) {
    SecretWord secret;
    secret.setWord("yellow");
    EXPECT_EQ(secret.update('l'), 2);
}

TEST(Sharp, TheWordKeepsItsOrder) {
    SecretWord secret;
    secret.setWord("stop");
    EXPECT_EQ(secret.toString(), "stop");
}

TEST(Sharp, TheBudgetIsExact) {
    EXPECT_EQ(WordGuess("yellow").getBudget(), 5);
    EXPECT_EQ(WordGuess("apple").getBudget(), 8);
}

TEST(Sharp, TheFirstAndTheLastNodeCount) {
    SecretWord secret;
    secret.setWord("cat");
    secret.update('a');
    EXPECT_EQ(secret.update('t'), 1);
    EXPECT_FALSE(secret.isSolved());
}

TEST(Sharp, TheLastGuessBuysNoHintAndEndsTheRound) {
    WordGuess game("cat", "a pet", Rules{1});
    EXPECT_EQ(game.takeHint(), WordGuess::Outcome::HintRefused);
    game.guess('z');
    EXPECT_EQ(game.getState(), WordGuess::State::Lost);
}

TEST(Sharp, EachMissCostsOneGuessOnce) {
    WordGuess game("cat", "", Rules{5});
    game.guess('z');
    game.guess('z');
    EXPECT_EQ(game.getGuessesLeft(), 4);
    game.guessWord("dog");
    EXPECT_EQ(game.getGuessesLeft(), 3);
}

TEST(Sharp, AWordWithACapitalAndAHyphenCanBeWon) {
    WordGuess game("Yo-yo");
    game.guess('y');
    game.guess('o');
    EXPECT_EQ(game.getState(), WordGuess::State::Won);
}

TEST(Sharp, ALongWordGetsItsBudget) {
    EXPECT_EQ(WordGuess("pneumonoultramicroscopicsilicovolcanoconiosis").getBudget(), 15);
}

TEST(Sharp, TheEndOfAListIsKeptTrackOf) {
    LinkedList list;
    appendAll(list, "stots");
    EXPECT_EQ(list.pop(), U's');
    list.reverse();
    EXPECT_EQ(contentsOf(list), "tots");
    EXPECT_TRUE(list.remove('s'));
}
