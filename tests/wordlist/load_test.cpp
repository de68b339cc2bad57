// From a path to its words: the samples, folders, and files that cannot be played.

#include "wordlist/load.hpp"

#include "support/files.hpp"
#include "tests/support/TemporaryFolder.hpp"
#include "tests/wordlist/readings.hpp"
#include "wordlist/Deck.hpp"
#include "wordlist/formats.hpp"

namespace {

// The first three columns of --list.
std::string listingOf(const WordList& words) {
    Deck deck(words, {}, 0);
    std::string listing;
    for (std::size_t position = 0; position < deck.size(); ++position) {
        Entry entry = deck[position];
        listing.append(entry.word).append("\t").append(entry.hint).append("\t");
        listing.append(entry.category).append("\n");
    }
    return listing;
}

void expectLoadError(const std::string& path, const std::string& part) {
    try {
        Strings notes;
        ADD_FAILURE() << path << " gave " << describe(loadWords({path}, notes));
    } catch (const std::runtime_error& error) {
        EXPECT_TRUE(contains(error.what(), inQuotes(path))) << error.what();
        EXPECT_TRUE(contains(error.what(), part)) << error.what();
    }
}

}  // namespace

TEST(Load, EverySampleGivesItsResultAndOnlyTheDoubtfulOnesANote) {
    const std::map<std::string, std::string> encodings = {{"excel-cp1252", "windows-1252"},
                                                          {"latin1-crlf", "latin1"},
                                                          {"turkish-1254", "windows-1254"},
                                                          {"utf16be-no-bom", "utf-16be"}};
    std::size_t samples = 0;
    Strings noted;
    for (const std::string& path : filesIn("tests/wordlist/wordfiles")) {
        if (isFile(path + ".expected")) {
            ++samples;
            WordSource source = {path};
            if (encodings.count(stemOf(path)) > 0) {
                expectLoadError(path, "--encoding");
                source.encoding = encodings.at(stemOf(path));
            }
            Strings notes;
            EXPECT_EQ(listingOf(loadWords(source, notes)), readFile(path + ".expected")) << path;
            expectOptionsToSettle(readFile(path), source);
            noted.insert(noted.end(), notes.size(), stemOf(path));
        }
    }
    EXPECT_GE(samples, 35U);
    EXPECT_EQ(noted, split("capitals category-columns category-first frequencies iteration-mark "
                           "languages own-separator pairs pronunciation verb-forms",
                           ' '));
}

TEST(Load, TheMeantReadingOfADoubtfulSampleIsOffered) {
    const std::string samples[][2] = {
        {"capitals.csv", "Peru<Lima> / Nepal<Kathmandu> / Ghana<Accra>"},
        {"iteration-mark.csv", "学校<school> / 人々<people> / 電車<train> / 先生<teacher>"},
        {"verb-forms.csv", "swim<nager> / sing<chanter> / write<écrire> / fly<voler>"}};
    for (const auto& [name, meant] : samples) {
        std::size_t found = 0;
        for (const Reading& reading :
             readingsOffered(readFile("tests/wordlist/wordfiles/" + name), {name})) {
            found += describe(reading.entries) == meant ? 1 : 0;
        }
        EXPECT_EQ(found, 1U) << name;
    }
}

TEST(Load, WithoutAWordsFileHereItReadsTheBuiltInCopy) {
    Strings notes;
    std::string fromFile = describe(loadWords({"words.txt"}, notes));
    TemporaryFolder empty;
    std::filesystem::path project = std::filesystem::current_path();
    std::filesystem::current_path(empty.getPath());
    std::string builtIn = describe(loadWords({}, notes));
    std::filesystem::current_path(project);
    EXPECT_EQ(builtIn, fromFile);
    EXPECT_EQ(notes, Strings());
}

TEST(Load, EachFileOfAFolderIsACategory) {
    TemporaryFolder folder;
    const std::string odd = "Year 4 [*] 'é'.csv";
    std::filesystem::create_directory(folder.getPath() + "/" + odd);
    folder.write(odd + "/Unit 1.2 $pets.csv", "Word,Hint\ncat,pet\n");
    folder.write(odd + "/птицы", "сова\n");
    for (const char* other : {"README.md", ".hidden", "en.aff", "old.txt~", "~$lock.txt"}) {
        folder.write(odd + "/" + other, "ignored\n");
    }
    Strings notes;
    EXPECT_EQ(describe(loadWords({folder.getPath() + "/" + odd + "/"}, notes)),
              "cat<pet>[Unit 1.2 $pets] / сова[птицы]");
    EXPECT_EQ(notes, Strings());
}

