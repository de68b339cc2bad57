// Files with several words on a line.

#include "tests/wordlist/readings.hpp"

TEST(ListLayouts, OneLineOfThreeOrMoreIsAList) {
    expectReadings({
        {"cat,dog,hen", "cat / dog / hen"},
        {"cat; dog; hen;\n", "cat / dog / hen"},
        {"cat\tdog\then\n", "cat / dog / hen"},
        {"cat, dog, and hen.\n", "cat / dog / hen"},
        {"cat,pet\n", "cat<pet>", "--format lists"},
    });
}

TEST(ListLayouts, SeveralLinesOfWordsGetANote) {
    expectReadings({
        {"cat,dog,hen,ant,bee\nfly,owl\n", "cat / dog / hen / ant / bee / fly / owl",
         "with --format lists;"},
        {"cat, dog, hen, ant\nbee, fly, owl, cow\n",
         "cat / dog / hen / ant / bee / fly / owl / cow", "with --format lists;"},
        {"Spelling list\ncat, dog, hen, ant\n", "cat / dog / hen / ant", "with --skip 1;"},
    });
}

TEST(ListLayouts, AHeadingOrANameIsTheCategory) {
    expectReadings({
        {"Pets:\ncat, dog, hen\nWild:\nant, bee, fly\n",
         "cat[Pets] / dog[Pets] / hen[Pets] / ant[Wild] / bee[Wild] / fly[Wild]",
         "with --format lists;"},
        {"Pets: cat, dog, hen\n", "cat[Pets] / dog[Pets] / hen[Pets]", "with --format lists;"},
        {"big: large, huge, vast\n", "big<large, huge, vast>"},
    });
}

TEST(ListLayouts, NumberedWordsMayStandSideBySide) {
    expectReadings({
        {"1. cat   2. sea lion\n3. hen\n", "cat / sea lion / hen"},
        {"Our spelling\n1) cat\t3) hen\n2) dog\t4) ant\nbonus\n", "cat / hen / dog / ant / bonus",
         "with --skip 1;"},
        {"1. cat - 1. a pet 2. a lion\n", "cat<1. a pet 2. a lion>"},
    });
}
