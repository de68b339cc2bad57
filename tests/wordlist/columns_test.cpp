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

TEST(Columns, TablesWithTheSameHeaderMayStandSideBySide) {
    const char* text = "Word,Hint,,Word,Hint\ncat,pet,,dog,barks\nhen,lays,,,\n";
    expectReadings({{text, "cat<pet> / dog<barks> / hen<lays>"},
                    {"Word,Topic,Word,Topic\ncat,Pets,ox,Farm\nrat,Pets\n",
                     "cat[Pets] / ox[Farm] / rat[Pets]"}});
    expectReadings({{text, "cat<pet> / hen<lays>"}}, {"", {"", {"1", "2"}}});
}

TEST(Columns, EntriesThatLookLikeAHeaderStay) {
    expectReadings({
        {"up,down\nfront,back\n", "up<down> / front<back>"},
        {"cat,gato\nquestion,answer\n", "cat<gato> / question<answer>"},
        {"Noun,Name\nTheme,Key word\n", "Noun<Name> / Theme<Key word>"},
        {"answer,reply\ncat,pet\n", "answer<reply> / cat<pet>"},
    });
}

TEST(Columns, AColumnWithAnUnknownNameTakesTheRoleThatIsLeft) {
    expectReadings({
        {"Word,French\ncat,chat\n", "cat<chat>"},
        {"Definition,Animal\npet,cat\n", "cat<pet>"},
        {"Word,French,German\ncat,chat,Katze\n", "cat<chat>", "--columns 1,3"},
    });
}

TEST(Columns, ATitleOrAnUnknownHeaderIsADoubt) {
    expectReadings({
        {"Unit 3 words\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>", "with --skip 1;"},
        {"Spelling,\n,\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>", "with --skip 1;"},
        {"Animal,Fact\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>", "1,2 --skip 0"},
        {"# mine\n\nanimal,clue\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>", "1,2 --skip 3;"},
        {"batalla,año\nWaterloo,1815\nHastings,1066\n", "Waterloo<1815> / Hastings<1066>",
         "1,2 --skip 1;"},
        {"palabra;pista\ngato;le gusta dormir\nperro;ladra por la noche\n",
         "gato<le gusta dormir> / perro<ladra por la noche>", "1,2 --skip 1;"},
        {"Unidad 3\nPalabra,Pista\ngato,maúlla\nperro,ladra\n", "gato<maúlla> / perro<ladra>",
         "1,2 --skip 2;"},
        {"mot;sens\nchat;cat\nchien;dog\n", "chat<cat> / chien<dog>", "1,2 --skip 1;"},
        {"Palabra|Pista\ngato|maúlla\nperro|ladra\n", "gato<maúlla> / perro<ladra>",
         "1,2 --skip 1;"},
        {"Chile\nPeru - Lima\nCuba - Havana\nMali - Bamako\n",
         "Chile / Peru<Lima> / Cuba<Havana> / Mali<Bamako>", "read with --skip 1"},
    });
}

TEST(Columns, AGivenHintEndsAtAColumnButNotAtAComma) {
    expectReadings({{"be - was - been\nsee - saw - seen\n", "be<was> / see<saw>"},
                    {"cat,small, furry\ndog,loud\n", "cat<small, furry> / dog<loud>"}},
                   {"", {"", {"1", "2"}}});
}

TEST(Columns, ColumnsByNumberLeaveTheHeaderInDoubt) {
    const char* capitals = "Country,Capital\nPeru,Lima\nCuba,Havana\n";
    expectReadings({{capitals, "Capital / Lima / Havana", "read with --columns 2 --skip 1"}},
                   {"", {"", {"2"}}});
    expectReadings({{capitals, "Lima / Havana"}}, {"", {"", {"2"}, 1}});
    expectReadings({{capitals, "Lima / Havana"}}, {"", {"", {"capital"}}});
}

TEST(Columns, AFirstColumnThatHardlyHoldsTheWordsIsADoubt) {
    expectReadings({
        {"a pet that purrs,cat\nit barks at night,dog\n",
         "cat<a pet that purrs> / dog<it barks at night>", "read with --columns 1,2"},
        {"pets,cat\npets,dog\nfarm,hen\n", "cat[pets] / dog[pets] / hen[farm]",
         "read with --columns 1,2"},
        {"pets,cat\n,dog\n,rat\n", "cat[pets] / dog / rat", "read with --columns 1,2"},
        {"French,English,chat,cat\nFrench,English,chien,dog\n",
         "chat<cat>[French] / chien<dog>[French]", "4,3,1"},
        {"cat,pets\ndog,pets\nhen,farm\n", "cat<pets> / dog<pets> / hen<farm>"},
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
        {"", {"", {"2", "1"}}});
}

TEST(Columns, ColumnsAreChosenByName) {
    expectReadings(
        {
            {"Unit,English,French\nPets,cat,chat\n", "chat[Pets]"},
            {"#separator:tab\nFrench\tUnit\nchat\tPets\n", "chat[Pets]"},
            {"Word,Hint\ncat,pet\n",
             "there is no column \"french\"; give --columns a number from 1 to 2, or a name from "
             "\"Word, Hint\""},
            {"", "it has no word to play; put one word or phrase on each line, with no # in front"},
        },
        {"", {"", {"french", "", "Unit"}}});
}
