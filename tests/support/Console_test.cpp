// Questions and answers, with string streams in place of the keyboard and the screen.

#include "support/Console.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <stdexcept>

namespace {

// A console whose input has all been typed already.
struct TypedConsole {
    explicit TypedConsole(const std::string& typed, bool echo = true)
        : in(typed), console(in, out, echo) {}

    std::istringstream in;
    std::ostringstream out;
    Console console;
};

}  // namespace

TEST(Console, SaysOneLineOrSeveral) {
    TypedConsole typed("");
    typed.console.say("one");
    typed.console.say(Strings{"two", "three"});
    EXPECT_EQ(typed.out.str(), "one\ntwo\nthree\n");
}

TEST(Console, ReadsTrimmedAnswersWhateverTheirLineEnds) {
    TypedConsole typed("  ice cream \r\n\nlast", false);
    for (const char* answer : {"ice cream", "", "last"}) {
        EXPECT_EQ(typed.console.ask("> "), answer);
    }
    EXPECT_EQ(typed.out.str(), "> > > ");
}

TEST(Console, EchoesAnAnswerWithoutItsEscapeCodes) {
    TypedConsole typed("\033[2Jx\n");
    EXPECT_EQ(typed.console.ask("> "), "\033[2Jx");
    EXPECT_EQ(typed.out.str(), "> x\n");
}

TEST(Console, NeverEchoesAnUnseenAnswer) {
    for (bool echo : {false, true}) {
        TypedConsole typed("yellow\n", echo);
        EXPECT_EQ(typed.console.askUnseen("> "), "yellow");
        EXPECT_EQ(typed.out.str(), "> \n");
    }
}

TEST(Console, EveryQuestionGivesUpAtTheEndOfInput) {
    TypedConsole typed("", false);
    EXPECT_FALSE(typed.console.ask("> ").has_value());
    EXPECT_EQ(typed.out.str(), "> \n");
    EXPECT_FALSE(typed.console.askUnseen("> ").has_value());
    EXPECT_FALSE(typed.console.askYesNo("> ").has_value());
    EXPECT_FALSE(typed.console.askChoice("> ", {"Food"}, 0).has_value());
}

TEST(Console, RefusesALineOver4KiBAndAsksAgain) {
    std::string longest(4096, 'a');
    TypedConsole typed(longest + "b\n" + longest + "\n" + longest + "b");
    EXPECT_EQ(typed.console.ask("> "), longest);
    EXPECT_EQ(
        typed.out.str(),
        "> \nThat line is over 4 KiB, so it was ignored. Type a shorter one.\n> " + longest + "\n");
    EXPECT_FALSE(typed.console.ask("> ").has_value());
}

TEST(Console, StopsAskingWhenTheOutputCannotBeWritten) {
    TypedConsole typed("a\n");
    typed.out.setstate(std::ios::badbit);
    EXPECT_THROW(typed.console.ask("> "), std::runtime_error);
}

TEST(Console, UnderstandsYesAndNoInAnyCase) {
    for (const char* answer : {"y", "Y", "yes", " YES "}) {
        EXPECT_EQ(parseYesNo(answer), true) << answer;
    }
    for (const char* answer : {"n", "N", "no", "No\r"}) {
        EXPECT_EQ(parseYesNo(answer), false) << answer;
    }
    for (const char* answer : {"", "yellow", "nope", "1"}) {
        EXPECT_FALSE(parseYesNo(answer).has_value()) << answer;
    }
}

TEST(Console, AsksAgainUntilItHearsYesOrNo) {
    TypedConsole typed("maybe\nn\ny\n");
    EXPECT_EQ(typed.console.askYesNo("> "), false);
    EXPECT_EQ(typed.out.str(), "> maybe\nPlease answer y for yes or n for no.\n> n\n");
    EXPECT_EQ(typed.console.askYesNo("> "), true);
}

TEST(ConsoleMenu, NumbersItsChoicesFromOne) {
    TypedConsole typed("10\n");
    EXPECT_EQ(typed.console.askChoice("> ", split("a b c d e f g h i j", ' ')), 9U);
    for (const char* item : {"   1. a", "   9. i", "  10. j"}) {
        EXPECT_TRUE(contains(typed.out.str(), item)) << typed.out.str();
    }
}

TEST(ConsoleMenu, ShowsAllOfAChoiceThatIsWiderThanTheWindow) {
    TypedConsole typed("");
    typed.console.askChoice("> ", {std::string(1000, 'x'), "y"});
    EXPECT_EQ(countLetters(typed.out.str()), 1001U);
}

TEST(ConsoleMenu, TakesANumberANameOrEnterForTheDefault) {
    TypedConsole typed("1\nSEA  life\n\n");
    for (std::size_t position : {0, 1, 2}) {
        EXPECT_EQ(typed.console.askChoice("> ", {"Food", "Sea life", "Any"}, 2), position);
    }
}

TEST(ConsoleMenu, ExplainsAWrongAnswerAndAsksAgain) {
    for (std::string answer : {"0", "3", "-1", "1.5", "99999999999999999999999", "Foo", ""}) {
        TypedConsole typed(answer + "\n2\n");
        EXPECT_EQ(typed.console.askChoice("> ", {"Food", "Sport"}), 1U);
        std::string explanation =
            '"' + answer + "\" is not on the menu. Type a whole number from 1 to 2.";
        EXPECT_TRUE(contains(typed.out.str(), explanation)) << typed.out.str();
    }
}
