// Finding a table's header, its titles and the meaning of its columns.

#include "tests/wordlist/readings.hpp"

TEST(Columns, AHeaderIsKnownInAnyCaseAndOrder) {
    expectReadings({
        {"word,hint,category\ncat,pet,Animals\n", "cat<pet>[Animals]"},
        {"CLUE;Theme;ANSWER\npet;Animals;cat\n", "cat<pet>[Animals]"},
        {"Topic\tTerm\tNotes\tDefinition\nAnimals\tcat\teasy\tpet\n", "cat<pet>[Animals]"},
        {"Vocabulary Word,Part of Speech,Definition\ncat,noun,pet\n", "cat<pet>"},
    });
}

TEST(Columns, TitlesAboveAHeaderAndRepeatsOfItAreLeftOut) {
    expectReadings({
        {"Our list,,\n,,\nClass,4b,\nWord,Hint,\ncat,pet,\nWord,Hint,\ndog,barks,\n",
         "cat<pet> / dog<barks>"},
    });
}

TEST(Columns, EntriesThatLookLikeAHeaderStay) {
    expectReadings({
        {"up,down\nfront,back\n", "up<down> / front<back>"},
        {"cat,gato\nquestion,answer\n", "cat<gato> / question<answer>"},
        {"Noun,Name\nTheme,Key word\n", "Noun<Name> / Theme<Key word>"},
        {"answer,reply\ncat,pet\n", "answer<reply> / cat<pet>"},
    });
}

TEST(Columns, AColumnWithAnUnknownNameIsGuessedWithANote) {
    expectReadings({
        {"Word,French\ncat,chat\n", "cat<chat>", "\"French\" for the hints"},
        {"Definition,Animal\npet,cat\n", "cat<pet>", "\"Animal\" for the words"},
    });
}

TEST(Columns, ATitleWithoutAHeaderGetsANote) {
    expectReadings({
        {"Unit 3 words\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>", "for a title"},
        {"Vocabulary,\n,\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>", "for a title"},
        {"Animal,Fact\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>", "for a title"},
    });
}

TEST(Columns, AFirstEntryWithoutAHintIsNoTitle) {
    expectReadings({
        {"Chile\nPeru - Lima\nCuba - Havana\nMali - Bamako\n",
         "Chile / Peru<Lima> / Cuba<Havana> / Mali<Bamako>"},
    });
}

TEST(Columns, ColumnsAreChosenByNumber) {
    expectReadings(
        {
            {"pet,cat\nbarks,dog\n", "cat<pet> / dog<barks>"},
            {"Word,Hint\npet,cat\n", "cat<pet>"},
            {"cat\n",
             "there is no column \"2\"; give --columns a number from 1 to 1, or a name from "
             "\"cat\""},
        },
        {"", "", {"2", "1"}});
}

TEST(Columns, ColumnsAreChosenByName) {
    expectReadings(
        {
            {"Unit,English,French\nPets,cat,chat\n", "chat[Pets]"},
            {"#separator:tab\nFrench\tUnit\nchat\tPets\n", "chat[Pets]"},
            {"Word,Hint\ncat,pet\n",
             "there is no column \"french\"; give --columns a number from 1 to 2, or a name from "
             "\"Word, Hint\""},
            {"", "it has no word to play; put one word or phrase on each line"},
        },
        {"", "", {"french", "", "Unit"}});
}
