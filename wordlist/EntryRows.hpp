// Walks the rows of a table that hold something, and starts a category at each heading on the way.

#pragma once

#include "wordlist/WordFile.hpp"

class EntryRows {
public:
    EntryRows(const WordFile& file, WordList& words) : rest(file.text), file(file), words(words) {}

    // Moves to the next such row, or returns false.
    bool next();

    // Moves past the titles and the header, which are so many of the file's first rows.
    void skip(std::size_t count);

    Strings row;
    std::size_t line = 0;  // on which the row starts

private:
    bool takeHeading(std::string_view raw, bool afterGap);

    std::string_view rest;
    const WordFile& file;
    WordList& words;
    std::size_t nextLine = file.firstLine;
};
