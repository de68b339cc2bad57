// The formats of a word file. Each has a file in formats/, with a reader and perhaps a guess.

#pragma once

#include "wordlist/WordFile.hpp"

// The names that --format takes.
Strings formatNames();

// Reads the file in the format of that name or, for "", the one that it declares or seems to have.
void readLayout(WordFile& file, std::string_view format);

// What a file declares.
bool declaresAnki(const WordFile& file);
bool declaresOwn(const WordFile& file);
bool declaresMarkdown(const WordFile& file);
bool declaresHunspell(const WordFile& file);
std::string encodingIn(std::string_view affixes);

// Guesses, from its sample.
using Guess = bool(const WordFile& file);
Guess isOwn, isOldAnki, isListing, isHunspell, isProse, isPairs, isCounts;
Guess isSurelyTable, isTable, isCategoryColumns, isCommaList, isNamedLists, isNumberedGrid;

using Reader = void(WordFile& file);
Reader readOwn, readAnki, readListing, readHunspell, readMarkdown, readProse, readLines, readPairs;
Reader readCounts, readTable, readCategoryColumns, readCommaList, readNamedLists, readNumberedGrid;
