// From the bytes of a text file to UTF-8, through iconv.

#pragma once

#include <string>
#include <string_view>

#include "support/CommandLine.hpp"

// The value of --encoding, or "" without one. Throws UsageError if iconv does not know it.
std::string parseEncoding(const CommandLine& line);

// The text in UTF-8, with \n for every line end and no byte order mark. The bytes are in the
// encoding that their byte order mark names, or else in the given one, and "" is UTF-8. Throws
// std::runtime_error, with the line and the remedy, if they are not, or if the text has a NUL.
std::string decode(std::string_view bytes, const std::string& encoding = "");
