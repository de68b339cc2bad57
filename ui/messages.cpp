#include "ui/messages.hpp"

#include "support/unicode.hpp"

namespace {

using Outcome = WordGuess::Outcome;

std::string describeInvalid(const WordGuess& game, std::string_view guess) {
    if (guess.empty()) {
        return "Type a letter, or the whole word.";
    }
    if (!isPrintable(guess)) {
        return "That had a key that is no letter, such as an arrow. Try again; it was free.";
    }
    if (countLetters(guess) == 0) {
        return inQuotes(guess) + " is not a letter. Try again; it was free.";
    }
    return "Guess one letter, or all " + std::to_string(countLetters(game.getSecret().toString())) +
           " at once. That was free.";
}

std::string describeHintRequest(const WordGuess& game, Outcome outcome) {
    if (outcome != Outcome::HintRefused) {
        return "Hint: " + game.getHint();
    }
    return game.getHint().empty() ? "This word has no hint. Asking was free."
                                  : "The hint costs a guess, and you have only one left.";
}

// A guess of ñ finds an n too. If the word has no ñ, this is that n.
std::string asInWord(const WordGuess& game, std::string_view guess) {
    Letter typed = toLower(toCharacters(guess).front());
    std::string found(guess);
    for (const Node& node : game.getSecret().getList()) {
        Letter letter = toLower(node.getData());
        if (letter == typed || withoutAccent(typed) == typed) {
            return std::string(guess);
        }
        found = withoutAccent(letter) == withoutAccent(typed) ? toUtf8(letter) : found;
    }
    return found;
}

}  // namespace

std::string describeOutcome(const WordGuess& game, std::string_view guess, Outcome outcome) {
    if (outcome == Outcome::RoundOver) {
        return "The round is over.";
    }
    if (guess == hintRequest) {
        return describeHintRequest(game, outcome);
    }
    if (outcome == Outcome::Invalid) {
        return describeInvalid(game, guess);
    }
    if (outcome == Outcome::Repeated) {
        return "You have already tried " + inQuotes(guess) + ". That was free.";
    }
    bool oneLetter = countCharacters(guess) == 1;
    if (outcome == Outcome::Right) {
        return "Yes, " + (oneLetter ? inQuotes(asInWord(game, guess)) + " is in the word."
                                    : inQuotes(guess) + " is right.");
    }
    return "No, " + inQuotes(guess) + (oneLetter ? " is not in the word." : " is not the word.");
}

std::string describeEnd(const WordGuess& game) {
    std::string answer = "The word was " + game.getSecret().toString() + ".";
    if (game.getState() == WordGuess::State::Won) {
        return "You won! " + answer;
    }
    if (game.getState() == WordGuess::State::Lost) {
        return "You lost. " + answer;
    }
    return "Round stopped. " + answer;
}

std::string describeLength(const WordGuess& game) {
    std::string secret = game.getSecret().toString();
    std::size_t words = split(secret, ' ').size();
    return counted(countLetters(secret), "letter") +
           (words > 1 ? " in " + counted(words, "word") : "");
}

Strings wordPieces(const WordGuess& game, std::string_view spacing, std::string_view beforeMissed,
                   std::string_view afterMissed) {
    bool isLost = game.getState() == WordGuess::State::Lost;
    bool isInBrackets = false;
    Strings pieces(1);
    for (const Node& node : game.getSecret().getList()) {
        if (node.getData() == ' ') {
            pieces.emplace_back();
            continue;
        }
        std::string& piece = pieces.back();
        piece += piece.empty() ? "" : spacing;
        if (node.getDisplay()) {
            piece += toUtf8(node.getData());
        } else if (!isLost) {
            piece += "_";
        } else {
            piece.append(beforeMissed)
                .append(isInBrackets ? "" : "[")
                .append(toUtf8(node.getData()));
            isInBrackets = node.getNext() != nullptr && !node.getNext()->getDisplay();
            piece.append(isInBrackets ? "" : "]").append(afterMissed);
        }
    }
    return pieces;
}

Strings spelledOut(std::string_view text) {
    Strings characters;
    while (!text.empty()) {
        characters.push_back(toUtf8(takeCharacter(text)));
    }
    return characters;
}

Strings wrongGuesses(const WordGuess& game) {
    Strings guesses = spelledOut(game.getWrong());
    for (const std::string& word : game.getWrongWords()) {
        guesses.push_back(word);
    }
    return guesses;
}

std::string spokenName(Letter character) {
    constexpr struct {
        Letter character;
        const char* name;
    } names[] = {
        {' ', "space"},        {'-', "hyphen"},    {'\'', "apostrophe"}, {U'’', "apostrophe"},
        {',', "comma"},        {'.', "full stop"}, {':', "colon"},       {'!', "exclamation mark"},
        {'?', "question mark"}};
    for (const auto& each : names) {
        if (each.character == character) {
            return each.name;
        }
    }
    return toUtf8(character);
}
