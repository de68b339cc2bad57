// Plays the built game on a terminal: the board, the keyboard, and the questions before a round.
// Each key is sent only when the screen before it is complete, so every run takes the same path.
// test_board.py checks the layout, with a terminal emulator.

#include <gtest/gtest.h>

#include <csignal>

#include "support/text.hpp"
#include "tests/support/PseudoTerminal.hpp"
#include "tests/support/TemporaryFolder.hpp"

namespace {

constexpr std::string_view ctrlC = "\x03";
constexpr std::string_view ctrlD = "\x04";
constexpr std::string_view ctrlZ = "\x1a";
constexpr std::string_view boardOpens = "\x1b[?1049h";
constexpr std::string_view boardCloses = "\x1b[?1049l";
constexpr std::string_view endOfBoard = "\x1b[J";

std::string boardCommand(const std::string& arguments, const std::string& settings = "") {
    return "exec env TERM=xterm LC_ALL=C.UTF-8 NO_COLOR=1 " + settings +
           " \"${WORDGUESS:-./wordguess}\" " + arguments;
}

// The same, with a word file that has these lines.
std::string boardCommandWithWords(const std::string& lines) {
    return boardCommand("/dev/fd/3 3<<END\n" + lines + "\nEND\n");
}

std::string markedAsPasted(const std::string& text) {
    return "\x1b[200~" + text + "\x1b[201~";
}

// A game whose first board has been drawn.
struct OpenBoard : PseudoTerminal {
    explicit OpenBoard(const std::string& command)
        : PseudoTerminal(command), screen(waitFor(endOfBoard)) {}

    void press(std::string_view key) {
        send(key);
        screen = waitFor(endOfBoard);
    }

    void type(std::string_view keys) {
        for (char key : keys) {
            press(std::string(1, key));
        }
    }

    testing::AssertionResult shows(std::string_view text) const {
        return testing::AssertionResult(contains(screen, text)) << screen;
    }

    // Presses a key that ends the game, and returns what it leaves on the ordinary screen.
    std::string finishWith(std::string_view key) {
        send(key);
        waitFor(boardCloses);
        return waitForExit();
    }

    std::string screen;
};

}  // namespace

TEST(BoardView, TakesOneKeystrokeAsOneGuess) {
    OpenBoard game(boardCommand("--word apple --budget 6"));
    game.press("p");
    EXPECT_TRUE(game.shows("_ p p _ _"));
    game.type("zza");
    EXPECT_TRUE(game.shows("Guesses left: 5"));
    game.press("l");
    EXPECT_TRUE(endsWith(game.finishWith("e"), "You won! The word was apple.\r\n"));
    EXPECT_TRUE(game.isInUsualMode());
}

TEST(BoardView, ChargesForTheHintOnce) {
    OpenBoard game(boardCommand("--word apple --hint fruit --budget 6"));
    game.press("*");
    EXPECT_TRUE(game.shows("Hint: fruit"));
    game.press("*");
    EXPECT_TRUE(game.shows("You already have the hint."));
    EXPECT_TRUE(game.shows("Guesses left: 5"));
    game.finishWith(ctrlD);
}

TEST(BoardView, KeepsScoreAndAsksAgainUntilYesOrNo) {
    OpenBoard game(boardCommandWithWords("ox"));
    game.type("ox");
    EXPECT_TRUE(game.shows("Won 1  Lost 0  Streak 1"));
    game.press("q");
    EXPECT_TRUE(game.shows("Please press y for yes or n for no."));
    game.type("yabcde");
    EXPECT_TRUE(game.shows("Won 1  Lost 1  Streak 0"));
    EXPECT_TRUE(endsWith(game.finishWith("n"),
                         "You lost. The word was ox.\r\nRounds won: 1 of 2. Best streak: 1.\r\n"));
}

TEST(BoardView, GivesWayToTheMenuBetweenRounds) {
    OpenBoard game(boardCommandWithWords("ox"));
    game.type("ox");
    game.send("c");
    game.waitFor(boardCloses);
    EXPECT_FALSE(contains(game.waitFor("a, b or c: "), "Category"));
    game.press("six\n");
    EXPECT_TRUE(game.shows(boardOpens));
    EXPECT_TRUE(game.shows("Guesses left: 6"));
    EXPECT_TRUE(game.shows("Won 1"));
    game.finishWith(ctrlD);
}

