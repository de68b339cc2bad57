// The built game, from end to end: arguments and input go in; lines and an exit status come out.

#include <gtest/gtest.h>

#include <set>

#include "support/text.hpp"
#include "tests/support/TemporaryFolder.hpp"
#include "tests/support/programs.hpp"

namespace {

ProgramResult runGame(const Strings& arguments, std::string_view input = "",
                      const std::string& folder = ".") {
    return runCommand(programNamedBy("WORDGUESS"), arguments, input, folder);
}

// Runs the game in a folder whose words.txt has this text.
ProgramResult runGameOn(std::string_view words, const Strings& arguments,
                        std::string_view input = "") {
    TemporaryFolder folder;
    folder.write("words.txt", words);
    return runGame(arguments, input, folder.getPath());
}

Strings linesStarting(std::string_view start, std::string_view text) {
    Strings found;
    for (const std::string& line : split(text, '\n')) {
        if (startsWith(line, start)) {
            found.push_back(line);
        }
    }
    return found;
}

void expectGameRefuses(const ProgramResult& result, int status, std::string_view cause) {
    EXPECT_EQ(result.status, status) << cause;
    EXPECT_EQ(result.out, "");
    EXPECT_PRED2(startsWith, result.err, "wordguess: ");
    EXPECT_PRED2(contains, result.err, cause);
}

}  // namespace

TEST(Game, WritesATranscriptThatReadsAsItWasPlayed) {
    ProgramResult result = runGame({"--word", "yellow"}, "l\nz\nyellow\n");
    std::string prompt = "Your guess (a letter, the whole word, or * for the hint): ";
    Strings expected = {"The secret has 6 letters.\n",
                        "Word: _ _ _ _ _ _\nGuesses left: 5\nWrong:",
                        prompt + "l",
                        "Yes, " + inQuotes("l") + " is in the word.\n",
                        "Word: _ _ l l _ _\nGuesses left: 5\nWrong:",
                        prompt + "z",
                        "No, " + inQuotes("z") + " is not in the word.\n",
                        "Word: _ _ l l _ _\nGuesses left: 4\nWrong: z",
                        prompt + "yellow",
                        "Yes, " + inQuotes("yellow") + " is right.\n",
                        "Word: y e l l o w\nGuesses left: 4\nWrong: z",
                        "You won! The word was yellow.\n"};
    EXPECT_EQ(result.out, join(expected, "\n"));
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(result.status, 0);
}

TEST(Game, ALostRoundStillExitsWithZero) {
    ProgramResult result = runGame({"--word", "RAILROAD", "--budget", "6", "--view", "compact"},
                                   join(split("r q q o a s f o y y u y u i r a i l t", ' '), "\n"));
    EXPECT_PRED2(endsWith, result.out,
                 "\nWord: RAILROA?\nGuesses left: 0\nRight: ROAIL\nWrong: QSFYUT\n"
                 "You lost. The word was RAILROAD.\n");
    EXPECT_EQ(result.status, 0);
}

TEST(Game, AStarBuysTheHintOnce) {
    std::string out = runGame({"--word", "jazz", "--hint", "music"}, "*\n*\n").out;
    EXPECT_EQ(linesStarting("Hint: ", out), Strings(2, "Hint: music"));
    EXPECT_EQ(linesStarting("Guesses left: 4", out).size(), 2U);
}

TEST(Game, SlipsAreFreeAndNoEscapeCodeIsEchoed) {
    std::string out = runGame({"--word", "jazz"}, "\n7\nab\n\x1b[A\n\xff\n*\n").out;
    EXPECT_EQ(linesStarting("Guesses left", out), Strings(7, "Guesses left: 5"));
    EXPECT_EQ(out.find_first_of("\x1b\xff"), std::string::npos);
}

TEST(Game, AccentsMatterOnlyIfAskedFor) {
    EXPECT_PRED2(contains, runGame({"--word", "péché"}, "E\n").out, "Word: _ é _ _ é\n");
    EXPECT_PRED2(contains, runGame({"--word", "péché", "--exact-accents"}, "e\n").out,
                 "Wrong: e\n");
}

TEST(Game, ALineOver4KiBIsIgnoredAndPlayGoesOn) {
    std::string longest = "z" + std::string(4095, ' ');
    std::string out = runGame({"--word", "ox"}, "q" + longest + "\n" + longest + "\nox\n").out;
    EXPECT_EQ(linesStarting("That line is over 4 KiB", out).size(), 1U);
    EXPECT_PRED2(endsWith, out, "Wrong: z\nYou won! The word was ox.\n");
}

