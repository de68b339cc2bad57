// The formats of a word file. Each has a file in formats/, with a reader and a sign to know it by.

#pragma once

#include "wordlist/WordFile.hpp"

// The names that --format takes.
Strings formatNames();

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

std::string encodingIn(std::string_view affixes);

using Sign = bool(const WordFile& file);
Sign declaresAnki, declaresOwn, declaresMarkdown, declaresHunspell;
Sign isOwn, isOldAnki, isListing, isHunspell, isNumberedGrid, isCategoryColumns, isCounts, isCards;
Sign isBook, isProse, mayBeProse, isOneList, isLists, isPairs, mayBePairs;
Sign hasNamedColumns, isSurelyTable, isTable, mayBeTable;

// The layouts to choose from if a format's columns are in doubt, or else none.
using Doubts = Layouts(const WordFile& file);
Doubts doubtsOfTable, doubtsOfAnki, doubtsOfMarkdown;

using Reader = void(const WordFile& file, WordList& words);
Reader readOwn, readAnki, readListing, readHunspell, readMarkdown, readProse, readLines, readPairs;
Reader readCounts, readTable, readCategoryColumns, readLists, readNumberedGrid, readCards;
