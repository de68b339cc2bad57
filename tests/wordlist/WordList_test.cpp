// Keeping entries and their categories, and accounting for those that are skipped.

#include "wordlist/WordList.hpp"

#include <gtest/gtest.h>

TEST(WordList, StartsWithNothing) {
    WordList words;
    EXPECT_EQ(words.size(), 0U);
    EXPECT_EQ(words.getCategories(), Strings());
    EXPECT_EQ(words.skippedNote(), "");
}

TEST(WordList, KeepsWordsAndHintsInOrder) {
    WordList words;
    words.add("mango", "fruit", 1);
    words.add("Ёж-2", "", 2);
    ASSERT_EQ(words.size(), 2U);
    EXPECT_EQ(words[0].word, "mango");
    EXPECT_EQ(words[0].hint, "fruit");
    EXPECT_EQ(words[1].word, "Ёж-2");
    EXPECT_EQ(words[1].hint, "");
    EXPECT_EQ(words[1].letters, 2U);
}

TEST(WordList, TidiesEveryPartOfAnEntry) {
    WordList words;
    words.setCategory(" Hot\tdrinks\a");
    words.add(" cafe\u0301  noir\r", "\033[31mno milk", 1);
    EXPECT_EQ(words[0].word, "café noir");
    EXPECT_EQ(words[0].hint, "no milk");
    EXPECT_EQ(words[0].category, "Hot drinks");
}

TEST(WordList, CutsAVeryLongHint) {
    WordList words;
    words.add("mango", std::string(70000, 'a'), 1);
    words.add("lime", "", 2);
    EXPECT_EQ(words[0].hint.size(), 1003U);
    EXPECT_EQ(words[1].word, "lime");
}

TEST(WordList, ACategoryKeepsItsFirstSpelling) {
    WordList words;
    for (const char* category : {"", "Food", "Food", "Art", "FOOD", ""}) {
        words.setCategory(category);
        words.add("word", "", 1);
    }
    Strings found;
    for (std::size_t position = 0; position < words.size(); ++position) {
        found.emplace_back(words[position].category);
    }
    EXPECT_EQ(found, (Strings{"", "Food", "Food", "Art", "Food", ""}));
    EXPECT_EQ(words.getCategories(), (Strings{"Food", "Art"}));
}

TEST(WordList, DoesNotOfferACategoryWithNoPlayableEntry) {
    WordList words;
    words.setCategory("Empty");
    words.setCategory("Numbers");
    words.add("42", "", 3);
    EXPECT_EQ(words.getCategories(), Strings());
}

TEST(WordList, SkipsEntriesWithFewerThanTwoLettersAndNamesTheFirstThreeLines) {
    WordList words;
    std::size_t line = 0;
    for (const char* word : {"a", "ox", "", "42", "é!", "---"}) {
        words.add(word, "", ++line);
    }
    ASSERT_EQ(words.size(), 1U);
    EXPECT_EQ(words[0].word, "ox");
    EXPECT_EQ(words.skippedNote(),
              "skipped 5 entries with fewer than two letters (lines 1, 3, 4, ...)");
}

TEST(WordList, TheLimitIs200CharactersRatherThanBytes) {
    WordList words;
    words.add(join(Strings(200, "ж"), ""), "", 1);
    words.add(std::string(201, 'a'), "", 2);
    ASSERT_EQ(words.size(), 1U);
    EXPECT_EQ(words[0].letters, 200U);
    EXPECT_EQ(words.skippedNote(), "skipped 1 entry with over 200 characters (line 2)");
}

TEST(WordList, GivesBothReasonsInOneNote) {
    WordList words;
    words.add(std::string(201, 'a'), "", 4);
    words.add("a", "", 7);
    EXPECT_EQ(words.skippedNote(),
              "skipped 1 entry with fewer than two letters (line 7) and "
              "1 entry with over 200 characters (line 4)");
}

TEST(WordList, SkipsAWordWithABrokenCharacterBecauseItCouldNotBePlayed) {
    WordList words;
    words.add("caf\xE9", "", 7);
    EXPECT_EQ(words.size(), 0U);
    EXPECT_EQ(words.skippedNote(), "skipped 1 entry with a broken character (line 7)");
}