TEST(BoardView, LetsTheWholeWordBeTypedAndCorrected) {
    OpenBoard game(boardCommand("--word ox"));
    game.type("\r\177o");
    game.press("é");
    EXPECT_TRUE(game.shows("Whole word: oé"));
    game.type("\bx");
    EXPECT_TRUE(contains(game.finishWith("\r"), "You won!"));
}

TEST(BoardView, LeavesTheWholeWordForFreeByEscapeOrAnEmptyLine) {
    OpenBoard game(boardCommand("--word ox --budget 6"));
    for (std::string_view keys : {"\rab\x1b", "\r\r"}) {
        game.type(keys);
        EXPECT_TRUE(game.shows("Your guess: "));
        EXPECT_TRUE(game.shows("Guesses left: 6"));
    }
    game.press("\r");
    EXPECT_TRUE(contains(game.finishWith(ctrlD), "Round stopped."));
}

TEST(BoardView, RefusesAWholeWordOverFourKibibytes) {
    OpenBoard game(boardCommand("--word ox"));
    game.type("\ro");
    game.press(markedAsPasted(std::string(10000, 'z')));
    EXPECT_TRUE(game.shows("over 4 KiB"));
    game.press(markedAsPasted("x"));
    EXPECT_TRUE(contains(game.finishWith("\r"), "You won!"));
}

TEST(BoardView, RedrawsForANewSizeAndWrapsItsLastLine) {
    OpenBoard game(boardCommand("--word 'curiosity killed the cat'"));
    game.resize(40, 20);
    EXPECT_TRUE(contains(game.waitFor(endOfBoard), " WORD GUESS     Won 0"));
    EXPECT_TRUE(endsWith(game.finishWith(ctrlD), "was curiosity\r\nkilled the cat.\r\n"));
}

TEST(BoardView, DrawsInAsciiWhenNoLocaleIsSet) {
    OpenBoard game(boardCommand("--word ox", "LC_ALL= LC_CTYPE= LANG="));
    EXPECT_TRUE(game.shows("--------"));
    EXPECT_FALSE(game.shows("─"));
    game.finishWith(ctrlD);
}

TEST(BoardKeyboard, ChargesNothingForKeysThatAreNoLetters) {
    OpenBoard game(boardCommand("--word ox --budget 6"));
    // Up, F1, F5, Tab, half an é, and then Up again in two pieces, as on a slow line.
    for (std::string_view key : {"\x1b[A", "\x1bOP", "\x1b[15~", "\t", "\xc3", "\x1b", "[A"}) {
        game.press(key);
        EXPECT_TRUE(game.shows("That was free."));
        EXPECT_TRUE(game.shows("Guesses left: 6"));
    }
    game.finishWith(ctrlD);
}

TEST(BoardKeyboard, ChargesNothingForAPasteMarkedOrNot) {
    OpenBoard game(boardCommand("--word ox --budget 6"));
    for (const std::string& paste : {markedAsPasted("z"), std::string("some text")}) {
        game.press(paste);
        EXPECT_TRUE(game.shows("Pasted text is no guess."));
        EXPECT_TRUE(game.shows("Guesses left: 6"));
    }
    game.finishWith(ctrlD);
}

TEST(BoardKeyboard, ObeysACtrlDTypedBeforeTheBoardWasDrawn) {
    PseudoTerminal game(boardCommand("--word ox"), ctrlD);
    EXPECT_TRUE(contains(game.waitForExit(), "Round stopped."));
}

TEST(BoardTerminal, IsRestoredAfterCtrlC) {
    OpenBoard game(boardCommand("--word ox"));
    EXPECT_FALSE(game.isInUsualMode());
    game.send(ctrlC);
    EXPECT_TRUE(contains(game.waitForExit(128 + SIGINT), boardCloses));
    EXPECT_TRUE(game.isInUsualMode());
}

// With no shell to resume it, the system lets a program run on after Ctrl-Z.
TEST(BoardTerminal, IsGivenUpAtEveryCtrlZAndTakenBackAfterwards) {
    OpenBoard game(boardCommand("--word ox"));
    for (int time = 0; time < 2; ++time) {
        game.press(ctrlZ);
        EXPECT_TRUE(game.shows(std::string(boardCloses) + std::string(boardOpens)));
        EXPECT_FALSE(game.isInUsualMode());
    }
    game.press("o");
    EXPECT_TRUE(contains(game.finishWith("x"), "You won!"));
}

TEST(BoardTerminal, EndsTheGameByClosingEvenUnderNohup) {
    OpenBoard game("trap '' HUP; " + boardCommand("--word ox"));
    EXPECT_EQ(game.hangUp(), 0);
}

