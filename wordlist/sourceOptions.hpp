// The part of a command line that says where the words are and how to read them.

#pragma once

#include "support/CommandLine.hpp"
#include "wordlist/load.hpp"

// The names of its options, as CommandLine takes them.
constexpr const char* sourceOptions = "format= columns= level= skip= headings encoding=";

// From the path and those options. Throws UsageError for a wrong value.
WordSource parseSource(const CommandLine& line);

// The options that ask for this layout, such as "--columns 2,1 --skip 1".
std::string optionsFor(const Layout& layout);
