// From a path on the command line to its words.

#pragma once

#include <string>

#include "wordlist/WordList.hpp"

// The words' place, and what the user has said about how to read them. Empty means "find out".
struct WordSource {
    std::string path;  // a file or a folder; "" for words.txt here, or else the built-in copy
    std::string format = {};
    Strings columns = {};  // word, hint and category, each a name or a number from 1
    std::string encoding = {};
};

// Reads the words, and adds to notes what the user should know about how they were read. Throws
// std::runtime_error, with the cause and the remedy, if there is no usable word.
WordList loadWords(const WordSource& source, Strings& notes);

// The same for the bytes of one file, whose path only tells its format. Its notes and errors do not
// name the file.
WordList readWords(std::string bytes, const WordSource& source, Strings& notes);
