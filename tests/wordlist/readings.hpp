// Checks what the text of a word file is read as.
#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <stdexcept>
#include <string>

#include "wordlist/load.hpp"

struct Reading {
    const char* text;
    const char* entries;    // as describe gives them, or the error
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

inline void expectReadings(std::initializer_list<Reading> readings, const WordSource& source = {}) {
    for (const Reading& reading : readings) {
        SCOPED_TRACE(reading.text);
        Strings notes;
        std::string result;
        try {
            result = describe(readWords(reading.text, source, notes));
        } catch (const std::runtime_error& error) {
            result = error.what();
        }
        EXPECT_EQ(result, reading.entries);
        std::string said = join(notes, "\n");
        EXPECT_EQ(notes.size(), *reading.note == '\0' ? 0U : 1U) << said;
        EXPECT_TRUE(contains(said, reading.note)) << said;
    }
}
