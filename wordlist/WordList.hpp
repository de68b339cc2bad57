// The entries of a word file, in the order they were read. All their text lies in one buffer,
// because a string for each would take several times the size of the file.

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

// The views point into the WordList, and hold until it changes.
struct Entry {
    std::string_view word;
    std::string_view hint;
    std::string_view category;
    std::size_t letters = 0;
};

class WordList {
public:
    WordList() = default;

    // With room for so many bytes of words and hints.
    explicit WordList(std::size_t room) { text.reserve(room); }

    // Entries added from now on are in this category; "" is none. Letter case does not matter.
    void setCategory(std::string_view name);

    // Tidies an entry and keeps it. One with fewer than two letters, over 200 characters or a
    // broken character is skipped, and its line remembered for the note. A long hint is cut.
    void add(std::string_view word, std::string_view hint, std::size_t line);

    // The same, but a note, such as "(to)" or "adj.", moves from the word to the hint.
    void addWithNote(std::string_view word, std::string_view hint, std::size_t line);

    // Remembers for the note that a line was left out. The reason must outlive the list.
    void skip(std::string_view reason, std::size_t line);

    // Adds another list's entries, all in one category.
    void addAll(const WordList& other, std::string_view name);

    // True if add would keep this tidy word.
    static bool isPlayable(std::string_view word);

    std::size_t size() const;
    Entry operator[](std::size_t position) const;

    // How many of their first entries the two lists have in common.
    std::size_t countShared(const WordList& other) const;

    // The categories that have an entry, in the order met.
    const Strings& getCategories() const;

    // One line on what was skipped and why, or "" if nothing was.
    std::string skippedNote() const;

private:
    struct Place {
        std::uint32_t start;  // of the word in text; the hint follows it
        std::uint32_t hintSize;
        std::uint32_t category;  // counted from 1, or 0 for none
        std::uint16_t wordSize;
        std::uint16_t letters;
    };

    struct Skipped {
        std::size_t count = 0;
        Strings firstLines;
    };

    std::uint32_t categoryNumber();

    std::string text;
    std::vector<Place> places;
    Strings categories;
    std::map<std::string, std::uint32_t> categoryNumbers;  // by lower-case name
    std::string category;
    std::uint32_t knownCategoryNumber = 0;
    std::map<std::string_view, Skipped> skipped;  // by reason
};
