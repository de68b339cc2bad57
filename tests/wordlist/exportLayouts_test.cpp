// Anki's exports, and the output of --list read back.

#include "tests/wordlist/readings.hpp"

TEST(ExportLayouts, AnkiSettingsNameTheSeparatorAndTheColumns) {
    expectReadings({
        {"#separator:Semicolon\n#html:false\n#deck column:1\nPets;cat;a <pet>\n",
         "cat<a <pet>>[Pets]"},
        {"```\n#html:true\n#guid column:1\nx9\tcat\tpet\n```\n", "cat<pet>"},
        {"#html:true\n#guid column:1\n#tags column:4\nx9\tcat\tpet\teasy\n", "cat<pet>"},
    });
}

TEST(ExportLayouts, AnkiFieldsLoseTheirHtmlAndSounds) {
    expectReadings({
        {"#separator:tab\ncat[sound:a.mp3] [f][sound:b.mp3]\t<b>pet</b>\n", "cat<pet [f]>"},
        {"cat\tsmall<br>pet\n", "cat<small pet>"},
    });
}

TEST(ExportLayouts, AnOldAnkiExportMayHaveAHeader) {
    expectOffered("Animal\tFact\ncat\t<b>pet</b>\ndog\tbarks\nhen\tlays\n",
                  "cat<pet> / dog<barks> / hen<lays>");
}

TEST(ExportLayouts, AClozeIsTheWordAndItsSentenceTheHint) {
    expectReadings({
        {"#separator:tab\n{{c1::Lima::city}} is in Peru\t\n", "Lima<___ is in Peru>"},
    });
}

TEST(ExportLayouts, TheOutputOfListIsReadBack) {
    expectReadings({
        {"cat\tpet\tAnimals\t5\ndog\t\t\t6\n", "cat<pet>[Animals] / dog"},
        {"word\tdefinition\t\t5\n'-ing\t'tis an ending\t\t5\n",
         "word<definition> / -ing<'tis an ending>"},
    });
}
