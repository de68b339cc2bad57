// Which columns of a table may be the word, the hint and the category, to judge by what they hold.

#pragma once

#include "wordlist/header.hpp"

// What most of a column's cells hold. The earlier kinds are likelier to be the words.
enum class Content { Words, Sentences, Repeats, Other };

Content contentOf(const WordFile& file, std::size_t firstRow, std::size_t column);

// One or more ways to fill the roles that are still open, the likeliest first.
std::vector<Columns> likelyColumns(const WordFile& file, const Columns& named);

// True if the header names the words again in this column, after their hints.
bool startsNextTable(const WordFile& file, const Columns& columns, std::size_t column);

// How many columns the table has. A cell beyond them continues a hint, as in "cat,small, furry".
std::size_t widthOf(const WordFile& file, std::size_t firstRow);
