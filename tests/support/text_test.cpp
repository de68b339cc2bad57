// Looking at text and cleaning it.

#include "support/text.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace {

using TextAndResult = std::pair<std::string_view, std::string_view>;

}  // namespace

TEST(Text, FindsAPartAnywhereAtTheStartOrAtTheEnd) {
    EXPECT_TRUE(contains("yellow", "ll"));
    EXPECT_FALSE(contains("yellow", "lol"));
    EXPECT_TRUE(startsWith("yellow", "yell"));
    EXPECT_TRUE(endsWith("yellow", "low"));
    for (std::string_view part : {"ell", "yellow yellow"}) {
        EXPECT_FALSE(startsWith("yellow", part)) << part;
        EXPECT_FALSE(endsWith("yellow", part)) << part;
    }
}

TEST(Text, ALetterAndItsAccentsAreOneCharacter) {
    EXPECT_EQ(toCharacters("pe\u0301che\u0301"), U"péché");
    EXPECT_EQ(toCharacters("e\u0323\u0302ж"), U"ệж");
    EXPECT_EQ(toCharacters("q\u0301"), U"q\u0301");  // There is no such single character.
}

TEST(Text, CountsCharactersAndLettersRatherThanBytes) {
    EXPECT_EQ(countCharacters("cafe\u0301 ёж-2"), 9U);
    EXPECT_EQ(countLetters("cafe\u0301 ёж-2"), 6U);
    EXPECT_EQ(countCharacters(""), 0U);
}

TEST(Text, ControlsAndBrokenBytesAreNotPrintable) {
    EXPECT_TRUE(isPrintable("crème brûlée!"));
    for (std::string_view text : {"a\tb", "\x1b[A", "caf\xE9", "a\u200B"}) {
        EXPECT_FALSE(isPrintable(text)) << tidy(text);
    }
}

TEST(Text, AWholeNumberIsDigitsAloneAndFitsIn64Bits) {
    EXPECT_EQ(parseWholeNumber("0"), 0U);
    EXPECT_EQ(parseWholeNumber("0079"), 79U);
    EXPECT_EQ(parseWholeNumber("18446744073709551615"), UINT64_MAX);
    for (std::string_view text :
         {"", "-1", "+1", "2.5", "1e3", " 1", "/", ":", "²", "18446744073709551616"}) {
        EXPECT_FALSE(parseWholeNumber(text).has_value()) << text;
    }
}

TEST(Text, MeasuresAnEscapeSequenceOnlyOnceItIsComplete) {
    for (std::string sequence : {"\033[A", "\033OP", "\033[[A", "\033[15~", "\033[1;31m", "\033(B",
                                 "\033x", "\033é", "\033\033[A", "\033]0;hi\a", "\033]8;;\033\\"}) {
        SCOPED_TRACE(testing::PrintToString(sequence));
        EXPECT_EQ(escapeLength(sequence), sequence.size());
        EXPECT_EQ(escapeLength(sequence + "more"), sequence.size());
        sequence.pop_back();
        EXPECT_EQ(escapeLength(sequence), std::string_view::npos);
    }
}

TEST(Text, TrimsEveryKindOfSpaceFromTheEndsOnly) {
    const TextAndResult cases[] = {{"", ""},
                                   {" \t\r\n", ""},
                                   {" a  b\r", "a  b"},
                                   {"\u00A0à\u3000", "à"},
                                   {"a \x80", "a \x80"},
                                   {"\x80\x80", "\x80\x80"}};
    for (auto [text, trimmed] : cases) {
        EXPECT_EQ(trim(text), trimmed);
    }
}

TEST(Text, TakesLinesUpToOneWithNoLineEnd) {
    std::string_view text = "one\n\nthree";
    for (std::string_view line : {"one", "", "three"}) {
        EXPECT_EQ(takeLine(text), line);
    }
    EXPECT_EQ(text, "");
}

TEST(Text, SplittingDropsEmptyPiecesAndJoiningKeepsThem) {
    EXPECT_EQ(split(",a,,bc,d", ','), (Strings{"a", "bc", "d"}));
    EXPECT_EQ(split("", ','), Strings());
    EXPECT_EQ(join({"", "a", "a"}, ", "), ", a, a");
    EXPECT_EQ(join({}, ", "), "");
}

TEST(Text, ChangesCaseInEveryScript) {
    EXPECT_EQ(lowerCase("Été-2 ЁЖ Ω"), "été-2 ёж ω");
    EXPECT_EQ(upperCase("Été-2 ёж ω"), "ÉTÉ-2 ЁЖ Ω");
}

TEST(Text, TidyingLeavesOneSafeLine) {
    const TextAndResult cases[] = {{" ice \t\u00A0cream\r\n", "ice cream"},
                                   {"\033[31mred\033[0m", "red"},
                                   {"a\033]0;title\ab", "ab"},
                                   {"cut\033[1;", "cut"},
                                   {"\uFEFFbe\all\x7f", "bell"},
                                   {"cafe\u0301", "café"},
                                   {"caf\xE9", "caf\uFFFD"}};
    for (auto [text, tidied] : cases) {
        EXPECT_EQ(tidy(text), tidied);
    }
}

TEST(Text, AQuotationIsTidiedAndCutAfter200Columns) {
    std::string longest(200, 'a');
    EXPECT_EQ(inQuotes("\033[2Jhi\n"), "\"hi\"");
    EXPECT_EQ(inQuotes(longest), '"' + longest + '"');
    EXPECT_EQ(inQuotes(longest + "b"), '"' + longest + "...\"");
}

TEST(Text, OnlyACountOfOneIsSingular) {
    EXPECT_EQ(counted(0, "letter"), "0 letters");
    EXPECT_EQ(counted(1, "guess", "guesses"), "1 guess");
    EXPECT_EQ(counted(2, "guess", "guesses"), "2 guesses");
}

TEST(Text, CaseCanBeIgnoredInComparingAndHashing) {
    EXPECT_TRUE(equalIgnoringCase("ÉTÉ", "été"));
    EXPECT_FALSE(equalIgnoringCase("été", "ete"));
    EXPECT_FALSE(equalIgnoringCase("cat", "cats"));
    EXPECT_EQ(hashIgnoringCase("ÉTÉ"), hashIgnoringCase("été"));
}

TEST(Text, AnUnfinishedEscapeSequenceEndsWithItsLine) {
    std::string text = "\033[1;31mcat\033[0m;pet\ndog\033]0;title\nhen\n";
    removeEscapes(text);
    EXPECT_EQ(text, "cat;pet\ndog\nhen\n");
}

TEST(Text, ACellCannotBecomeAFormula) {
    for (std::string text : {"=1+1", "+1", "-ing", "@home", "\"=1+1\""}) {
        EXPECT_EQ(asCell(text), "'" + text);
    }
    for (std::string text : {"", "x-ray", "a=b", "say \"hi\""}) {
        EXPECT_EQ(asCell(text), text);
    }
}
