// Splits text into rows and cells, with CSV quoting and any separator.

#pragma once

#include <string>
#include <string_view>

#include "support/text.hpp"

// As a separator, this stands for any number of tabs.
constexpr std::string_view runOfTabs = "\t\t";

// The separator that most of these lines seem to use, or "" if none has one. It is a tab, a comma,
// ";", "|", "=", ": ", ":", or " - ", which here and below stands for any dash between spaces.
std::string likeliestSeparator(const Strings& lines);

// A separator of the writer's own, such as "->", "—" or a wide gap, that three lines in four
// have, or "". One character twice, as in "..", stands for two or more of it.
std::string writersSeparator(const Strings& lines);

// The writer's own separator if there is one, or else the likeliest.
std::string anySeparator(const Strings& lines);

// True if these rows, which were split at each tab, fill equally many cells but have more tabs
// after a short word than after a long one.
bool isLinedUpByTabs(const std::vector<Strings>& rows);

// If the text starts with Excel's "sep=;" line, removes that but for its line end, and returns the
// separator. Otherwise it returns "".
std::string takeSeparatorLine(std::string_view& text);

// Moves the first cell from the text into `cell`, and returns false if it was the last of its row.
// A cell in double quotes may hold separators, line ends and "" for a quote. A quote that is never
// closed, or that would swallow other rows, is ordinary text. Cells keep the spaces around them.
bool takeCell(std::string_view& text, std::string_view separator, std::string& cell);

// Removes the first row from the text and returns its cells, at least one. With "" as the
// separator, a row is one cell. Throws std::runtime_error if it fills one beyond the 16,384th.
Strings takeRow(std::string_view& text, std::string_view separator);

// The cells of one line.
Strings cellsOf(std::string_view line, std::string_view separator);

// The cell, trimmed, or "" if the row is too short to have it.
std::string_view cellAt(const Strings& row, std::size_t column);

// How many cells have more than spaces in them.
std::size_t countFilled(const Strings& row);
