// The full-screen view: one keystroke is one guess. board.hpp lays the screen out.

#pragma once

#include "support/Keyboard.hpp"
#include "support/terminal.hpp"
#include "ui/View.hpp"
#include "ui/board.hpp"

class BoardView : public View {
public:
    // The notes are shown with the first round, because the board covers standard error.
    BoardView(Art art, bool xray, const Strings& notes);

    ~BoardView() override;

    void showStart(const WordGuess& game, std::string_view category) override;
    std::optional<std::string> askGuess(const WordGuess& game) override;
    void showOutcome(const WordGuess& game, std::string_view guess,
                     WordGuess::Outcome outcome) override;
    void showEnd(const WordGuess& game) override;
    bool askPlayAgain(Menu& menu) override;
    void showScore() override;

private:
    void close();
    void setMessage(std::string message, Board::Mood mood = Board::Mood::Neutral);
    Key waitForKey(const WordGuess& game, Keyboard::Expect expect);
    Key askWholeWord(const WordGuess& game);

    Board board;
    Keyboard keyboard;
    std::optional<FullScreen> screen;
    std::optional<WordGuess> finished;  // the last round, to draw behind "Play again?"
    std::string opening;
};
