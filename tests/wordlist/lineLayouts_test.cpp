// Files with one entry on each line: plain lines, pairs and hunspell dictionaries.

#include "tests/wordlist/readings.hpp"

TEST(LineLayouts, TinyListsNeedNoNote) {
    expectReadings({
        {"cat", "cat"},
        {"cat\ndog\n", "cat / dog"},
        {"\tcat\r\n\r\n dog \r", "cat / dog"},
        {"\"cat\"\n\"Monsters, Inc.\"\n", "cat / Monsters, Inc."},
    });
}

TEST(LineLayouts, AnOccasionalSeparatorMakesNoTable) {
    expectReadings({
        {"Up\nMonsters, Inc.\t\nCars\nAlien: Covenant\nJaws\n",
         "Up / Monsters, Inc. / Cars / Alien: Covenant / Jaws"},
        {"Up\n3:10 to Yuma\nJaws\n", "Up / 3:10 to Yuma / Jaws"},
    });
}

TEST(LineLayouts, SeveralSeparatorsGetANote) {
    expectReadings({
        {"cat - pet\ndog\nhen\nant\ncow - moos\nbee\nfly\nowl\n",
         "cat - pet / dog / hen / ant / cow - moos / bee / fly / owl", "--format table"},
    });
}

TEST(LineLayouts, NumbersAndBulletsAreDropped) {
    expectReadings({
        {"1. cat\n2) dog\n(3) hen\n", "cat / dog / hen"},
        {"- cat\n• dog\n* hen\n", "cat / dog / hen"},
        {"a)\tcat\nb)\tdog\nc)\then\n", "cat / dog / hen"},
        {"1 cat\n2 dog\n3 hen\n", "cat / dog / hen"},
        {"A. cat\nB. dog\nC. hen\n", "cat / dog / hen"},
    });
}

TEST(LineLayouts, WhatOnlyLooksLikeNumberingStays) {
    expectReadings({
        {"E. coli\nT. rex\nC. elegans\n", "E. coli / T. rex / C. elegans"},
        {"101 Dalmatians\n2.5 Men\n-ing\n", "101 Dalmatians / 2.5 Men / -ing"},
    });
}

TEST(LineLayouts, HeadingsStartCategories) {
    expectReadings({
        {"Week 1:\ncat\n\n[Week 2]\ndog\n", "cat[Week 1] / dog[Week 2]"},
        {"Pets\ncat\ndog\n\nFarm\nhen\ncow\n", "cat[Pets] / dog[Pets] / hen[Farm] / cow[Farm]",
         "with --headings; it can also be read with --skip 0, or --skip 1"},
    });
}

TEST(LineLayouts, ALineThatStandsApartMayBeAHeadingOrAFooter) {
    expectReadings({
        {"Week 1\ncat\ndog\nWeek 2\nhen\ncow\n",
         "cat[Week 1] / dog[Week 1] / hen[Week 2] / cow[Week 2]", "with --headings;"},
        {"1. cat\n2. Paris\n3. dog\n\nLearn them all.\n", "cat / Paris / dog", "with --headings;"},
        {"Word,Hint\ncat,pet\nFARM,\nhen,lays\n", "cat<pet> / hen<lays>[FARM]", "with --headings;"},
        {"cat\nNew York\ndog\nhen\n", "cat / New York / dog / hen"},
        {"Word,Hint\ncat,\"A pet.\nIt purrs.\nIt "
         "naps.\"\nParis,\nhen,lays\nox,pulls\nbee,hums\nowl,hoots\nant,digs\n",
         "cat<A pet. It purrs. It naps.> / Paris / hen<lays> / ox<pulls> / bee<hums> / owl<hoots> "
         "/ ant<digs>"},
    });
}

