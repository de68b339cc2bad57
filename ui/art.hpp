// The picture that shows how near a round is to being lost.

#pragma once

#include "support/text.hpp"

enum class Art { Gallows, Balloons };

constexpr std::size_t artWidth = 19;

// Lines of artWidth columns, as many on every turn of a round. The picture is complete (the whole
// figure hangs, or every balloon has popped) exactly when no guess is left.
Strings drawArt(Art art, int budget, int guessesLeft);

// What takes its place when the round is won, as wide as it.
Strings drawWin();
