// Signs that a file is an outline, of which only one level holds the words.

#pragma once

#include "wordlist/formats.hpp"

// The levels to offer besides the readings of the file's format, the fullest first. None if there
// is no such sign.
Layouts likelyLevels(const WordFile& file, const Format& format);
