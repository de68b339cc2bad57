#include "ui/options.hpp"

#include <gtest/gtest.h>

#include "support/CommandLine.hpp"
#include "support/layout.hpp"

namespace {

Options optionsOf(std::string_view call) {
    return parseOptions(split(call, ' '));
}

std::string refusalOfCall(std::string_view call) {
    try {
        optionsOf(call);
    } catch (const UsageError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

TEST(Options, NoneMeansAnyWordAndTheUsualRules) {
    Options options = optionsOf("");
    EXPECT_FALSE(options.help || options.version || options.list || options.xray);
    EXPECT_FALSE(options.word || options.view || options.rules.budget);
    EXPECT_EQ(options.source.path + options.filter.category, "");
    EXPECT_EQ(options.rules.accents, Accents::Ignored);
    EXPECT_EQ(options.art, Art::Gallows);
}

TEST(Options, EachReachesItsField) {
    Options options = optionsOf(
        "--budget 99 my.txt --category=Food --seed 18446744073709551615 --art balloons --xray "
        "--exact-accents --list");
    EXPECT_EQ(options.rules.budget, 99);
    EXPECT_EQ(options.source.path, "my.txt");
    EXPECT_EQ(options.filter.category, "Food");
    EXPECT_EQ(options.seed, UINT64_MAX);
    EXPECT_EQ(options.art, Art::Balloons);
    EXPECT_EQ(options.rules.accents, Accents::Exact);
    EXPECT_TRUE(options.xray && options.list);
}

TEST(Options, AHintLosesItsEscapeCodes) {
    Options options = parseOptions({"--word", "ice cream", "--hint", " \x1b[31mcold "});
    EXPECT_EQ(options.word, "ice cream");
    EXPECT_EQ(options.hint, "cold");
}

TEST(Options, EachViewHasItsName) {
    EXPECT_EQ(optionsOf("--view board").view, ViewKind::Board);
    EXPECT_EQ(optionsOf("--view plain").view, ViewKind::Plain);
    EXPECT_EQ(optionsOf("--view compact").view, ViewKind::Compact);
    EXPECT_EQ(optionsOf("--view Spoken").view, ViewKind::Spoken);
}

TEST(Options, ALengthIsANumberOrARange) {
    EXPECT_EQ(optionsOf("--length 6").filter.fewestLetters, 6U);
    EXPECT_EQ(optionsOf("--length 6").filter.mostLetters, 6U);
    EXPECT_EQ(optionsOf("--length 4-8").filter.fewestLetters, 4U);
    EXPECT_EQ(optionsOf("--length 4-8").filter.mostLetters, 8U);
}

TEST(Options, TheSeedDiffersFromCallToCallUnlessItIsGiven) {
    std::uint64_t first = optionsOf("").seed;
    int tries = 0;  // A coarse clock may not have moved between two calls.
    while (tries < 1000 && optionsOf("").seed == first) {
        ++tries;
    }
    EXPECT_LT(tries, 1000);
    EXPECT_EQ(optionsOf("--seed 0").seed, 0U);
}

TEST(Options, AWrongValueIsRefusedWithWhatIsNeeded) {
    for (std::string call :
         {"--budget 0", "--budget 100", "--budget -1", "--budget 2.5", "--length 0", "--length 8-4",
          "--length 4-", "--length -4", "--length 1-2-3", "--length six", "--seed -1",
          "--seed 18446744073709551616", "--view fancy", "--art rope", "--word"}) {
        EXPECT_PRED2(startsWith, refusalOfCall(call), split(call, ' ')[0] + " needs ");
    }
}

TEST(Options, OneThatWouldDoNothingIsRefused) {
    EXPECT_PRED2(contains, refusalOfCall("--hint cold"), "give both");
    EXPECT_PRED2(contains, refusalOfCall("--word ice cream"), "put a phrase in quotes");
    EXPECT_PRED2(startsWith, refusalOfCall("--word ice --category Food"), "--category is for");
    EXPECT_PRED2(startsWith, refusalOfCall("--word ice --length 3"), "--length is for");
}

TEST(Options, HelpAndVersionWinOverAWrongValue) {
    EXPECT_TRUE(optionsOf("--budget 0 --help").help);
    EXPECT_TRUE(optionsOf("--budget 0 --version").version);
}

TEST(Options, TheHelpNamesEachOfThemAndFitsEightyColumns) {
    for (const std::string& name : split("word hint budget category length seed view art xray "
                                         "exact-accents list help version",
                                         ' ')) {
        EXPECT_PRED2(contains, helpText(), "--" + name);
    }
    for (const std::string& line : split(helpText(), '\n')) {
        EXPECT_LE(displayWidth(line), 80U) << line;
    }
}

TEST(Options, TheOverridesReachTheWordSource) {
    WordSource source = optionsOf("--format TABLE --columns Term,,3 --encoding koi8-r").source;
    EXPECT_EQ(source.layout.format, "table");
    EXPECT_EQ(source.layout.columns, Strings({"Term", "", "3"}));
    EXPECT_EQ(source.encoding, "koi8-r");
}

TEST(Options, AWrongOverrideSaysWhatIsNeeded) {
    for (std::string columns : {"0", "-1", "1.5", ",2", "1,2,3,4", "99999999999999999999"}) {
        EXPECT_TRUE(contains(refusalOfCall("--columns " + columns), "a number from 1")) << columns;
    }
    EXPECT_TRUE(contains(refusalOfCall("--format xml"), "lines, pairs, table"));
    EXPECT_TRUE(contains(refusalOfCall("--encoding klingon"), "iconv -l"));
    EXPECT_TRUE(contains(refusalOfCall("--format prose --columns 1"), "leave one out"));
    EXPECT_TRUE(contains(refusalOfCall("--level 2 --columns 1"), "leave one out"));
    EXPECT_TRUE(contains(refusalOfCall("--word cat --format prose"), "leave one out"));
}

TEST(Options, TheBudgetMayBeFair) {
    EXPECT_TRUE(optionsOf("--budget Fair").rules.fair);
    EXPECT_FALSE(optionsOf("--budget fair").rules.budget);
    EXPECT_FALSE(optionsOf("--budget 7").rules.fair);
}
