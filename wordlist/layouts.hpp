// The ways in which a word file can be read, from its likely formats, titles and headings.

#pragma once

#include "wordlist/WordFile.hpp"

// One way to read a file. If there are others, it has the entries of the file's first megabyte.
struct Reading {
    Layout layout;
    WordList entries;
};

// One to nine readings that give different entries, the likeliest first. With its layout as the
// file's own, each of them is the only one.
std::vector<Reading> likelyReadings(WordFile file);

// Reads the file by this layout and, where that is silent, in the likeliest way.
WordList readLayout(WordFile file, const Layout& layout);
