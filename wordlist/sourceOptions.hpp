// The part of a command line that says where the words are and how to read them.

#pragma once

#include "support/CommandLine.hpp"
#include "wordlist/load.hpp"

// From the path, --format, --columns, --skip, --headings and --encoding. Throws UsageError for a
// wrong value.
WordSource parseSource(const CommandLine& line);

// The options that ask for this layout, such as "--columns 2,1 --skip 1".
std::string optionsFor(const Layout& layout);
