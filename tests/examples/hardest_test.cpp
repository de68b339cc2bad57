// The example `hardest`: its player against the game's own rules, and the built program.

#include <gtest/gtest.h>

#include "WordGuess.hpp"
#include "examples/hardest/Player.hpp"
#include "examples/hardest/simulation.hpp"
#include "support/table.hpp"
#include "support/unicode.hpp"
#include "tests/support/PseudoTerminal.hpp"
#include "tests/support/TemporaryFolder.hpp"
#include "tests/support/programs.hpp"
#include "wordlist/load.hpp"

namespace {

ProgramResult runHardest(const Strings& arguments) {
    return runCommand(programNamedBy("EXAMPLES") + "/hardest", arguments);
}

// The player's guesses, and then the letters that are left, since it knows the word by then.
WordGuess playedWith(std::string_view word, int budget, const Family& family,
                     const Numbers& guesses) {
    WordGuess game(word, "", {budget});
    for (std::uint32_t letter : guesses) {
        EXPECT_NE(game.guess(family.alphabet[letter]), WordGuess::Outcome::Repeated) << word;
    }
    for (Letter letter : toCharacters(word)) {
        game.guess(letter);
    }
    return game;
}

}  // namespace

TEST(Hardest, ThePlayersGamesAgreeWithTheSameGuessesInWordGuess) {
    Strings notes;
    WordList words = loadWords({"words.txt"}, notes);
    std::vector<std::string_view> list = {"Péché", "peche", "pêcha", "yo-yo",
                                          "so-so", "чай",   "май"};
    for (std::size_t position = 0; position < words.size(); ++position) {
        list.push_back(words[position].word);
    }
    constexpr int budget = 2;
    std::size_t games = 0;
    std::size_t losses = 0;
    for (const Family& family : sortIntoFamilies(list)) {
        Player player(family, [&](std::uint32_t word, int misses, const Numbers& guesses) {
            for (std::uint32_t entry : family.entries[word]) {
                WordGuess game = playedWith(list[entry], budget, family, guesses);
                EXPECT_EQ(game.getGuessesLeft(), std::max(budget - misses, 0)) << list[entry];
                EXPECT_EQ(game.getState() == WordGuess::State::Lost, misses >= budget);
                ++games;
                losses += misses >= budget ? 1 : 0;
            }
        });
        for (std::uint64_t seed : {1, 2, 3}) {
            player.playEveryWord(seed);
        }
    }
    EXPECT_EQ(games, 3 * list.size());
    EXPECT_GT(losses, 0U);
}

// The first guess that tells these apart is b, c, d or e, with odds 2:1:2:1. Working through each
// case gives the chance of at least one miss: "abd" is safe only after b and d, in either order.
TEST(Hardest, ALetterIsPickedInProportionToTheWordsThatContainIt) {
    Simulation simulation;
    simulation.gamesPerWord = 20000;
    std::vector<Tally> tallies = simulate({{"abd", 1}, {"abe", 1}, {"acd", 1}}, simulation);
    EXPECT_NEAR(tallies[0].lost / 20000.0, 1 - 4.0 / 6 * 1 / 2, 0.015);
    EXPECT_NEAR(tallies[1].lost / 20000.0, 1 - (1.0 / 6 + 2.0 / 6 * 1 / 2), 0.015);
    EXPECT_EQ(tallies[0].misses, tallies[0].lost);
}

TEST(Hardest, AWordWithNoLookAlikeIsNeverMissed) {
    std::vector<Tally> tallies = simulate({{"ox", 1}, {"a-b", 1}, {"cat", 1}}, {});
    for (const Tally& tally : tallies) {
        EXPECT_EQ(tally.lost + tally.misses, 0U);
    }
}

TEST(Hardest, TheSeedDecidesTheTableAndTheThreadsDoNot) {
    std::string table = runHardest({"--games", "30", "--threads", "1", "words.txt"}).out;
    EXPECT_EQ(split(table, '\n').size(), 360U);
    EXPECT_EQ(runHardest({"--games", "30", "--threads", "5", "words.txt"}).out, table);
    EXPECT_NE(runHardest({"--games", "30", "--seed", "2", "words.txt"}).out, table);
}

TEST(Hardest, PrintsTheHardestFirstWithEachWordsBudget) {
    TemporaryFolder folder;
    std::string file = folder.write("words.csv", "Word;Hint\n=ox\nbat\ncat\nhat\njazz\n");
    ProgramResult result = runHardest({"--misses", "1", file});
    Strings rows = split(result.out, '\n');
    ASSERT_EQ(rows.size(), 5U);
    EXPECT_NEAR(std::stod(cellsOf(rows[0], "\t")[1]), 2.0 / 3, 0.06);
    EXPECT_EQ(rows[3], "'=ox\t0.000\t0.00\t1");
    EXPECT_EQ(result.err, "");
    EXPECT_TRUE(endsWith(runHardest({file}).out, "jazz\t0.000\t0.00\t5\n"));
    EXPECT_TRUE(endsWith(runHardest({"--budget", "fair", file}).out, "jazz\t0.000\t0.00\t12\n"));
    EXPECT_EQ(split(runHardest({"--top", "2", file}).out, '\n').size(), 2U);
}

TEST(Hardest, AWrongCallExitsWithTwoAndUnusableWordsWithOne) {
    for (const char* call : {"", "--misses 0 words.txt", "--budget 7 words.txt", "--games -1 x",
                             "--misses 3 --budget fair words.txt", "--threads 1.5 words.txt"}) {
        EXPECT_EQ(runHardest(split(call, ' ')).status, 2) << call;
    }
    EXPECT_EQ(runHardest({"no such file"}).status, 1);
    EXPECT_TRUE(startsWith(runHardest({"--help"}).out, "Usage: hardest"));
}

TEST(Hardest, ShowsProgressOnATerminalAndThenWipesIt) {
    PseudoTerminal terminal("'" + programNamedBy("EXAMPLES") +
                            "/hardest' --games 100 --top 1 words.txt");
    terminal.waitFor("\rPlaying: 50%");
    terminal.waitFor("\rPlaying: 99%\r             \r");
    EXPECT_TRUE(contains(terminal.waitForExit(), "\t"));
}
