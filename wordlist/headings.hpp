// Headings and footers that have no mark, and are known only by how they differ from the entries.

#pragma once

#include "wordlist/WordFile.hpp"

// The sample, with "" for each line that has a number, a hint or a small first letter, as a title
// or a heading does not. "week 2" and its like stay.
Strings unlikeEntries(const WordFile& file);

// The text with each such line made a [Heading], if it stands apart.
std::string withHeadingsMarked(const WordFile& file);

// True if few lines are unlike entries, and one below the first entry stands apart.
bool mayHaveHeadings(const WordFile& file);
