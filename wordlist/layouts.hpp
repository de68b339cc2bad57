// The formats of a word file. Each has a file in formats/, with a reader and a sign to know it by.

#pragma once

#include "wordlist/WordFile.hpp"

// The names that --format takes.
Strings formatNames();

// The ways in which the file may be meant, the likeliest first. Given as the file's layout, each
// of them is the only one.
Layouts likelyLayouts(WordFile file);

// Reads the file by this layout and, where that is silent, in the likeliest way.
WordList readLayout(WordFile file, const Layout& layout);

std::string encodingIn(std::string_view affixes);

using Sign = bool(const WordFile& file);
Sign declaresAnki, declaresOwn, declaresMarkdown, declaresHunspell;
Sign isOwn, isOldAnki, isListing, isHunspell, isNumberedGrid, isCategoryColumns, isCounts, isGroups;
Sign isBook, isProse, mayBeProse, isOneList, isLists, isPairs, mayBePairs;
Sign hasNamedColumns, isSurelyTable, isTable, mayBeTable;

// The layouts to choose from if a format's columns are in doubt, or else none.
using Doubts = Layouts(const WordFile& file);
Doubts doubtsOfTable, doubtsOfAnki, doubtsOfMarkdown;

using Reader = void(const WordFile& file, WordList& words);
Reader readOwn, readAnki, readListing, readHunspell, readMarkdown, readProse, readLines, readPairs;
Reader readCounts, readTable, readCategoryColumns, readLists, readNumberedGrid, readGroups;
