#include "ui/board.hpp"

#include <gtest/gtest.h>

#include "support/layout.hpp"

namespace {

Board filledBoard() {
    Board board;
    board.unicode = true;
    board.score = {3, 1, 2};
    board.category = "Food";
    board.message = "The last message.";
    board.keys = "* hint;Ctrl-D quit";
    board.prompt = "Your guess:";
    return board;
}

WordGuess afterGuessing(std::string_view word, std::string_view letters, int budget = 6) {
    WordGuess game(word, "Cold and sweet", Rules{budget});
    for (Letter letter : toCharacters(letters)) {
        letter == '*' ? game.takeHint() : game.guess(letter);
    }
    return game;
}

TerminalSize windowOf(std::size_t columns, std::size_t rows) {
    TerminalSize window;
    window.columns = columns;
    window.rows = rows;
    return window;
}

std::string boardText(const Board& board, const WordGuess& game, std::size_t columns = 80,
                      std::size_t rows = 24) {
    return join(drawBoard(board, game, windowOf(columns, rows)), "\n");
}

}  // namespace

TEST(Board, NeverExceedsTheWindow) {
    Board board = filledBoard();
    board.colour = true;
    board.prompt += std::string(100, 'x');
    for (const WordGuess& game :
         {afterGuessing("ice cream", "ez*"), afterGuessing("ёжик αβ 漢字", "жzqx", 99),
          afterGuessing(std::string(200, 'a'), "z", 1), afterGuessing("ice", "ice")}) {
        board.picture.look(game.getSecret().getList());
        for (std::size_t columns : {4, 12, 20, 37, 38, 40, 62, 80, 200}) {
            for (std::size_t rows : {1, 5, 12, 20, 24, 300}) {
                for (bool xray : {false, true}) {
                    board.xray = xray;
                    board.art = xray ? Art::Balloons : Art::Gallows;
                    Strings lines = drawBoard(board, game, windowOf(columns, rows));
                    ASSERT_LE(lines.size(), rows);
                    for (const std::string& line : lines) {
                        ASSERT_LE(displayWidth(line), columns) << line;
                    }
                }
            }
        }
    }
}

TEST(Board, ShowsEverythingAt80By24AndAt40By20) {
    for (auto [columns, rows] : {std::pair{80, 24}, {40, 20}}) {
        std::string text =
            boardText(filledBoard(), afterGuessing("ice cream", "ez*"), columns, rows);
        for (const char* part :
             {"WORD GUESS", "Won 3  Lost 1  Streak 2", "┏━", "Category: Food", "Guesses left: 4",
              "●●●●○○", "Wrong: z", "_ _ e    _ _ e _ _", "Hint: Cold and sweet",
              "Unused: a b c d · f", "The last message.", "Ctrl-D quit"}) {
            EXPECT_PRED2(contains, text, part);
        }
        EXPECT_PRED2(endsWith, text, "\n Your guess:");
    }
}

TEST(Board, FillsInTheMissedLettersAfterALoss) {
    WordGuess lost = afterGuessing("ice cream, ok", "erz", 1);
    Board board = filledBoard();
    EXPECT_PRED2(contains, boardText(board, lost), "[i c] e    [c] r e [a m] ,    [o k]");
    EXPECT_PRED2(contains, boardText(board, lost, 40, 12), "[c] r e [a m] ,");
    board.colour = true;
    EXPECT_PRED2(contains, boardText(board, lost), "\x1b[31m[c]\x1b[39m r e \x1b[31m[a");
}

TEST(Board, CheersAWinWithOrWithoutRoomForTheArt) {
    WordGuess won = afterGuessing("ice", "zice");
    EXPECT_PRED2(contains, boardText(filledBoard(), won), "YOU  WON!");
    EXPECT_FALSE(contains(boardText(filledBoard(), won), "┏"));
    EXPECT_PRED2(contains, boardText(filledBoard(), won, 40, 12), "\\o/  i c e  \\o/");
}

TEST(Board, ShowsAllOfTheUnusedLettersOrNone) {
    for (std::size_t rows = 3; rows <= 20; ++rows) {
        std::string text = boardText(filledBoard(), afterGuessing("ice cream", "e*"), 40, rows);
        EXPECT_EQ(contains(text, "Unused:"), contains(text, "x y z")) << text;
    }
}

