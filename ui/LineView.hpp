// The plain, compact and spoken views. They write whole lines and no escape codes, and differ only
// in how they put the state of the round. Only at a terminal do they add lines that a script does
// not expect.

#pragma once

#include "support/Console.hpp"
#include "ui/ListPicture.hpp"
#include "ui/Score.hpp"
#include "ui/View.hpp"

class LineView : public View {
public:
    enum class Style { Plain, Compact, Spoken };

    LineView(Console& console, Style style, bool xray);

    void showStart(const WordGuess& game, std::string_view category) override;
    std::optional<std::string> askGuess(const WordGuess& game) override;
    void showOutcome(const WordGuess& game, std::string_view guess,
                     WordGuess::Outcome outcome) override;
    void showEnd(const WordGuess& game) override;
    bool askPlayAgain(Menu& menu) override;
    void showScore() override;

private:
    void showState(const WordGuess& game);

    Console& console;
    Style style;
    bool xray;
    ListPicture picture;
    Score score;
};
