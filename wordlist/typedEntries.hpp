// Splits a typed line into its word and its hint, at whatever mark that line has.

#pragma once

#include <string>
#include <string_view>

struct TypedEntry {
    std::string word;
    std::string hint;
};

// True for a line of a table of contents, which is a link within the page and no entry.
bool isLinkWithinPage(std::string_view line);

// "cat - a pet", "cat -> gato" or "**cat** a pet", without Markdown's marks.
TypedEntry splitAtClearMark(std::string_view line);

// Failing that, at the separator of the other lines, or at a mark that may be the word's own, as in
// "cat, gato" or "cat- gato". A long line may have lost that separator after its first word.
TypedEntry splitAtAnyMark(std::string_view line, std::string_view separator);
