#include "ui/BoardView.hpp"

#include "support/Console.hpp"
#include "support/layout.hpp"
#include "support/unicode.hpp"
#include "ui/Menu.hpp"
#include "ui/messages.hpp"

namespace {

using Outcome = WordGuess::Outcome;

// Overwrites the screen line by line. Clearing it first would flicker.
std::string asScreen(const Strings& lines) {
    return "\x1b[H" + join(lines, "\x1b[K\r\n") + "\x1b[J";
}

void removeLastCharacter(std::string& text) {
    Strings characters = spelledOut(text);
    if (!characters.empty()) {
        text.resize(text.size() - characters.back().size());
    }
}

}  // namespace

BoardView::BoardView(Art art, bool xray, const Strings& notes) : opening(join(notes, ". ")) {
    if (notes.size() > 2) {
        opening =
            "there are " + counted(notes.size(), "note") + " on these words; --list prints them.";
    }
    board.art = art;
    board.xray = xray;
    board.colour = terminalWantsColour();
    board.unicode = terminalShowsUnicode();
    screen.emplace();
}

BoardView::~BoardView() {
    close();
}

void BoardView::showStart(const WordGuess& /*game*/, std::string_view category) {
    board.category = category;
    board.picture = ListPicture();
    setMessage(opening.empty() ? "Press a letter to guess it." : "Note: " + opening);
    opening.clear();
    finished.reset();
}

std::optional<std::string> BoardView::askGuess(const WordGuess& game) {
    board.picture.look(game.getSecret().getList());
    while (true) {
        board.keys = "Enter: whole word;*: hint;Ctrl-D: quit";
        board.prompt = "Your guess: ";
        Key key = waitForKey(game, Keyboard::Expect::SingleKeys);
        if (key.kind == Key::Enter) {
            key = askWholeWord(game);
        }
        if (key.kind == Key::End) {
            return std::nullopt;
        }
        if (key.kind == Key::Character) {
            return std::string(trim(key.text));
        }
        setMessage(key.kind == Key::Paste ? "Pasted text is no guess. Press Enter first to use it."
                                          : "That was free. Press a letter to guess it.");
    }
}

void BoardView::showOutcome(const WordGuess& game, std::string_view guess, Outcome outcome) {
    if (guess == hintRequest && game.isHintTaken()) {
        setMessage(outcome == Outcome::HintGiven ? "The hint cost one guess."
                                                 : "You already have the hint. That was free.");
        return;
    }
    setMessage(describeOutcome(game, guess, outcome), outcome == Outcome::Right ? Board::Mood::Good
                                                      : outcome == Outcome::Wrong
                                                          ? Board::Mood::Bad
                                                          : Board::Mood::Neutral);
}

void BoardView::showEnd(const WordGuess& game) {
    bool won = game.getState() == WordGuess::State::Won;
    board.score.count(game.getState());
    board.picture.look(game.getSecret().getList());
    setMessage(describeEnd(game), won ? Board::Mood::Good : Board::Mood::Bad);
    finished = game;
}

bool BoardView::askPlayAgain(Menu& menu) {
    board.keys = "y: next;n: quit;c: " + menu.describeChoices();
    board.prompt = "Play again? (y/n): ";
    while (true) {
        Key key = waitForKey(*finished, Keyboard::Expect::SingleKeys);
        if (equalIgnoringCase(key.text, changeRequest)) {
            screen.reset();
            writeToTerminal("\n");
            bool playsOn = menu.ask();
            screen.emplace();
            return playsOn;
        }
        std::optional<bool> answer = key.kind == Key::End ? false : parseYesNo(key.text);
        if (answer) {
            return *answer;
        }
        board.keys = "Please press y for yes or n for no.;c: " + menu.describeChoices();
    }
}

void BoardView::showScore() {
    close();
    if (!board.score.summary().empty()) {
        writeToTerminal(board.score.summary() + "\n");
    }
}

// Leaves the last board and its word on the ordinary screen.
void BoardView::close() {
    screen.reset();
    if (finished) {
        board.keys.clear();
        board.message.clear();
        TerminalSize window = terminalSize();
        Strings lines = drawBoard(board, *finished, window);
        lines.back() = join(wrap(describeEnd(*finished), window.columns), "\n");  // not the prompt
        writeToTerminal(join(lines, "\n") + "\n");
        finished.reset();
    }
}

void BoardView::setMessage(std::string message, Board::Mood mood) {
    board.message = std::move(message);
    board.mood = mood;
}

Key BoardView::waitForKey(const WordGuess& game, Keyboard::Expect expect) {
    while (true) {
        Key key = keyboard.waitForKey(asScreen(drawBoard(board, game, terminalSize())), expect);
        if (key.kind != Key::Redraw) {
            return key;
        }
    }
}

// Returns the typed line as one Character key, or Escape if the player backs out, or End.
Key BoardView::askWholeWord(const WordGuess& game) {
    setMessage("Type the whole word. A wrong one costs a guess.");
    board.keys = "Enter: guess it;Esc: back to letters";
    std::string typed;
    while (true) {
        board.prompt = "Whole word: " + typed;
        Key key = waitForKey(game, Keyboard::Expect::Text);
        if (key.kind == Key::End || key.kind == Key::Escape) {
            return key;
        }
        if (key.kind == Key::Enter) {
            return {trim(typed).empty() ? Key::Escape : Key::Character, typed};
        }
        if (key.kind == Key::Backspace) {
            removeLastCharacter(typed);
        } else if (typed.size() + key.text.size() <= longestInputLine) {
            typed += key.text;
        } else {
            setMessage("That would be over 4 KiB, so it was ignored.");
        }
    }
}
