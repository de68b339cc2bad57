// Checks what the text of a word file is read as.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <initializer_list>
#include <stdexcept>
#include <string>

#include "wordlist/load.hpp"
#include "wordlist/sourceOptions.hpp"

struct Case {
    const char* text;
    const char* entries;    // of the likeliest reading, as describe gives them, or the error
    const char* note = "";  // a part of the only note, or "" if there must be none
};

// Such as "cat<a pet>[Animals] / dog".
inline std::string describe(const WordList& words) {
    Strings entries;
    for (std::size_t position = 0; position < words.size(); ++position) {
        Entry entry = words[position];
        std::string text(entry.word);
        text += entry.hint.empty() ? "" : "<" + std::string(entry.hint) + ">";
        text += entry.category.empty() ? "" : "[" + std::string(entry.category) + "]";
        entries.push_back(text);
    }
    return join(entries, " / ");
}

// The readings that a player would be offered, or none if the text is in no doubt.
inline std::vector<Reading> readingsOffered(const std::string& text,
                                            const WordSource& source = {}) {
    Strings notes;
    try {
        readWords(text, source, notes,
                  [](const std::string&, const std::vector<Reading>& readings) -> std::size_t {
                      throw readings;
                  });
    } catch (const std::vector<Reading>& readings) {
        return readings;
    }
    return {};
}

// The options of each reading that is offered must give its entries, with no further question.
inline void expectOptionsToSettle(const std::string& text, WordSource source) {
    for (const Reading& reading : readingsOffered(text, source)) {
        SCOPED_TRACE(optionsFor(reading.layout));
        source.layout =
            parseSource({split(optionsFor(reading.layout), ' '), split(sourceOptions, ' ')}).layout;
        Strings notes;
        EXPECT_TRUE(readingsOffered(text, source).empty());
        EXPECT_EQ(describe(readWords(text, source, notes)), describe(reading.entries));
    }
}

inline void expectReadings(std::initializer_list<Case> cases, const WordSource& source = {}) {
    for (const Case& each : cases) {
        SCOPED_TRACE(each.text);
        Strings notes;
        std::string result;
        try {
            result = describe(readWords(each.text, source, notes));
            expectOptionsToSettle(each.text, source);
        } catch (const std::runtime_error& error) {
            result = error.what();
        }
        EXPECT_EQ(result, each.entries);
        std::string said = join(notes, "\n");
        EXPECT_EQ(notes.size(), *each.note == '\0' ? 0U : 1U) << said;
        EXPECT_TRUE(contains(said, each.note)) << said;
    }
}

// The game must ask about the text, and one of the choices must give these entries.
inline void expectOffered(const std::string& text, const std::string& meant,
                          const std::string& path = "") {
    SCOPED_TRACE(text);
    Strings offered;
    for (const Reading& reading : readingsOffered(text, {path})) {
        offered.push_back(describe(reading.entries));
    }
    EXPECT_EQ(std::count(offered.begin(), offered.end(), meant), 1) << join(offered, "\n");
    expectOptionsToSettle(text, {path});
}
