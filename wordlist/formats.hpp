// The formats of a word file. Each has a file in formats/, with a reader and a sign to know it by.

#pragma once

#include "wordlist/WordFile.hpp"

std::string encodingIn(std::string_view affixes);

using Sign = bool(const WordFile& file);
Sign hasLevel, declaresAnki, declaresOwn, declaresMarkdown, declaresHunspell;
Sign isOwn, isOldAnki, isListing, isHunspell, isNumberedGrid, isCategoryColumns, isCounts, isCards;
Sign hasBoldWords, isBook, isProse, mayBeProse, isOneList, isLists, isPairs, mayBePairs;
Sign isLabelledCards, hasNamedColumns, isSurelyTable, isTable, mayBeTable;

// The layouts to choose from if a format's columns are in doubt, or else none.
using Doubts = Layouts(const WordFile& file);
Doubts doubtsOfTable, doubtsOfAnki, doubtsOfMarkdown;

using Reader = void(const WordFile& file, WordList& words);
Reader readOwn, readAnki, readListing, readHunspell, readMarkdown, readProse, readLines, readPairs;
Reader readCounts, readTable, readCategoryColumns, readLists, readNumberedGrid, readCards;
Reader readOutline;

// After a declared or a sure format, no other is looked for.
enum Strength { Declared, Sure, Likely };

struct Format {
    Strength strength;
    Sign* isMine;
    std::string_view name;  // for --format
    Reader* read;
    Doubts* doubtsOf = nullptr;
};

using Formats = std::vector<const Format*>;

// The format that is given, or else those that fit. The sample is taken once it is needed.
Formats likelyFormats(WordFile& file);

// The names that --format takes.
Strings formatNames();