TEST(LineLayouts, AHintMayStandUnderItsWord) {
    expectReadings({
        {"cat\na small pet\ndog\nit often barks\nhen\nit lays eggs\n",
         "cat<a small pet> / dog<it often barks> / hen<it lays eggs>", "read with --format lines"},
        {"gato\ncat\n\nperro\ndog\n\nvaca\ncow\n", "gato<cat> / perro<dog> / vaca<cow>",
         "with --format cards;"},
    });
}

TEST(LineLayouts, ALongLineMayBeAWordAndItsHintOrManyWords) {
    expectOffered("Cat A small furry pet\nDog It barks at night\n",
                  "Cat<A small furry pet> / Dog<It barks at night>");
    expectOffered("cat dog hen ox ant\nbee fly owl cow rat\n",
                  "cat / dog / hen / ox / ant / bee / fly / owl / cow / rat");
}

TEST(LineLayouts, CardsMayHaveLabels) {
    const char* meant = "cat<a pet> / dog<it barks>";
    expectOffered("Word: cat\nMeaning: a pet\nWord: dog\nMeaning: it barks\n", meant);
    expectOffered("Front: cat\nBack: a pet\nTag: one\n\nFront: dog\nBack: it barks\nTag: two\n",
                  meant);
    expectOffered("Q: a pet\nA: cat\nQ: it barks\nA: dog\n", meant);
}

TEST(LineLayouts, AFirstCardIsNoTitle) {
    expectReadings({{"Cat\nA pet\n\nDog\nIt barks\n\nHen\nIt lays\n",
                     "Cat<A pet> / Dog<It barks> / Hen<It lays>", "with --format cards;"}});
}

TEST(LineLayouts, AHeadingOrAFooterNeedsNoGap) {
    expectOffered("1. cat\n2. dog\nBonus words\n3. hen\n", "cat / dog / hen[Bonus words]");
    expectOffered("cat\ndog\nhen\nTest on Friday!\n", "cat / dog / hen");
    expectOffered("PETS\ncat\ndog\nFARM\nhen\ncow\n",
                  "cat[PETS] / dog[PETS] / hen[FARM] / cow[FARM]");
    expectOffered("week 1\ncat\ndog\nweek 2\nhen\ncow\n",
                  "cat[week 1] / dog[week 1] / hen[week 2] / cow[week 2]");
    expectOffered("cat\ndog\nBonus words\nhen\n", "cat / dog / hen[Bonus words]");
    expectOffered("cat - pet\ndog - barks\nLesson 2 - Farm\nhen - lays\n",
                  "cat<pet> / dog<barks> / hen<lays>[Lesson 2]");
    expectReadings({{"cat\nNASA\nFrench fries\ndog\nhen\nox\n",
                     "cat / NASA / French fries / dog / hen / ox"}});
}

TEST(LineLayouts, CommentsAndBlanksForANameAreNoEntries) {
    expectReadings({
        {"# mine\n```\ncat\n```\n", "cat"},
        {"Name: ____\nDate ____\n1. cat\n2. dog\n", "cat / dog"},
    });
}

TEST(LineLayouts, ATitleIsADoubt) {
    expectReadings({
        {"Spelling\n1. cat\n2. dog\n", "cat / dog", "read with --skip 0"},
        {"Our spelling words\ncat\ndog\n", "cat / dog", "read with --skip 0"},
        {"Pets\n\ncat\nsea lion\n", "cat / sea lion", "read with --skip 0"},
        {"Spelling\n\nWeek 1:\ncat\n", "cat[Week 1]", "read with --skip 0"},
        {"word\ncat\ndog\n", "cat / dog", "read with --skip 0"},
        {"Year 4\nSpring term\n\nParis\nRome\nOslo\n", "Paris / Rome / Oslo", "with --skip 2;"},
        {"My words\n[Pets]\ncat | purrs\n", "cat<purrs>[Pets]", "with --skip 1;"},
        {"My words\ncat pet\ndog barks\n", "cat<pet> / dog<barks>", "--format pairs --skip 1;"},
        {"Paris\ncat\ndog\n", "Paris / cat / dog", "read with --skip 1"},
    });
}

