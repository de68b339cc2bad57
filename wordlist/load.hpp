// From a path on the command line to its words.

#pragma once

#include "wordlist/layouts.hpp"

// The words' place, and what the user has said about how to read them.
struct WordSource {
    std::string path;  // a file or a folder; "" for words.txt here, or else the built-in copy
    Layout layout = {};
    std::string encoding = {};
};

// Picks one of two to nine readings, of which the likeliest is first, or throws.
using Choose = std::size_t (*)(const std::string& path, const std::vector<Reading>& readings);

// Reads the words, and adds to notes what the user should know about them. With nothing to choose
// for it, a doubtful file is read in the likeliest way, with a note; in a folder it is left out.
// Throws std::runtime_error, with the cause and the remedy, if there is no usable word.
WordList loadWords(const WordSource& source, Strings& notes, Choose choose = nullptr);

// The same for the bytes of one file. Its notes and errors do not name the file.
WordList readWords(std::string bytes, const WordSource& source, Strings& notes,
                   Choose choose = nullptr);
