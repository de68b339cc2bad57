// Files of which only one level holds the words, and lists whose lines differ in their marks.

#include "tests/wordlist/readings.hpp"

namespace {

const char* const pets = "cat<a pet> / dog<it barks> / hen<it lays>";

}  // namespace

TEST(Outlines, AMistypedSeparatorIsADoubt) {
    for (const char* slip : {"hen- it lays", "hen -it lays", "hen-it lays", "hen: it lays",
                             "hen=it lays", "hen, it lays", "hen   it lays", "hen -> it lays"}) {
        std::string rows = "ox - pulls\ncat - a pet\ndog - it barks\n" + std::string(slip);
        expectOffered(rows, std::string("ox<pulls> / ") + pets);
        expectOffered("Word - Hint\n" + rows, std::string("ox<pulls> / ") + pets);
    }
    expectOffered("ox - pulls\ncat - a pet\ndog - it barks\nhen it lays an egg\n",
                  "ox<pulls> / cat<a pet> / dog<it barks> / hen<it lays an egg>");
    expectOffered("Word,Hint\ncat,a pet\ndog,it barks\nhen;it lays\n", pets, "pets.csv");
    expectOffered("- cat: a pet\n- dog: it barks\n- hen -it lays\n", pets, "pets.md");
}

TEST(Outlines, AWordWithoutAHintIsNoSlip) {
    expectReadings({
        {"cat - pet\ndog - barks\nsea lion\nhen - lays\n",
         "cat<pet> / dog<barks> / sea lion / hen<lays>"},
        {"cat,pet\ndog,barks\nyo-yo\n\"Monsters, Inc.\",\n",
         "cat<pet> / dog<barks> / yo-yo / Monsters, Inc."},
        {"A stitch in time saves nine\nIf it hurts, it works\nAll is well that ends well\n",
         "A stitch in time saves nine / If it hurts, it works / All is well that ends well"},
    });
}

TEST(Outlines, AnIndentedLineMayBeAHintOrAWord) {
    expectOffered("cat\n  a\n  pet\ndog\n\tit barks\nhen\n  it lays\n", pets);
    expectOffered("- cat\n  - a pet\n- dog\n  - it barks\n- hen\n  - it lays\n", pets, "pets.md");
    const char* sorted = "Cat[Pets] / Dog[Pets] / Hen[Farm] / Cow[Farm]";
    expectOffered("Pets\n  Cat\n  Dog\nFarm\n  Hen\n  Cow\n", sorted);
    expectOffered("Pets\n- Cat\n- Dog\nFarm\n- Hen\n- Cow\n", sorted);
    expectOffered("- Pets\n  - Cat\n  - Dog\n- Farm\n  - Hen\n  - Cow\n", sorted, "pets.md");
}

TEST(Outlines, AStrayIndentIsNoLevel) {
    expectReadings({
        {"cat\n   dog\nhen\n cow\nox\n ant\n", "cat / dog / hen / cow / ox / ant"},
        {"Pets:\n  cat\n  dog\nFarm:\n  hen\n", "cat[Pets] / dog[Pets] / hen[Farm]"},
    });
}

TEST(Outlines, AHintMayRunOn) {
    expectOffered("cat - a\n      pet\ndog - it barks\nhen - it lays\n", pets);
    const std::string full = "a small pet that purrs, sleeps for most of the day and hunts at";
    expectOffered("ox - pulls\ncat - " + full + "\nnight\ndog - barks\nhen - lays\n",
                  "ox<pulls> / cat<" + full + " night> / dog<barks> / hen<lays>");
}

TEST(Outlines, AGlossaryOfParagraphsIsNotSurelyABook) {
    const std::string half = "a small pet. It sleeps for most of the day and hunts at";
    std::string text;
    Strings meant;
    for (const char* word : {"cat", "lynx", "puma", "ocelot", "serval"}) {
        text.append(word).append("\n  ").append(half).append("\n  ").append(half).append("\n");
        meant.push_back(join({word, "<", half, " ", half, ">"}, ""));
    }
    expectOffered(text, join(meant, " / "));
}

TEST(Outlines, HeadingsMayBeTheWords) {
    expectOffered("cat:\na pet\ndog:\nit barks\nhen:\nit lays\n", pets);
    expectOffered(
        "## cat\n\na pet\n\nMy cat naps all day.\n## dog\n### Meaning\nit barks\n## hen\nit lays\n",
        pets, "pets.md");
    expectOffered(
        "# Mine\n## cat\n- **Is:** a pet\n## dog\n- **Is:** loud\n## hen\n- **Is:** fat\n",
        "cat<Is: a pet>[Mine] / dog<Is: loud>[Mine] / hen<Is: fat>[Mine]", "pets.md");
}

TEST(Outlines, HeadingsOverEntriesAreCategories) {
    expectReadings({{"## A\n- cat\n- dog\n## B\n- hen\n## C\n|Word|Hint|\n|-|-|\n|ox|pulls|\n",
                     "cat[A] / dog[A] / hen[B] / ox<pulls>[C]"}},
                   {"pets.md"});
    expectReadings({{"== Pets ==\ncat\n--- Farm ---\nhen\n", "cat[Pets] / hen[Farm]"},
                    {"cat\n----\nhen\n", "cat / hen", "(line 2)"}});
}

TEST(Outlines, BoldWordsNeedNoBullet) {
    const std::string bold = "**cat**: a pet\n**dog:** it barks\n**hen** it lays\n";
    expectReadings({{bold.c_str(), pets},
                    {"1. **cat** - a pet\n2. **dog** - it barks\n3. **hen** - it lays\n", pets}});
    expectOffered(bold + "## Homework\n  - Learn them\n  - Write them\n", pets, "pets.md");
}

TEST(Outlines, BulletsAreInDoubtWherePlainLinesWouldBe) {
    expectOffered("- cat, a pet\n- dog, it barks\n- hen, it lays\n", pets, "pets.md");
    expectOffered("- cat / a pet\n- dog / it barks\n- hen / it lays\n", pets, "pets.md");
    expectOffered("- cat\n- a small pet\n- dog\n- it often barks\n- hen\n- it lays eggs\n",
                  "cat<a small pet> / dog<it often barks> / hen<it lays eggs>", "pets.md");
}

TEST(Outlines, ABulletMayNameAList) {
    const char* meant = "cat[Pets] / dog[Pets] / rat[Pets] / hen[Farm] / ox[Farm] / cow[Farm]";
    for (const char* path : {"pets.md", "pets.txt"}) {
        expectOffered("- Pets: cat, dog, rat\n- Farm: hen, ox, cow\n", meant, path);
        expectOffered("- **Pets:** cat, dog, rat\n- **Farm**: hen, ox, cow\n", meant, path);
    }
}

TEST(Outlines, ABulletIsSplitAtAnArrowOrALongDash) {
    expectReadings({{"- cat --> a pet\n- dog—it barks\n- **hen** => it lays\n", pets},
                    {"- **there is** hay -> uno\n", "there is<hay -> uno>"},
                    {"- [Top](#top)\n- cat: no [dog](#dog)\n", "cat<no dog>"}},
                   {"pets.md"});
}

TEST(Outlines, ALevelCanBeGiven) {
    WordSource source;
    source.layout.level = 2;
    expectReadings({{"Films\n  Up\n  Monsters, Inc.\n  Jaws\n  x\n",
                     "Up[Films] / Monsters, Inc.[Films] / Jaws[Films]", "(line 5)"},
                    {"cat\ndog\n", "it has only 1 level; give a lower --level"}},
                   source);
}
