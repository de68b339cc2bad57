// Facts about single characters, and UTF-8 in both directions.

#include "support/unicode.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace {

// The characters of a text that pass a test.
std::u32string charactersThatPass(bool (*test)(char32_t), std::u32string_view text) {
    std::u32string passed;
    for (char32_t character : text) {
        if (test(character)) {
            passed += character;
        }
    }
    return passed;
}

std::u32string eachCharacterChanged(char32_t (*change)(char32_t), std::u32string text) {
    for (char32_t& character : text) {
        character = change(character);
    }
    return text;
}

}  // namespace

TEST(Unicode, KnowsTheLettersOfLatinGreekAndCyrillic) {
    EXPECT_EQ(charactersThatPass(isLetter, U"@AZ[`az{5 -é×ß÷ΩжЁ€\u0301\U0010FFFF"), U"AZazéßΩжЁ");
    EXPECT_EQ(charactersThatPass(isLetter, U"人々。コー・ʻª"), U"人々コー");
}

TEST(Unicode, KnowsDigitsMarksSpacesAndControls) {
    EXPECT_EQ(charactersThatPass(isDigit, U"/09:a²"), U"09");
    EXPECT_EQ(charactersThatPass(isMark, U"e'é\u0301\u0308"), U"\u0301\u0308");
    EXPECT_EQ(charactersThatPass(isSpace, U"\b\t\n\r\x0e _\u00A0é\u3000"), U"\t\n\r \u00A0\u3000");
    EXPECT_EQ(charactersThatPass(isControl, U"\x1f ~\x7f\x9bé\u200B\uFEFF"),
              U"\x1f\x7f\x9b\u200B\uFEFF");
}

TEST(Unicode, ChangesTheCaseOfLettersOnly) {
    EXPECT_EQ(eachCharacterChanged(toLower, U"@AZ[aÉΩЖж€\U0010FFFF"), U"@az[aéωжж€\U0010FFFF");
    EXPECT_EQ(eachCharacterChanged(toUpper, U"`az{Aéωжß5"), U"`AZ{AÉΩЖß5");
}

TEST(Unicode, LowersFinalSigmaAndDottedIToTheUsualLetters) {
    EXPECT_EQ(eachCharacterChanged(toLower, U"Σςİ"), U"σσi");
}

TEST(Unicode, TakesOffAccentsButLeavesShortIAlone) {
    EXPECT_EQ(eachCharacterChanged(withoutAccent, U"eéñüệάёй"), U"eenueαей");
    EXPECT_EQ(eachCharacterChanged(withoutAccent, U"ıøłđßæœ"), U"ioldsao");
}

TEST(Unicode, ComposesALetterOnlyWithAMarkThatItCanCarry) {
    EXPECT_EQ(compose('e', 0x301), U'é');
    EXPECT_EQ(compose(U'и', 0x306), U'й');
    EXPECT_EQ(compose('e', 'e'), 0U);
    EXPECT_EQ(compose('q', 0x301), 0U);
    EXPECT_EQ(compose('e', 0x305), 0U);
    EXPECT_EQ(compose(0x10FFFF, 0x301), 0U);
}

TEST(Unicode, KnowsHowManyColumnsACharacterFills) {
    const std::pair<char32_t, int> cases[] = {{'a', 1},  {U'ж', 1},  {0x301, 0},
                                              {'\a', 0}, {U'語', 2}, {0x1F600, 2}};
    for (auto [character, columns] : cases) {
        EXPECT_EQ(columnsOf(character), columns) << toUtf8(character);
    }
}

TEST(Utf8, WritesCharactersOfOneToFourBytes) {
    EXPECT_EQ(toUtf8('a') + toUtf8(U'é') + toUtf8(U'€') + toUtf8(0x1F600),
              "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80");
}

TEST(Utf8, ReadsBackTheCharactersAtTheEdgesOfEachLength) {
    const std::pair<char32_t, std::size_t> cases[] = {
        {0, 1},      {0x7F, 1},   {0x80, 2},   {0x7FF, 2},   {0x800, 3},
        {0xD7FF, 3}, {0xE000, 3}, {0xFFFF, 3}, {0x10000, 4}, {0x10FFFF, 4}};
    for (auto [character, length] : cases) {
        std::string bytes = toUtf8(character) + "!";
        std::string_view rest = bytes;
        EXPECT_EQ(utf8Length(bytes[0]), length);
        EXPECT_EQ(takeCharacter(rest), character);
        EXPECT_EQ(rest, "!");
    }
}

TEST(Utf8, ReadsIllegalBytesAsOneBrokenCharacter) {
    for (std::string_view bytes : {
             "\x80", "\xC1", "\xF5",              // cannot start a character
             "\xC3", "\xE2\x82",                  // cut short
             "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF",  // longer than needed
             "\xED\xA0\x80", "\xED\xBF\xBF",      // surrogates
             "\xF4\x90\x80\x80"                   // past the last character
         }) {
        SCOPED_TRACE(testing::PrintToString(bytes));
        EXPECT_EQ(takeCharacter(bytes), brokenCharacter);
        EXPECT_EQ(bytes, "");
    }
}

TEST(Utf8, ABrokenCharacterDoesNotSwallowTheNextOne) {
    std::string_view text = "\xE9t";
    EXPECT_EQ(takeCharacter(text), brokenCharacter);
    EXPECT_EQ(text, "t");
}
