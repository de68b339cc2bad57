// Which column of a table holds the word, the hint and the category, and where its data starts.

#pragma once

#include <cstdint>
#include <optional>

#include "wordlist/WordFile.hpp"

struct Columns {
    static constexpr std::size_t none = SIZE_MAX;

    std::size_t word = none;
    std::size_t hint = none;
    std::size_t category = none;
    bool hintTakesRest = false;  // Separators after the hint's are part of the hint.
    std::size_t firstRow = 0;    // of the file's rows; those before it are titles and the header
};

// True for a name, such as "Word", that is likelier to head a column than to be an entry.
bool isWordColumnName(std::string_view cell);

// The position among the file's rows of a header with known names.
std::optional<std::size_t> findHeader(const WordFile& file);

// How many of the file's rows have more than so many cells, filled or not.
std::size_t countRowsOver(const WordFile& file, std::size_t cells);

// How many of the file's rows fill more than one cell.
std::size_t countFullRows(const WordFile& file);

// How many of the file's first rows are titles: they fill one cell, and the table's rows more.
std::size_t countTitleRows(const WordFile& file);

// Settles whichever of the two is still open, by what the columns hold.
void chooseWordAndHint(WordFile& file, Columns& columns);

// Goes by --columns, or else by the header, or else by position. Throws std::runtime_error if
// --columns asks for a column that is not there.
Columns chooseColumns(WordFile& file);
