// The controller. It takes guesses from a view, gives them to WordGuess, and starts new rounds.

#include "WordGuess.hpp"
#include "support/CommandLine.hpp"
#include "ui/messages.hpp"
#include "ui/setup.hpp"

// A star buys the hint, one character is a letter, and anything else tries the whole word.
static WordGuess::Outcome applyGuess(WordGuess& game, const std::string& guess) {
    if (guess == hintRequest) {
        return game.takeHint();
    }
    std::u32string characters = toCharacters(guess);
    if (characters.size() == 1) {
        return game.guess(characters.front());
    }
    return game.guessWord(guess);
}

// The turn loop: guess until the round is won or lost, or the input ends.
static void playRound(WordGuess& game, std::string_view category, View& view) {
    view.showStart(game, category);
    while (game.getState() == WordGuess::State::Playing) {
        std::optional<std::string> guess = view.askGuess(game);
        if (!guess) {
            break;
        }
        WordGuess::Outcome outcome = applyGuess(game, *guess);
        view.showOutcome(game, *guess, outcome);
    }
    view.showEnd(game);
}

// The round loop: draw a word and play it, for as long as the player wants another.
static void playRounds(Menu& menu, View& view) {
    bool playAgain = true;
    while (playAgain) {
        Entry entry = menu.drawWord();
        WordGuess game(entry.word, std::string(entry.hint), menu.getRules());
        playRound(game, entry.category, view);
        bool inputEnded = game.getState() == WordGuess::State::Playing;
        playAgain = !inputEnded && view.askPlayAgain(menu);
    }
    view.showScore();
}

static void listWords(const Deck& deck, const Rules& rules, Console& console) {
    for (std::size_t position = 0; position < deck.size(); ++position) {
        Entry entry = deck[position];
        WordGuess game(entry.word, std::string(entry.hint), rules);
        console.say(listLine(game, entry.category));
    }
}

static void useOneWord(const Options& options, Console& console) {
    std::optional<std::string> word = chooseWord(options, console);
    if (!word) {
        return;
    }
    WordGuess game(*word, options.hint, options.rules);
    if (options.list) {
        console.say(listLine(game, ""));
    } else {
        std::unique_ptr<View> view = makeView(options, console, {});
        playRound(game, "", *view);
    }
}

static void useWordFile(const Options& options, Console& console) {
    Strings notes;
    std::optional<WordList> words = openWords(options, notes);
    if (!words) {
        return;
    }
    Menu menu(*words, options, console);
    if (options.list) {
        listWords(menu.getDeck(), options.rules, console);
    } else if (menu.offer()) {
        std::unique_ptr<View> view = makeView(options, console, notes);
        playRounds(menu, *view);
    }
}

static void run(const Strings& arguments) {
    Options options = parseOptions(arguments);
    Console console;
    if (options.help) {
        console.say(helpText());
    } else if (options.version) {
        console.say(versionText());
    } else if (options.word) {
        useOneWord(options, console);
    } else {
        useWordFile(options, console);
    }
}

// runProgram turns an exception from run into a message and an exit status.
int main(int argc, char** argv) {
    return runProgram("wordguess", run, argc, argv);
}
