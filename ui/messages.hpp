// The wording that the views share.

#pragma once

#include <string>
#include <string_view>

#include "WordGuess.hpp"
#include "support/text.hpp"

// What the player types to buy the hint.
constexpr std::string_view hintRequest = "*";

// What the player types between rounds for the menu.
constexpr std::string_view changeRequest = "c";

// One line on what a guess, as it was typed, has just done.
std::string describeOutcome(const WordGuess& game, std::string_view guess,
                            WordGuess::Outcome outcome);

// The last line of a round, whether it was won, lost or left.
std::string describeEnd(const WordGuess& game);

// "6 letters", or "8 letters in 2 words".
std::string describeLength(const WordGuess& game);

// The secret as pieces that a line may end between: "i _ e" and "_ r e _ _". After a loss, the
// missed letters are filled in between brackets, as in "[c] r e [a m]", each between the two marks.
Strings wordPieces(const WordGuess& game, std::string_view spacing,
                   std::string_view beforeMissed = "", std::string_view afterMissed = "");

// Each character of a text as a string of its own.
Strings spelledOut(std::string_view text);

// The wrong letters, then the wrong words.
Strings wrongGuesses(const WordGuess& game);

// A character's name for a screen reader, which would pass over a bare space or hyphen.
std::string spokenName(Letter character);
