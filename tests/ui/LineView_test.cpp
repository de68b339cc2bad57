#include "ui/LineView.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "ui/Menu.hpp"

namespace {

// A view that reads from one string and writes to another.
struct ViewOnStrings {
    ViewOnStrings(LineView::Style style, bool xray, const std::string& input = "")
        : in(input), console(in, out, true), view(console, style, xray) {}

    // What the view writes when it asks for a guess.
    std::string turn(const WordGuess& game) {
        out.str("");
        view.askGuess(game);
        return out.str();
    }

    std::istringstream in;
    std::ostringstream out;
    Console console;
    LineView view;
};

WordGuess roundUnderWay() {
    WordGuess game("Ice cream", "", Rules{6});
    for (Letter letter : toCharacters("eziq")) {
        game.guess(letter);
    }
    game.guessWord("doughnut");
    return game;
}

}  // namespace

TEST(LineView, PlainSpacesTheWordOut) {
    ViewOnStrings plain(LineView::Style::Plain, false);
    EXPECT_EQ(plain.turn(roundUnderWay()),
              "\nWord: I _ e   _ _ e _ _\nGuesses left: 3\nWrong: z q doughnut\n"
              "Your guess (a letter, the whole word, or * for the hint): \n");
    EXPECT_PRED2(contains, plain.turn(WordGuess("jazz")), "\nWrong:\n");
}

TEST(LineView, CompactIsInUpperCaseAndInTheOrderGuessed) {
    ViewOnStrings compact(LineView::Style::Compact, false);
    EXPECT_PRED2(startsWith, compact.turn(roundUnderWay()),
                 "\nWord: I?E ??E??\nGuesses left: 3\nRight: EI\nWrong: ZQ DOUGHNUT\n");
    EXPECT_PRED2(contains, compact.turn(WordGuess("jazz")), "\nRight:\nWrong:\n");
}

TEST(LineView, SpokenUsesWholeSentences) {
    ViewOnStrings spoken(LineView::Style::Spoken, false);
    EXPECT_EQ(spoken.turn(roundUnderWay()),
              "\nThe word is I, blank, e, space, blank, blank, e, blank, blank.\n"
              "You have 3 guesses left.\nYour wrong guesses were z, q, doughnut.\n"
              "Type a letter, the whole word, or a star for the hint: \n");
    WordGuess game("ox", "", Rules{2});
    EXPECT_PRED2(contains, spoken.turn(game), "You have 2 guesses left.\nType");
    game.guess('z');
    EXPECT_PRED2(contains, spoken.turn(game), "You have 1 guess left.\nYour wrong guess was z.\n");
}

TEST(LineView, XrayAddsTheListToEveryStyleAndMarksTheLastChange) {
    for (auto [style, hidden] : {std::pair{LineView::Style::Plain, "|  x   |->null"},
                                 {LineView::Style::Compact, "|  x   |->null"},
                                 {LineView::Style::Spoken, "holds x and is hidden."}}) {
        ViewOnStrings screen(style, true);
        WordGuess game("ox");
        EXPECT_PRED2(contains, screen.turn(game), hidden);
        game.guess('o');
        EXPECT_PRED2(contains, screen.turn(game), "changed");

        WordGuess next("ax");
        screen.view.showStart(next, "");
        EXPECT_FALSE(contains(screen.turn(next), "changed"));
    }
}

TEST(LineView, OpensWithTheLengthAndAnyCategory) {
    ViewOnStrings plain(LineView::Style::Plain, false);
    plain.view.showStart(WordGuess("jazz"), "");
    plain.view.showStart(WordGuess("jazz"), "Music");
    EXPECT_EQ(plain.out.str(),
              "The secret has 4 letters.\nThe secret has 4 letters. The category is Music.\n");
}

TEST(LineView, ShowsTheStateOnceMoreOnlyIfTheRoundWasDecided) {
    ViewOnStrings plain(LineView::Style::Plain, false);
    WordGuess game("ox", "", Rules{2});
    plain.view.showEnd(game);
    game.guessWord("ox");
    plain.view.showEnd(game);
    EXPECT_EQ(plain.out.str(),
              "Round stopped. The word was ox.\n"
              "\nWord: o x\nGuesses left: 2\nWrong:\nYou won! The word was ox.\n");
}

TEST(LineView, PassesOnAnswersUntilTheInputEnds) {
    ViewOnStrings plain(LineView::Style::Plain, false, " e \r\nYes\nn\n");
    WordGuess game("ox");
    WordList words;
    words.add("ox", "", 1);
    Menu menu(words, {}, plain.console);
    EXPECT_EQ(plain.view.askGuess(game), "e");
    EXPECT_TRUE(plain.view.askPlayAgain(menu));
    EXPECT_FALSE(plain.view.askPlayAgain(menu));
    EXPECT_FALSE(plain.view.askPlayAgain(menu));
    EXPECT_EQ(plain.view.askGuess(game), std::nullopt);
}