TEST(Board, KeepsTheHintBackUntilItIsBought) {
    EXPECT_FALSE(contains(boardText(filledBoard(), afterGuessing("ice", "")), "Cold"));
}

TEST(Board, WrapsAPhraseBetweenItsWords) {
    WordGuess game("breadth first search algorithm");
    game.guessWord("breadth first search algorithm");
    std::string text = boardText(filledBoard(), game, 40, 20);
    EXPECT_PRED2(contains, text, "b r e a d t h    f i r s t");
    EXPECT_PRED2(contains, text, "s e a r c h    a l g o r i t h m");
}

TEST(Board, GivesUpTheArtBeforeTheWordAndThePromptLast) {
    WordGuess game = afterGuessing("ice", "ez");
    std::string text = boardText(filledBoard(), game, 80, 12);
    EXPECT_FALSE(contains(text, "┏"));
    EXPECT_PRED2(contains, text, "_ _ e");
    EXPECT_PRED2(contains, text, "Guesses left: 5");
    EXPECT_EQ(boardText(filledBoard(), game, 80, 1), " Your guess:");
}

TEST(Board, KeepsTheWordTheGuessesLeftAndThePromptAtAnySize) {
    WordGuess game = afterGuessing("ice cream", "ez*");
    Board board = filledBoard();
    board.xray = true;
    board.picture.look(game.getSecret().getList());
    for (std::size_t columns : {20, 40, 80}) {
        for (std::size_t rows = 3; rows <= 30; ++rows) {
            std::string text = boardText(board, game, columns, rows);
            EXPECT_TRUE(contains(text, "__e __e__") || contains(text, "_ _ e")) << text;
            EXPECT_PRED2(contains, text, "Guesses left: 4");
            EXPECT_PRED2(endsWith, text, "\n Your guess:");
        }
    }
    EXPECT_PRED2(contains, boardText(board, game, 80, 2), "_ _ e");
    EXPECT_PRED2(contains, boardText(board, game, 80, 8), "The last message.");
}

TEST(Board, DrawsTheXrayAsBoxesOrInASmallWindowAsAChain) {
    WordGuess game = afterGuessing("yellow", "l");
    Board board = filledBoard();
    board.picture.look(game.getSecret().getList());
    EXPECT_FALSE(contains(boardText(board, game), "hidden"));
    board.xray = true;
    EXPECT_PRED2(contains, boardText(board, game), "|  w   |->null");
    EXPECT_PRED2(contains, boardText(board, game, 40, 20), "tail:[w hidden]->");
}

TEST(Board, OffersTheAlphabetThatTheWordUses) {
    EXPECT_PRED2(contains, boardText(filledBoard(), afterGuessing("жук", "б")), "Unused: а · в");
    EXPECT_PRED2(contains, boardText(filledBoard(), afterGuessing("Ωμέγα", "β")), "Unused: α · γ");
    EXPECT_FALSE(contains(boardText(filledBoard(), afterGuessing("漢字", "")), "Unused"));
}

TEST(Board, SaysTheSameWithoutColourAndThenWritesNoEscapeCode) {
    for (auto [letters, mood] : {std::pair{"", Board::Mood::Neutral},
                                 {"ice", Board::Mood::Good},
                                 {"uvwxyz", Board::Mood::Bad}}) {
        WordGuess game = afterGuessing("ice", letters);
        Board board = filledBoard();
        board.mood = mood;
        std::string plain = boardText(board, game);
        board.colour = true;
        std::string coloured = boardText(board, game);
        EXPECT_EQ(plain.find(escape), std::string::npos);
        EXPECT_NE(coloured, plain);
        EXPECT_EQ(tidy(coloured), tidy(plain));
    }
}

TEST(Board, IsAllAsciiWhereTheTerminalKnowsNoMore) {
    Board board = filledBoard();
    board.unicode = false;
    for (Art art : {Art::Gallows, Art::Balloons}) {
        board.art = art;
        for (const char* letters : {"e", "uvwxyz", "ice"}) {
            std::string text = boardText(board, afterGuessing("ice", letters));
            EXPECT_EQ(countCharacters(text), text.size()) << text;
        }
    }
}
