// The layout of the board: from a round and a window size to the lines of the screen.

#pragma once

#include <string>

#include "WordGuess.hpp"
#include "support/terminal.hpp"
#include "ui/ListPicture.hpp"
#include "ui/Score.hpp"
#include "ui/art.hpp"

// What the board shows besides the round itself.
struct Board {
    enum class Mood { Neutral, Good, Bad };

    Art art = Art::Gallows;
    bool colour = false;
    bool unicode = false;  // If not, lines and dots are drawn in ASCII.
    bool xray = false;

    Score score;
    std::string category;
    ListPicture picture;
    std::string message;
    Mood mood = Mood::Neutral;
    std::string keys;    // what the player can press
    std::string prompt;  // the last line, where the cursor stands
};

// Never more lines or columns than the window has. When room is short, the gaps go first, then the
// art. The guesses left, the word and the prompt go last.
Strings drawBoard(const Board& board, const WordGuess& game, TerminalSize window);
