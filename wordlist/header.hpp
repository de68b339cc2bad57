// What a table's header, or --columns, says about its columns.

#pragma once

#include <cstdint>

#include "wordlist/WordFile.hpp"

struct Columns {
    static constexpr std::size_t none = SIZE_MAX;

    std::size_t word = none;
    std::size_t hint = none;
    std::size_t category = none;
    std::size_t firstRow = 0;  // of the file's rows; those before it are titles and the header

    // The layout that asks for these columns by their numbers.
    Layout asLayout(std::optional<std::size_t> skip = {}) const;
};

// True for any name that a header is known by.
bool isColumnName(std::string_view cell);

// True for a name, such as "Word", that is likelier to head a column than to be an entry.
bool isWordColumnName(std::string_view cell);

// The columns that a header with known names settles. Without such a header, firstRow is 0.
Columns columnsByHeader(const WordFile& file);

// The columns of --columns. Throws std::runtime_error if one of them is not there.
Columns columnsAsGiven(const WordFile& file);
