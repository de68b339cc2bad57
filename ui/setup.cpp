#include "ui/setup.hpp"

#include <stdexcept>

#include "support/terminal.hpp"
#include "ui/BoardView.hpp"
#include "ui/LineView.hpp"

std::optional<std::string> chooseWord(const Options& options, Console& console) {
    if (options.word != "-") {
        return std::string(trim(*options.word));
    }
    while (std::optional<std::string> word = console.askUnseen("Secret word (not shown): ")) {
        try {
            SecretWord().setWord(*word);
            return word;
        } catch (const std::invalid_argument& error) {
            if (!inputIsTerminal()) {
                throw;  // A script's next line is a guess, not a second try.
            }
            console.say(std::string("Sorry, ") + error.what() + ".");
        }
    }
    return std::nullopt;
}

std::unique_ptr<View> makeView(const Options& options, Console& console, const Strings& notes) {
    if (options.view.value_or(ViewKind::Board) == ViewKind::Board && terminalCanDraw()) {
        console.flush();
        return std::make_unique<BoardView>(options.art, options.xray, notes);
    }
    if (options.view == ViewKind::Board) {
        report("wordguess", "the board needs a terminal that can draw, so this is the plain view");
    }
    LineView::Style style = options.view == ViewKind::Compact  ? LineView::Style::Compact
                            : options.view == ViewKind::Spoken ? LineView::Style::Spoken
                                                               : LineView::Style::Plain;
    return std::make_unique<LineView>(console, style, options.xray);
}

std::string listLine(const WordGuess& game, std::string_view category) {
    return asCell(game.getSecret().toString()) + '\t' + asCell(game.getHint()) + '\t' +
           asCell(category) + '\t' + std::to_string(game.getBudget());
}
