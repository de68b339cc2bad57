// Signs that the first lines of a file are no entries, but a title or a header with unknown names.

#pragma once

#include "wordlist/WordFile.hpp"

struct Title {
    std::size_t lastLine = 0;
    enum { None, Possible, Likely, Sure } odds = None;
};

Title findTitle(const WordFile& file);

// True if a cell of the first row is a column's name, or differs from those below as one would.
bool firstRowStandsOut(const WordFile& file);

// True also if its cells all have capitals, unless they were typed as in "Peru - Lima".
bool mayHaveHeader(const WordFile& file);