TEST(LineLayouts, AFirstEntryIsNotTakenForATitle) {
    expectReadings({
        {"Paris\ncat\nRome\n", "Paris / cat / Rome"},
        {"Week 1:\nMonday\ncat\ndog\n", "Monday[Week 1] / cat[Week 1] / dog[Week 1]"},
        {"Paris\n\nRome\n\nOslo\n\nBern\n", "Paris / Rome / Oslo / Bern"},
        {"FRONT\nBACK\nSIDE\n", "FRONT / BACK / SIDE"},
    });
}

TEST(LineLayouts, TheNameOfTheOnlyColumnIsLeftOut) {
    expectReadings({
        {"Word\ncat\n", "cat"},
    });
}

TEST(LineLayouts, LinesThatMayHoldHintsGetANote) {
    expectReadings({
        {"cat   a pet\nsea lion  it barks\n", "cat<a pet> / sea lion<it barks>", "--format lines"},
        {"cat (n.) a pet\nrun (v.) to hurry\n", "cat (n.) a pet / run (v.) to hurry",
         "--format pairs"},
        {"apple 사과\npeach 복숭아\n", "apple<사과> / peach<복숭아>", "--format lines"},
    });
}

TEST(LineLayouts, SkippedEntriesAreNamedByLine) {
    expectReadings({
        {"cat\n\nx\ndog\n42\n", "cat / dog", "2 entries with fewer than two letters (lines 3, 5)"},
    });
}

TEST(LineLayouts, EscapeSequencesAreRemoved) {
    expectReadings({
        {"\033[1;31mcat\033[0m\n\033[1;32mdog\n", "cat / dog"},
    });
}

TEST(LineLayouts, TwoWordsOnEveryLineAreWordAndHint) {
    expectReadings({
        {"cat pet\ndog barks\n", "cat<pet> / dog<barks>", "--format lines"},
        {"Word Hint\ncat pet\ndog barks\n", "cat<pet> / dog<barks>", "--format lines"},
        {"sea lion\nowl\n", "sea lion / owl"},
        {"sea lion\nNew York\n", "sea lion / New York"},
    });
}

TEST(LineLayouts, SkipLeavesOutLinesAndKeepsTheNumbersOfTheRest) {
    expectReadings(
        {{"one\n\ncat\nx\n", "cat", "(line 4)"},
         {"Mine\nby Al\n[Pets]\ncat | purrs\nx\n", "cat<purrs>[Pets]", "(line 5)"},
         {"cat\n",
          "it has no word to play; put one word or phrase on each line, with no # in front"}},
        {"", {"", {}, 2}});
}

TEST(LineLayouts, FormatLinesNeverSplits) {
    expectReadings(
        {
            {"sea lion\n", "sea lion"},
            {"Word,Hint\ncat,pet\n", "Word,Hint / cat,pet"},
        },
        {"", {"lines"}});
}

TEST(LineLayouts, FormatPairsSplitsAtTheFirstSpace) {
    expectReadings(
        {
            {"cat A small pet\ndog\n", "cat<A small pet> / dog"},
        },
        {"", {"pairs"}});
}

TEST(LineLayouts, HunspellLosesItsCountAndFlags) {
    expectReadings({
        {"4\ncat/S\nAC\\/DC/M\ndrink po:verb\nhen\tst:hen\n", "cat / AC/DC / drink / hen"},
    });
}

TEST(Hunspell, FlagsAreDroppedEvenIfTheCountIsMissing) {
    expectReadings({{"anchor/MDGS\nbarge/MG\nwharf\n", "anchor / barge / wharf"},
                    {"and/or\nAC/DC\nhe/she\nboth\nUp\n", "and/or / AC/DC / he/she / both / Up"}});
}

TEST(Lines, ACommentMayHaveATabAfterItsMark) {
    expectReadings({{"#\tversion two\ncat\ndog\n", "cat / dog"}});
}