TEST(Game, TheEndOfInputGivesTheWordAndAsksNoMore) {
    ProgramResult result = runGameOn("jazz\n", {}, "j\n");
    EXPECT_PRED2(endsWith, result.out, "\nRound stopped. The word was jazz.\n");
    EXPECT_EQ(result.status, 0);
}

TEST(Game, PlaysAgainUntilToldNoOrTheInputEnds) {
    for (auto [input, rounds] : {std::pair{"ox\n", 1U},
                                 {"ox\nN\nox\n", 1U},
                                 {"ox\ny\nox\nYES\nox\nno\nox\n", 3U},
                                 {"ox\nmaybe\n\ny\nox\n", 2U}}) {
        ProgramResult result = runGameOn("ox\n", {}, input);
        EXPECT_EQ(linesStarting("The secret has", result.out).size(), rounds) << input;
        EXPECT_EQ(linesStarting("You won!", result.out).size(), rounds) << input;
        EXPECT_PRED2(startsWith, split(result.out, '\n').back(), "Play again? (y/n): ");
        EXPECT_EQ(result.status, 0);
    }
}

TEST(Game, ASeedFixesTheOrderAndNoWordRepeatsEarly) {
    auto endings = [](const char* seed) {
        std::string input = join(Strings(6, "z\n"), "y\n");
        return linesStarting(
            "You lost.",
            runGameOn("ant\nbee\ncat\ndog\neel\nfox\n", {"--budget=1", "--seed", seed}, input).out);
    };
    Strings first = endings("1");
    EXPECT_EQ(std::set<std::string>(first.begin(), first.end()).size(), 6U);
    EXPECT_EQ(endings("1"), first);
    EXPECT_NE(endings("2"), first);
}

TEST(Game, ADashAsksForTheWordWithoutShowingIt) {
    std::string out = runGame({"--word", "-"}, "jazz\nj\na\nz\n").out;
    EXPECT_PRED2(startsWith, out, "Secret word (not shown): \n");
    EXPECT_PRED2(endsWith, out, "You won! The word was jazz.\n");
    EXPECT_EQ(out.find("jazz"), out.rfind("jazz"));

    ProgramResult unanswered = runGame({"--word", "-"});
    EXPECT_EQ(unanswered.out, "Secret word (not shown): \n");
    EXPECT_EQ(unanswered.status, 0);
    EXPECT_EQ(runGame({"--word", "-"}, "123\njazz\n").status, 1);
}

TEST(Game, TakesTheViewAskedForButNoBoardInAPipe) {
    EXPECT_PRED2(contains, runGame({"--word=ox", "--view=spoken", "--xray"}).out,
                 "holds x and is hidden.\nThe word is blank, blank.\n");
    ProgramResult board = runGame({"--word=ox", "--view=board"});
    EXPECT_EQ(board.out, runGame({"--word=ox", "--view=plain"}).out);
    EXPECT_PRED2(contains, board.err, "needs a terminal");
}

TEST(Game, ListsWordHintCategoryAndBudget) {
    std::string words = "# mine\n[Fruit]\napple | red\nbanana\n[Sport]\nhockey | =on ice\n";
    EXPECT_EQ(runGameOn(words, {"--list"}).out,
              "apple\tred\tFruit\t8\nbanana\t\tFruit\t12\nhockey\t'=on ice\tSport\t12\n");
    EXPECT_EQ(runGameOn(words, {"--list", "--category=FRUIT", "--length=6", "--budget=3"}).out,
              "banana\t\tFruit\t3\n");
    EXPECT_EQ(runGame({"--list", "--word=jazz", "--hint=music"}).out, "jazz\tmusic\t\t5\n");
}

TEST(Game, PlaysAFileOfWordAndHintPairs) {
    TemporaryFolder folder;
    std::string path = folder.write("Ann's words.txt", "mango fruit\nhockey sport\n");
    std::string out = runGame({path, "--length=5", "--format=pairs"}, "*\nmango\n").out;
    EXPECT_PRED2(contains, out, "\nHint: fruit\n");
    EXPECT_PRED2(contains, out, "\nYou won! The word was mango.\n");
}

TEST(Game, ShowsTheWordsInWhichTwoReadingsDiffer) {
    std::string full = "a small pet that purrs, sleeps for most of the day and hunts at";
    std::string words = "ox - pulls\nhen - lays\ncat - " + full + "\nnight\ndog - barks\n";
    EXPECT_PRED2(contains, runGameOn(words, {}).err, "ox (pulls) / ... / night / dog");
    EXPECT_PRED2(contains, runGameOn("cat\ndog\nhen\nThe end!\n", {}).err, "cat / ... / hen\n");
}