TEST(Load, AFolderLeavesOutWhatItCannotReadAndSaysSo) {
    TemporaryFolder folder;
    folder.write("pets.txt", "cat\n");
    std::string path = folder.write("sheet.pdf", "%PDF-1.7\n");
    Strings notes;
    EXPECT_EQ(describe(loadWords({folder.getPath()}, notes)), "cat[pets]");
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_TRUE(startsWith(notes[0], "left out " + inQuotes(path) + ": this is a PDF")) << notes[0];
}

TEST(Load, AFolderWithoutWordsIsRefused) {
    TemporaryFolder folder;
    expectLoadError(folder.getPath(), "put a text file in it");
    folder.write("sheet.pdf", "%PDF-1.7\n");
    expectLoadError(folder.getPath(), "a PDF");
}

TEST(Load, TheSizeLimitHoldsForAFolderAsAWhole) {
    TemporaryFolder folder;
    for (const char* name : {"a.pdf", "b.pdf"}) {
        std::filesystem::resize_file(folder.write(name, "%PDF-1.7\n"), largestFile / 2 + 1);
    }
    expectLoadError(folder.getPath(), "64 MiB");
}

TEST(Load, AFileThatIsNotPlainTextIsNamedForWhatItIs) {
    TemporaryFolder folder;
    expectLoadError(folder.write("a.txt", "%PDF-1.7\n"), "PDF");
    expectLoadError(folder.write("b.txt", "{\\rtf1\\ansi cat}"), "RTF");
    expectLoadError(folder.write("c.txt", R"({"words": ["cat", "dog"]})"), "JSON");
    expectLoadError("tests/wordlist/wordfiles/python-list.py.txt", "a program's source");
}

TEST(Load, AFileWithoutWordsIsRefusedInEveryFormat) {
    const char* error =
        "it has no word to play; put one word or phrase on each line, with no # in front";
    for (const std::string& format : formatNames()) {
        expectReadings({{"", error}, {"\xEF\xBB\xBF \r\n\n", error}}, {"", {format}});
    }
    TemporaryFolder folder;
    expectLoadError(folder.write("empty.txt", ""), error);
    expectLoadError(folder.write("header.csv", "Word,Hint\n"), error);
    expectLoadError(folder.write("letters.txt", "a\nb\n"), "fewer than two letters (lines 1, 2)");
}

TEST(Load, AFolderLeavesOutADoubtfulFileByName) {
    TemporaryFolder folder;
    folder.write("pets.txt", "cat\n");
    std::string path = folder.write("sea.txt", "sea lion\n");
    Strings notes;
    EXPECT_EQ(describe(loadWords({folder.getPath()}, notes)), "cat[pets]");
    EXPECT_EQ(notes, Strings({"left out " + inQuotes(path) +
                              ": it can be read in several ways; play it alone, or give it a "
                              "header such as Word,Hint"}));
    EXPECT_EQ(describe(loadWords({folder.getPath(), {"lines"}}, notes)),
              "cat[pets] / sea lion[sea]");
}

TEST(Load, TheUsualFormReadsTheSameWithAndWithoutGuessing) {
    Strings notes;
    EXPECT_EQ(describe(loadWords({"words.txt"}, notes)),
              describe(loadWords({"words.txt", {"table"}}, notes)));
    expectReadings({{"[Pets]\ncat | purrs\ndog\n", "cat<purrs>[Pets] / dog[Pets]"}});
}

TEST(Load, AnAffixFileSaysHowFlagsAreWritten) {
    TemporaryFolder folder;
    Strings notes;
    folder.write("a.aff", "FLAG long\nNOSUGGEST Ns\n");
    EXPECT_EQ(describe(loadWords({folder.write("a.dic", "3\ncat/aNsb\nbad/abNs\ndog\n")}, notes)),
              "cat / dog");
    folder.write("b.aff",
                 "SET microsoft-cp1251\nFLAG num\nAF 2\nAF 7\nAF 1,17\nFORBIDDENWORD 17\n");
    EXPECT_EQ(describe(loadWords({folder.write("b.dic", "2\n\xEA\xEE\xF2/1\nbad/2\n")}, notes)),
              "кот");
    EXPECT_EQ(describe(loadWords({folder.write("c.dic", "2\ncat/MS\nbad/M!\n")}, notes)), "cat");
    folder.write("d.aff", "# by Andr\xE9\nSET UTF-8\nNOSUGGEST é\n");
    EXPECT_EQ(describe(loadWords({folder.write("d.dic", "2\nété\nbad/é\n")}, notes)), "été");
    EXPECT_EQ(notes, Strings());
}
