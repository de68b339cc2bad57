// Sorting arguments into options and a path, and turning errors into an exit status.

#include "support/CommandLine.hpp"

#include <gtest/gtest.h>

#include <iostream>
#include <sstream>
#include <utility>

namespace {

CommandLine sampleCommandLine(Strings arguments) {
    return {std::move(arguments), {"list", "help", "hint=", "budget=", "view="}};
}

// The message with which the arguments are refused, or "" if they are not.
std::string commandLineComplaint(const Strings& arguments) {
    try {
        CommandLine line = sampleCommandLine(arguments);
        line.number("budget", 1, 99);
        line.choice("view", {"board", "plain"});
    } catch (const UsageError& error) {
        return error.what();
    }
    return "";
}

// Runs the work as "demo one", and returns the exit status, a space and its standard error.
std::string statusAndErrorsOf(void (*work)(const Strings&)) {
    char program[] = "./demo";
    char argument[] = "one";
    char* argv[] = {program, argument, nullptr};
    std::ostringstream errors;
    std::streambuf* usual = std::cerr.rdbuf(errors.rdbuf());
    int status = runProgram("demo", work, 2, argv);
    std::cerr.rdbuf(usual);
    return std::to_string(status) + " " + errors.str();
}

}  // namespace

TEST(CommandLine, HasNothingThatWasNotGiven) {
    CommandLine line = sampleCommandLine({});
    EXPECT_FALSE(line.has("list"));
    EXPECT_FALSE(line.text("hint").has_value());
    EXPECT_FALSE(line.number("budget", 1, 99).has_value());
    EXPECT_FALSE(line.choice("view", {"board"}).has_value());
    EXPECT_EQ(line.getPath(), "");
}

TEST(CommandLine, TakesOptionsOnBothSidesOfThePath) {
    CommandLine line = sampleCommandLine({"--list", "--hint", "a fruit", "my words", "--budget=7"});
    EXPECT_TRUE(line.has("list"));
    EXPECT_EQ(line.text("hint"), "a fruit");
    EXPECT_EQ(line.number("budget", 1, 99), 7U);
    EXPECT_EQ(line.getPath(), "my words");
}

TEST(CommandLine, TheLaterOfTwoValuesCountsEvenIfItIsEmpty) {
    EXPECT_EQ(sampleCommandLine({"--hint=a", "--hint="}).text("hint"), "");
}

TEST(CommandLine, TakesShortForms) {
    EXPECT_TRUE(sampleCommandLine({"-h"}).has("help"));
    EXPECT_TRUE(sampleCommandLine({"--li"}).has("list"));
}

TEST(CommandLine, WhatFollowsTwoDashesIsAPath) {
    CommandLine line = sampleCommandLine({"--", "--list"});
    EXPECT_FALSE(line.has("list"));
    EXPECT_EQ(line.getPath(), "--list");
}

TEST(CommandLine, FindsAChoiceInAnyCase) {
    EXPECT_EQ(sampleCommandLine({"--view=Plain"}).choice("view", {"board", "plain"}), 1U);
}

TEST(CommandLine, TakesOnlyWholeNumbersWithinTheLimits) {
    EXPECT_EQ(commandLineComplaint({"--budget=1"}), "");
    EXPECT_EQ(commandLineComplaint({"--budget=99"}), "");
    for (std::string value : {"0", "100", "-1", "2.5", "", "six", "18446744073709551617"}) {
        EXPECT_EQ(commandLineComplaint({"--budget", value}),
                  "--budget needs a whole number from 1 to 99, not \"" + value + '"');
    }
}

TEST(CommandLine, SaysWhatIsWrongWithACall) {
    const std::pair<const char*, const char*> cases[] = {
        {"--list --colour", "there is no option \"--colour\""},
        {"-xh", "there is no option \"-x\""},
        {"--\033[2Jx", "there is no option \"--x\""},
        {"--hint", "--hint needs a value after it"},
        {"--list=all", "--list takes no value"},
        {"--view=3d", "--view needs one of board, plain, not \"3d\""},
        {"my words", "\"words\" is one argument too many; put anything with spaces in quotes"}};
    for (auto [call, complaint] : cases) {
        EXPECT_EQ(commandLineComplaint(split(call, ' ')), complaint);
    }
    EXPECT_EQ(commandLineComplaint({""}), "the file's name is empty; give a name, or leave it out");
}

TEST(RunProgram, PassesOnTheArgumentsAndReturnsZero) {
    auto work = [](const Strings& arguments) { EXPECT_EQ(arguments, Strings{"one"}); };
    EXPECT_EQ(statusAndErrorsOf(work), "0 ");
}

TEST(RunProgram, ReportsAFailureAndReturnsOne) {
    auto work = [](const Strings&) { throw std::runtime_error("no words"); };
    EXPECT_EQ(statusAndErrorsOf(work), "1 demo: no words\n");
}

TEST(RunProgram, PointsToTheHelpAfterAWrongCallAndReturnsTwo) {
    auto work = [](const Strings&) { throw UsageError("wrong call"); };
    EXPECT_EQ(statusAndErrorsOf(work), "2 demo: wrong call\ndemo: --help lists the options\n");
}
