// The steps between the command line and the first round.

#pragma once

#include <memory>
#include <optional>
#include <string>

#include "support/Console.hpp"
#include "ui/Menu.hpp"
#include "ui/View.hpp"
#include "ui/options.hpp"
#include "ui/readings.hpp"

// The word of --word, asked for without echo if it is "-". Nothing at the end of input.
std::optional<std::string> chooseWord(const Options& options, Console& console);

std::unique_ptr<View> makeView(const Options& options, Console& console, const Strings& notes);

// One line of --list: word, hint, category and budget, with tabs between.
std::string listLine(const WordGuess& game, std::string_view category);