TEST(Game, StopsAScriptAtADoubtfulFileAndNamesTheOptions) {
    std::string words = "Up\nJaws\nCars\nAlien: Covenant\nHeat\nStar Trek: Beyond\n";
    ProgramResult result = runGameOn(words, {}, "1\n");
    expectGameRefuses(result, 1, "\"words.txt\": it can be read in several ways");
    EXPECT_PRED2(contains, tidy(result.err), "--format lines Up / ... / Alien: Covenant / Heat");
    EXPECT_PRED2(contains, tidy(result.err), "--format table Up / ... / Alien (Covenant) / Heat");

    ProgramResult listed = runGameOn(words, {"--list"});
    EXPECT_PRED2(contains, listed.out, "\nAlien: Covenant\t");
    EXPECT_PRED2(contains, listed.err,
                 "read as with --format lines; it can also be read with --format table");
    EXPECT_EQ(listed.status, 0);
}

TEST(Game, ShowsAScriptNeitherTheMissedLettersNorTheMenuNorTheScore) {
    std::string out = runGameOn("[A]\nox\n[B]\nox\n", {"--budget=1"}, "z\nc\nn\n").out;
    EXPECT_PRED2(startsWith, out, "The secret has");
    EXPECT_PRED2(
        endsWith, out,
        "Word: _ _\nGuesses left: 0\nWrong: z\nYou lost. The word was ox.\n"
        "Play again? (y/n): c\nPlease answer y for yes or n for no.\nPlay again? (y/n): n\n");
}

TEST(Game, NotesSkippedLinesOnStandardError) {
    ProgramResult result = runGameOn("jazz\nx\n", {"--list"});
    EXPECT_EQ(result.out, "jazz\t\t\t5\n");
    EXPECT_PRED2(contains, result.err, "line 2");
    EXPECT_EQ(result.status, 0);
}

TEST(Game, UnusableWordsExitWithOneAndTheCause) {
    std::string words = "[Fruit]\napple\n[Sport]\nhockey\n";
    expectGameRefuses(runGameOn(words, {"--category=Cars"}), 1, "Fruit, Sport");
    expectGameRefuses(runGameOn(words, {"--length=30"}), 1, "between 5 and 6");
    expectGameRefuses(runGameOn(words, {"missing.txt"}), 1, "missing.txt");
    expectGameRefuses(runGameOn("", {}), 1, "words.txt");
    expectGameRefuses(runGameOn("# only a comment\n", {}), 1, "words.txt");
    expectGameRefuses(runGame({"--word=123"}), 1, "letter");
    expectGameRefuses(runGame({"--word", std::string(201, 'a')}), 1, "200");
}

TEST(Game, AWrongCallExitsWithTwoAndPointsToTheHelp) {
    for (const char* argument : {"--colour", "--budget=0", "--word", "--hint=cold", ""}) {
        expectGameRefuses(runGame({argument}), 2, "--help");
    }
}

TEST(Game, PrintsItsHelpAndItsVersion) {
    for (auto [option, start] :
         {std::pair{"--help", "Usage: wordguess "}, {"--version", "wordguess "}}) {
        ProgramResult result = runGame({option});
        EXPECT_PRED2(startsWith, result.out, start);
        EXPECT_EQ(result.status, 0);
    }
}

TEST(Game, HasItsWordsBuiltInForAnyOtherFolder) {
    TemporaryFolder empty;
    ProgramResult builtIn = runGame({"--list"}, "", empty.getPath());
    EXPECT_EQ(builtIn.status, 0);
    EXPECT_EQ(builtIn.out, runGame({"--list", "words.txt"}).out);
}

TEST(Game, ComesWith300WordsInEightCategoriesAndNoHintGivesItsWordAway) {
    ProgramResult result = runGame({"--list", "words.txt"});
    Strings entries = split(result.out, '\n');
    std::set<std::string> categories;
    std::set<std::string> withPhrases;
    for (const std::string& entry : entries) {
        Strings cells = split(lowerCase(entry), '\t');
        ASSERT_EQ(cells.size(), 4U) << entry;
        EXPECT_FALSE(contains(cells[1], cells[0])) << entry;
        categories.insert(cells[2]);
        if (contains(cells[0], " ")) {
            withPhrases.insert(cells[2]);
        }
    }
    EXPECT_GE(entries.size(), 300U);
    EXPECT_GE(categories.size(), 8U);
    EXPECT_GE(withPhrases.size(), 2U);
    EXPECT_EQ(result.err, "");
}
