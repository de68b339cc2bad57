// Opens the words to play, and settles how to read a doubtful file: a player is asked, and a script
// is told the options.

#pragma once

#include <optional>

#include "ui/options.hpp"

// Loads the words, and reports any notes on them to standard error. Nothing at the end of input.
std::optional<WordList> openWords(const Options& options, Strings& notes);
