// The rounds won and lost since the game was started. Nothing stores them.

#pragma once

#include <algorithm>
#include <string>

#include "WordGuess.hpp"

struct Score {
    int won = 0;
    int lost = 0;
    int streak = 0;
    int bestStreak = 0;

    // A round that was left counts as neither.
    void count(WordGuess::State end) {
        if (end == WordGuess::State::Won) {
            ++won;
            ++streak;
            bestStreak = std::max(bestStreak, streak);
        } else if (end == WordGuess::State::Lost) {
            ++lost;
            streak = 0;
        }
    }

    // What the player is told on leaving, or "" if no round was decided.
    std::string summary() const {
        if (won + lost == 0) {
            return "";
        }
        return "Rounds won: " + std::to_string(won) + " of " + std::to_string(won + lost) +
               ". Best streak: " + std::to_string(bestStreak) + ".";
    }
};
