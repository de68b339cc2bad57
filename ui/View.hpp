// Everything that main.cpp needs from a screen. A view shows the round and never changes it.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "WordGuess.hpp"

class Menu;

class View {
public:
    virtual ~View() = default;

    virtual void showStart(const WordGuess& game, std::string_view category) = 0;

    // Shows the round and returns what the player typed, trimmed, or nothing at the end of input.
    virtual std::optional<std::string> askGuess(const WordGuess& game) = 0;

    virtual void showOutcome(const WordGuess& game, std::string_view guess,
                             WordGuess::Outcome outcome) = 0;

    // Called once a round, whether it was won, lost or left.
    virtual void showEnd(const WordGuess& game) = 0;

    // A player may use the menu before the next round. The end of input is no.
    virtual bool askPlayAgain(Menu& menu) = 0;

    // Called when the player leaves, after the last round's end.
    virtual void showScore() = 0;
};
