#include "ui/LineView.hpp"

#include <sstream>

#include "support/terminal.hpp"
#include "support/unicode.hpp"
#include "ui/Menu.hpp"
#include "ui/messages.hpp"

namespace {

// "Wrong: z", but "Wrong:" with no space after it when there is nothing to list.
std::string labelled(std::string label, std::string_view value) {
    return value.empty() ? label.append(":") : label.append(": ").append(value);
}

void sayPlain(Console& console, const WordGuess& game) {
    std::ostringstream progress;
    game.getSecret().printProgress(progress);
    console.say(labelled("Word", progress.str()));
    console.say(labelled("Guesses left", std::to_string(game.getGuessesLeft())));
    console.say(labelled("Wrong", join(wrongGuesses(game), " ")));
}

void sayCompact(Console& console, const WordGuess& game) {
    std::string progress;
    for (const Node& node : game.getSecret().getList()) {
        progress += node.getDisplay() ? toUtf8(node.getData()) : "?";
    }
    std::string wrong = game.getWrong() + " " + join(game.getWrongWords(), " ");
    console.say(labelled("Word", upperCase(progress)));
    console.say(labelled("Guesses left", std::to_string(game.getGuessesLeft())));
    console.say(labelled("Right", upperCase(game.getRight())));
    console.say(labelled("Wrong", upperCase(trim(wrong))));
}

void saySpoken(Console& console, const WordGuess& game) {
    Strings names;
    for (const Node& node : game.getSecret().getList()) {
        names.push_back(node.getDisplay() ? spokenName(node.getData()) : "blank");
    }
    console.say("The word is " + join(names, ", ") + ".");
    console.say("You have " + counted(game.getGuessesLeft(), "guess", "guesses") + " left.");
    Strings wrong = wrongGuesses(game);
    if (!wrong.empty()) {
        console.say((wrong.size() == 1 ? "Your wrong guess was " : "Your wrong guesses were ") +
                    join(wrong, ", ") + ".");
    }
}

void sayMissed(Console& console, const WordGuess& game, LineView::Style style) {
    if (style != LineView::Style::Spoken) {
        console.say("Missed: " + join(wordPieces(game, " "), "   "));
        return;
    }
    Strings all;
    Strings missed;
    for (const Node& node : game.getSecret().getList()) {
        all.push_back(spokenName(node.getData()));
        std::string letter = lowerCase(all.back());
        if (!node.getDisplay() && !contains(join(missed, " "), letter)) {
            missed.push_back(letter);
        }
    }
    console.say("It is spelled " + join(all, ", ") + ".");
    console.say("You missed " + join(missed, ", ") + ".");
}

}  // namespace

LineView::LineView(Console& console, Style style, bool xray)
    : console(console), style(style), xray(xray) {}

void LineView::showStart(const WordGuess& game, std::string_view category) {
    picture = ListPicture();
    std::string opening = "The secret has " + describeLength(game) + ".";
    if (!category.empty()) {
        opening.append(" The category is ").append(category).append(".");
    }
    console.say(opening);
}

std::optional<std::string> LineView::askGuess(const WordGuess& game) {
    showState(game);
    return console.ask(style == Style::Spoken
                           ? "Type a letter, the whole word, or a star for the hint: "
                           : "Your guess (a letter, the whole word, or * for the hint): ");
}

void LineView::showOutcome(const WordGuess& game, std::string_view guess,
                           WordGuess::Outcome outcome) {
    console.say(describeOutcome(game, guess, outcome));
}

void LineView::showEnd(const WordGuess& game) {
    if (game.getState() != WordGuess::State::Playing) {
        showState(game);
    }
    if (game.getState() == WordGuess::State::Lost && console.isTerminal()) {
        sayMissed(console, game, style);
    }
    console.say(describeEnd(game));
    score.count(game.getState());
}

bool LineView::askPlayAgain(Menu& menu) {
    constexpr std::string_view question = "Play again? (y/n): ";
    if (!console.isTerminal()) {
        return console.askYesNo(question).value_or(false);
    }
    while (true) {
        console.say("Type c to change the " + menu.describeChoices() + ".");
        std::string answer = console.ask(question).value_or("n");
        if (equalIgnoringCase(answer, changeRequest)) {
            return menu.ask();
        }
        if (std::optional<bool> yes = parseYesNo(answer)) {
            return *yes;
        }
        console.say("Please answer y for yes or n for no.");
    }
}

void LineView::showScore() {
    if (console.isTerminal() && !score.summary().empty()) {
        console.say(score.summary());
    }
}

void LineView::showState(const WordGuess& game) {
    console.say("");
    if (xray) {
        picture.look(game.getSecret().getList());
        console.say(style == Style::Spoken ? picture.asSentences()
                                           : picture.asBoxes(terminalSize().columns));
    }
    if (style == Style::Plain) {
        sayPlain(console, game);
    } else if (style == Style::Compact) {
        sayCompact(console, game);
    } else {
        saySpoken(console, game);
    }
}
