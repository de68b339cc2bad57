// Running text, and the lists that look like it.

#include "tests/wordlist/readings.hpp"

TEST(ProseLayout, ShortProseGivesItsWordsWithANote) {
    expectReadings({
        {"It was late. The dog barked, and we ran.\n",
         "It / we / was / The / dog / and / ran / late / barked", "--format lines"},
        {"We ran up the hill and then\nran down it.\n",
         "We / up / it / ran / the / and / ran / hill / then / down", "--format lines"},
    });
}

TEST(ProseLayout, AGutenbergBookLosesItsLicence) {
    expectReadings({
        {"Licence\n*** START OF THE BOOK ***\nCall me Al.\n*** END OF THE BOOK ***\nTerms\n",
         "me / Al / Call"},
    });
}

TEST(ProseLayout, ApostrophesAndHyphensStayOnlyInsideWords) {
    expectReadings(
        {
            {"'So'--don't be well-known, I 2nd “Zoë”!", "So / be / Zoë / don't / well-known"},
        },
        {"", {"prose"}});
}

TEST(ProseLayout, AGlossaryIsNotProse) {
    expectReadings({
        {"ice: It is water when cold. It floats.\nfog: It is a low cloud. It hides things.\n",
         "ice<It is water when cold. It floats.> / fog<It is a low cloud. It hides things.>"},
    });
}

TEST(ProseLayout, SayingsStayWhole) {
    expectReadings({
        {"Do not put all your eggs in one basket\nAll is well.\n",
         "Do not put all your eggs in one basket / All is well."},
        {"Easy come, easy go\nNo pain, no gain\n", "Easy come, easy go / No pain, no gain",
         "--format table"},
    });
}

TEST(ProseLayout, VerseAndLongLinesStayWholeWithANote) {
    expectReadings({
        {"The wind is up,\nThe night is cold,\n", "The wind is up, / The night is cold,",
         "--format prose"},
        {"cat dog hen ant bee fly\n", "cat dog hen ant bee fly", "--format lists"},
    });
}

TEST(ProseLayout, LongProseNeedsNoNote) {
    std::string book;
    for (int paragraph = 0; paragraph < 20; ++paragraph) {
        book += "The fog came in, and the boats, one\nby one, came home to the harbour.\n\n";
    }
    Strings notes;
    WordList words = readWords(book, {}, notes);
    ASSERT_EQ(words.size(), 20U * 15);
    EXPECT_EQ(words[0].word, "in");
    EXPECT_EQ(words[words.size() - 1].word, "harbour");
    EXPECT_EQ(notes, Strings());
}