TEST(BoardSetup, FallsBackToThePlainViewOnADumbTerminal) {
    PseudoTerminal game(boardCommand("--word ox --view board", "TERM=dumb"), "ox\n");
    std::string output = game.waitForExit();
    EXPECT_TRUE(contains(output, "so this is the plain view"));
    EXPECT_TRUE(contains(output, "Word: _ _"));
    EXPECT_FALSE(contains(output, "\x1b"));
}

TEST(BoardSetup, ExplainsAWrongAnswerToTheMenuAndAsksAgain) {
    PseudoTerminal game(boardCommandWithWords("[Animals]\nox\n[Fruit]\nfig"));
    EXPECT_TRUE(contains(game.waitFor("2 c: "), "2. Fruit"));
    game.send("3\n");
    EXPECT_TRUE(contains(game.waitFor("2 c: "), "is not on the menu"));
    game.send("2\n");
    EXPECT_TRUE(contains(game.waitFor(endOfBoard), "Category: Fruit"));
    game.send(ctrlD);
    EXPECT_TRUE(contains(game.waitForExit(), "The word was fig."));
}

TEST(BoardSetup, AsksHowToReadADoubtfulFileAndNamesTheOption) {
    PseudoTerminal game(boardCommandWithWords("sea lion"));
    std::string question = game.waitFor("to guess? ");
    EXPECT_PRED2(contains, question, "1. sea (lion)");
    EXPECT_PRED2(contains, question, "2. sea lion");
    game.send("\n");
    game.waitFor("is not on the menu");
    game.send("2\n");
    game.waitFor("next time, --format lines skips the question");
    game.waitFor(endOfBoard);
    game.send(ctrlD);
    EXPECT_TRUE(contains(game.waitForExit(), "The word was sea lion."));
}

TEST(BoardSetup, CountsTheNotesThatWouldFloodTheBoard) {
    TemporaryFolder folder;
    folder.write("pets.txt", "ox\n");
    for (const char* name : {"a.pdf", "b.pdf", "c.pdf"}) {
        folder.write(name, "%PDF-1.7\n");
    }
    OpenBoard game(boardCommand("'" + folder.getPath() + "'"));
    EXPECT_TRUE(game.shows("Note: there are 3 notes"));
    game.finishWith(ctrlD);
}

TEST(LineViewOnATerminal, ShowsTheMissedLettersTheMenuAndTheScore) {
    for (auto [view, missed] :
         {std::pair{"plain", "Missed: o [t t e r]\r\nYou lost."},
          {"spoken", "It is spelled o, t, t, e, r.\r\nYou missed t, e, r.\r\nYou lost."}}) {
        PseudoTerminal game(boardCommand(std::string("--budget 1 --view ") + view +
                                         " /dev/fd/3 3<<END\notter\nEND\n"),
                            "otter\ny\notter\ny\no\nz\nmaybe\nc\n\notter\nn\n");
        std::string output = game.waitForExit();
        EXPECT_PRED2(contains, output, missed);
        EXPECT_PRED2(contains, output, "Please answer y");
        EXPECT_PRED2(contains, output, "Enter plays: 1 wrong guess");
        EXPECT_PRED2(endsWith, output, "Rounds won: 3 of 4. Best streak: 2.\r\n");
    }
}

TEST(BoardSetup, QuitsAtCtrlDAtEachQuestion) {
    for (const std::string& command :
         {boardCommand(""), boardCommand("--word -"), boardCommandWithWords("sea lion")}) {
        PseudoTerminal game(command, ctrlD);
        EXPECT_TRUE(endsWith(game.waitForExit(), " \r\n"));
        EXPECT_TRUE(game.isInUsualMode());
    }
}

TEST(BoardSetup, AsksUnseenForTheSecretWordUntilItIsPlayable) {
    PseudoTerminal game(boardCommand("--word -"));
    game.waitFor("(not shown): ");
    game.send("123\n");
    EXPECT_TRUE(contains(game.waitFor("(not shown): "), "Sorry, "));
    game.send("walrus\n");
    EXPECT_FALSE(contains(game.waitFor(endOfBoard), "walrus"));
    game.send(ctrlD);
    EXPECT_TRUE(contains(game.waitForExit(), "The word was walrus."));
}

TEST(BoardSetup, GivesAScriptNoSecondTryAtTheSecretWord) {
    PseudoTerminal game(boardCommand("--word - <<END\n123\nox\nEND\n"));
    EXPECT_TRUE(contains(game.waitForExit(1), "wordguess: "));
}
