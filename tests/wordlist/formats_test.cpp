// What a file declares, and the kinds of file that are easily misread.

#include <random>

#include "tests/wordlist/readings.hpp"

TEST(OwnFormat, IsNeverTakenForAnother) {
    expectReadings({
        {"[A]\nword | hint\ncat | pet\n", "word<hint>[A] / cat<pet>[A]"},
        {"term | definition\ncat | pet\n", "term<definition> / cat<pet>"},
        {"[A]\nsea lion\nice cream\n", "sea lion[A] / ice cream[A]"},
        {"[A]\nUp\nMonsters, Inc.\n", "Up[A] / Monsters, Inc.[A]"},
        {"[A]\ncat | \"a pet\nor | a | b\nruler | 12\"\n",
         "cat<\"a pet>[A] / or<a | b>[A] / ruler<12\">[A]"},
        {"[A]\ndate | the 4th of ___\n", "date<the 4th of ___>[A]"},
        {"Word | Hint\ncat | pet\n", "cat<pet>"},
        {"[A]\ncat,pet\ndog,barks\n", "cat<pet>[A] / dog<barks>[A]"},
    });
}

TEST(OwnFormat, AddingAnEntryChangesNoOther) {
    const Strings words = {"word",
                           "Term",
                           "front",
                           "sea lion",
                           "Monsters, Inc.",
                           "\"quoted",
                           "12\" ruler",
                           "cat,dog,hen",
                           "anchor/MDGS",
                           "Pets: a, b, c",
                           "river 9120",
                           "ab - cd",
                           "It was late. The night was dark and the road was long",
                           "french"};
    const Strings hints = {"",         " | definition", " | back",  " | \"",
                           " | a | b", " | x\ty",       "|english", " | <b>{{c1::ab}}</b>"};
    std::mt19937 random(1);
    auto entry = [&] { return words[random() % words.size()] + hints[random() % hints.size()]; };
    auto entriesIn = [](const Strings& lines) {
        Strings notes;
        return describe(readWords(join(lines, "\n"), {}, notes));
    };
    for (int round = 0; round < 100; ++round) {
        Strings lines = {"[First]", "cat | a pet"};
        Strings alone = {entriesIn(lines)};
        for (int added = 0; added < 8; ++added) {
            std::size_t place = random() % (alone.size() + 1);
            lines.insert(lines.begin() + place + 1, entry());
            std::string both = entriesIn({"[First]", "ox | ox", lines[place + 1]});
            alone.insert(alone.begin() + place, both.substr(both.find(" / ") + 3));
            ASSERT_EQ(entriesIn(lines), join(alone, " / ")) << join(lines, "\n");
        }
    }
}

TEST(Markdown, OnlyBulletsAndTablesHoldEntries) {
    expectReadings(
        {
            {"# Farm\n- [Top](#top)\n\nLearn these by Friday, please.\n* **hen** - lays _eggs_\n- "
             "[x] [cow](a.md): moos\n"
             "```\n- not this\n```\nSea\n===\n1) sea_cow, large\n",
             "hen<lays eggs>[Farm] / cow<moos>[Farm] / sea_cow, large[Sea]", "--level"},
            {"Meaning | Word\n--|--\npet | `cat`\n", "cat<pet>"},
            {"|Hint|Word|\n|-|-|\n|pet|cat|\n\n## B\n| Animal | Noise |\n|:-:|--|\n| dog | barks "
             "|\n",
             "cat<pet> / dog<barks>[B]",
             "--format markdown; it can also be read with --columns 3,2"},
            {"- cat\ndog\n", "cat", "1 entry with no bullet (line 2)"},
            {"- **sea lion** it barks\n**cat**: it purrs\n", "sea lion<it barks>",
             "no bullet (line 2)"},
            {"| | |\n|-|-|\n|cat|pet|\n|dog|barks|\n", "cat<pet> / dog<barks>"},
            {"# mine\ncat\ndog\n", "cat / dog"},
        },
        {"list.MD"});
}

TEST(Anki, AnAnswerIsNeverLeftInItsHint) {
    expectReadings({
        {"#html:false\n{{c1::Paris is {{c2::French::whose?}}}}: {{c3::french}} fries }}\t\n",
         "French<Paris is ___: ___ fries }}>"},
        {"#html:false\n{{c1::un}}happy under the sun\t\n", "un<___happy under the sun>"},
    });
}

TEST(Anki, IdsAndASpreadsheetsPaddingAreLeftOut) {
    expectReadings({
        {"#separator:tab\ncat;pet\n", "cat;pet", "--format table"},
        {"#separator:tab\nvocab_001\tcat\tpet\nvocab_002\tdog\tbarks\n", "cat<pet> / dog<barks>"},
        {"\"#separator:tab\";\n\"#deck:My Pets\";\ncat;pet\n", "cat<pet>[My Pets]"},
    });
}

TEST(Anki, AQuestionOnTheFrontIsADoubt) {
    expectReadings({{"#separator:tab\n#deck column:1\nPets\tWhat purrs?\tcat\n",
                     "cat<What purrs?>[Pets]", "read with --columns 2,3,1"}});
}

