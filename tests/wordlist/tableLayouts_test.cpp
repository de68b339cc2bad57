// Tables of words and hints, and tables whose columns are categories.

#include "tests/wordlist/readings.hpp"

TEST(TableLayouts, EverySeparatorGivesTheSameEntries) {
    expectReadings({
        {"cat\tpet\ndog\tbarks\n", "cat<pet> / dog<barks>"},
        {"cat,pet\ndog,barks\n", "cat<pet> / dog<barks>"},
        {"cat, pet\ndog, barks\n", "cat<pet> / dog<barks>"},
        {"cat;pet\ndog;barks\n", "cat<pet> / dog<barks>"},
        {"cat|pet\ndog|barks\n", "cat<pet> / dog<barks>"},
        {"cat - pet\ndog - barks\n", "cat<pet> / dog<barks>"},
        {"cat: pet\ndog: barks\n", "cat<pet> / dog<barks>"},
        {"cat:pet\ndog:barks\n", "cat<pet> / dog<barks>"},
        {"cat = pet\ndog = barks\n", "cat<pet> / dog<barks>"},
        {"cat – pet\ndog - barks\n", "cat<pet> / dog<barks>"},
        {"sep=~\ncat~pet\ndog~barks\n", "cat<pet> / dog<barks>"},
        {"| Word | Hint |\n|---|---|\n| cat | pet |\n| dog | barks |\n", "cat<pet> / dog<barks>"},
    });
}

TEST(TableLayouts, RowsMayBeNumbered) {
    expectReadings({
        {"1,cat,pet\n2,dog,barks\n", "cat<pet> / dog<barks>"},
        {"1.\tcat - pet\n2.\tdog - barks\n", "cat<pet> / dog<barks>"},
        {"a)\tcat\tpet\nb)\tdog\tbarks\n", "cat<pet> / dog<barks>"},
        {"#,Word,Hint\n1,cat,pet\n2,dog,barks\n", "cat<pet> / dog<barks>"},
    });
}

TEST(TableLayouts, AHintMayHoldTheSeparator) {
    expectReadings({
        {"cat,small, furry\ndog,big, loud\n", "cat<small, furry> / dog<big, loud>"},
        {"cat - a pet - small\ndog - barks - loud\n", "cat<a pet - small> / dog<barks - loud>"},
        {"cat,\"a \"\"pet\"\", small\"\ndog,\"two\nlines\"\n",
         "cat<a \"pet\", small> / dog<two lines>"},
        {"cow,it says:\ndog,barks\n", "cow<it says:> / dog<barks>"},
    });
}

TEST(TableLayouts, HintsAndWholeRowsMayBeMissing) {
    expectReadings({
        {"cat,pet\n,\nhen,,\ndog,barks\nant,digs\n", "cat<pet> / hen / dog<barks> / ant<digs>"},
        {"cat - pet\nhen -\ndog - barks\nant - digs\n", "cat<pet> / hen / dog<barks> / ant<digs>"},
        {"cat: pet\nhen:\ndog: barks\nant: digs\n", "cat<pet> / hen / dog<barks> / ant<digs>"},
        {"cat\tpet\n\nhen\ndog\tbarks\nant\tdigs\n", "cat<pet> / hen / dog<barks> / ant<digs>"},
        {"cat,\ndog,\nant,\nhen\n", "cat / dog / ant / hen"},
    });
}

TEST(TableLayouts, ATableWithFewHintsGetsANote) {
    expectReadings({
        {"cat;pet\ndog\n", "cat<pet> / dog", "--format lines"},
    });
}

TEST(TableLayouts, HeadingsStartCategories) {
    expectReadings({
        {"Pets:\ncat: pet\n\nFarm:\nhen: lays\n", "cat<pet>[Pets] / hen<lays>[Farm]"},
        {"Word,Hint\nPets:,\ncat,pet\n", "cat<pet>[Pets]"},
        {"Topic,Word\n,cat\n,dog\nWeek 2,hen\n", "cat / dog / hen[Week 2]"},
    });
}

TEST(TableLayouts, LineNumbersCountCommentsAndQuotedLineEnds) {
    expectReadings({
        {"# mine\ncat,\"a\npet\"\nx,letter\n", "cat<a pet>", "(line 4)"},
    });
}

TEST(TableLayouts, CapitalisedNamesOverShortEntriesAreCategories) {
    expectReadings({
        {"Birds,Tools,Metals\nowl,saw,tin\n,axe\n",
         "owl[Birds] / saw[Tools] / axe[Tools] / tin[Metals]", "--columns 1,2 --skip 1"},
        {"Our words,,\nBirds,Tools,Metals\nowl,saw,tin\n", "owl[Birds] / saw[Tools] / tin[Metals]",
         "--columns 1,2 --skip 2"},
    });
}

TEST(TableLayouts, AColumnThatRepeatsItselfHoldsCategories) {
    expectReadings({
        {"Saw,Cuts,Tools\nCat,Pet,Animals\nDog,Barks,Animals\n",
         "Saw<Cuts>[Tools] / Cat<Pet>[Animals] / Dog<Barks>[Animals]", "--columns"},
        {"cat\tpet\tAnimals\nsaw\tcuts\ndog\tbarks\tAnimals\n",
         "cat<pet>[Animals] / saw<cuts> / dog<barks>[Animals]", "--columns"},
    });
}

TEST(TableLayouts, FormatCategoryColumnsTakesAnyNames) {
    expectReadings(
        {
            {"birds,tools\nowl,saw\n", "owl[birds] / saw[tools]"},
        },
        {"", {"category-columns"}});
}

TEST(TableLayouts, FormatTablePlaysEveryRowButAKnownHeader) {
    expectReadings(
        {
            {"Our words\ncat,pet\ndog,barks\n", "Our words / cat<pet> / dog<barks>"},
            {"Word,Hint\ncat,pet\ndog,barks\n", "cat<pet> / dog<barks>"},
            {"How are you?\nFine, thanks\nSee you soon\n",
             "How are you? / Fine<thanks> / See you soon"},
        },
        {"", {"table"}});
}

TEST(TableLayouts, TheFirstHintMayComeLate) {
    std::string text = join(Strings(1000, "cat"), "\n") + "\ndog | barks\n";
    Strings notes;
    WordList words = readWords(text, {}, notes);
    ASSERT_EQ(words.size(), 1001U);
    EXPECT_EQ(words[1000].hint, "barks");
}