TEST(Tables, TabsThatLineUpAColumnAreOneGap) {
    expectReadings({
        {"ox\t\t\tpulls\nelephant\ttrumpets\nhen\n", "ox<pulls> / elephant<trumpets> / hen"},
        {"Word\t\tHint\nox\t\t\t- pulls\nelephant\t= trumpets\n", "ox<pulls> / elephant<trumpets>"},
        {"Word\tHint\tTopic\nox\t\tFarm\ncat\tpurrs\n", "ox[Farm] / cat<purrs>"},
    });
}

TEST(Tables, AStrayQuoteSwallowsNoRow) {
    expectReadings({
        {"cat, \"a pet\ndog, barks\nruler, 12\"\n", "cat<\"a pet> / dog<barks> / ruler<12\">"},
        {"cat;\"a pet\ndog;barks\"\n", "cat<\"a pet> / dog<barks\">"},
        {"cat,\"a pet, small\nof 4,000 g\"\ndog,barks\n",
         "cat<a pet, small of 4,000 g> / dog<barks>"},
    });
}

TEST(Tables, CountsAndRanksAreNeitherWordsNorHints) {
    expectReadings({
        {"1 the 500\n2 of 300\n", "the / of", "with --format counts;"},
        {"1\tthe\t500\n2\tof\t300\n", "the / of"},
        {"    500 the\n    300 of\n", "the / of", "with --format counts;"},
        {"rank,word,count\n1,the,5\n2,of,9\n", "the / of"},
        {"one,1\ntwo,2\n", "one<1> / two<2>"},
        {"Waterloo,1815\nHastings,1066\n", "Waterloo<1815> / Hastings<1066>"},
        {"Apollo 13\nCatch 22\n", "Apollo 13 / Catch 22"},
    });
}

TEST(Tables, AColumnIsJudgedByWhatItHolds) {
    expectReadings({
        {"cat,,Pets\ndog,,Pets\n", "cat[Pets] / dog[Pets]", "--columns 1,2,3"},
        {"run,v.,correr\ncat,n.,gato\n", "run<correr> / cat<gato>"},
        {"cat,pet,gato\ndog,barks,perro\nhen,lays,gallina\nox,pulls,buey\n",
         "cat<pet> / dog<barks> / hen<lays> / ox<pulls>", "--columns"},
        {"What purrs?,cat\nWhat barks?,dog\n", "cat<What purrs?> / dog<What barks?>",
         "--columns 1,2"},
        {"Country,Capital\nPeru,Lima\nCuba,Havana\n",
         "Country<Capital> / Peru<Lima> / Cuba<Havana>", "--columns 1,2 --skip 1"},
        {"German\tEnglish\nHund\tDog\n", "Hund<Dog>", "--columns"},
    });
}

TEST(Tables, ASeparatorMayBeTheWritersOwn) {
    expectReadings({
        {"cat -> a pet, small\ndog -> barks\n", "cat<a pet, small> / dog<barks>", "--format lines"},
        {"cat—a pet, small\ndog—barks\n", "cat<a pet, small> / dog<barks>", "--format lines"},
        {"cat......pet\nhorse....neighs\n", "cat<pet> / horse<neighs>", "--format lines"},
        {"cat：宠物\ndog：小狗\n", "cat<宠物> / dog<小狗>", "--format lines"},
        {"sep=：\ncat：宠物\ndog：小狗\n", "cat<宠物> / dog<小狗>"},
        {"well-known,famous\nrun-down,shabby\n", "well-known<famous> / run-down<shabby>"},
        {"Peru - Lima\nCuba - Havana\nMali - Bamako\nTimor-Leste\n",
         "Peru<Lima> / Cuba<Havana> / Mali<Bamako> / Timor-Leste", "--level 1"},
        {"cat::pet\ndog::barks\n", "cat<pet> / dog<barks>", "--format lines"},
        {"cat / pet\ndog / barks\n", "cat<pet> / dog<barks>", "--format lines"},
    });
}

TEST(Tables, AHashStartsACommentOrARow) {
    expectReadings({{"#word,hint\ncat,pet\nox,pulls\n# next, harder\n#tag,a label\n",
                     "cat<pet> / ox<pulls> / #tag<a label>"}});
}

TEST(Entries, ANoteInBracketsMovesToTheHint) {
    expectReadings({
        {"ribera (not orilla)\tbank\n(to) run\tcorrer\n",
         "ribera<bank (not orilla)> / run<correr (to)>"},
        {"brave adj. - bold\nRoe v. Wade - a case\n", "brave<bold adj.> / Roe v. Wade<a case>"},
        {"(Just Like) Starting Over\nHook (1991)\n", "(Just Like) Starting Over / Hook<(1991)>"},
    });
    expectReadings({{"Hook (1991)\n", "Hook (1991)"}}, {"", {"lines"}});
}

TEST(Tables, ARowOfMoreCellsThanASpreadsheetHasIsRefusedUnlessTheyAreEmpty) {
    std::string wide = "word,hint\ncat,pet" + std::string(20000, ',');
    expectReadings({{wide.c_str(), "cat<pet>"},
                    {(wide + "x").c_str(), "a row has over 16,384 cells; break it into lines"}});
}
