// hardest: ranks a word list by how often a simulated player loses on each word.

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <sstream>
#include <thread>
#include <utility>

#include "WordGuess.hpp"
#include "examples/hardest/simulation.hpp"
#include "support/Console.hpp"
#include "support/terminal.hpp"
#include "wordlist/Deck.hpp"
#include "wordlist/sourceOptions.hpp"

namespace {

constexpr std::string_view help = R"(Usage: hardest [options] FILE | FOLDER

Ranks words by how often a simulated player loses on them. Prints the word, the
share of games lost, the mean misses and the budget, with tabs between.

  --misses N      a game is lost at the Nth miss, 1 to 99
  --budget fair   or at each word's fair budget; the default is its usual one
  --games N       games for each word; 1000 by default
  --top N         print only the N hardest
  --seed N        1 by default; the same seed gives the same table
  --threads N     one for each core by default
  --format, --columns, --level, --skip, --headings, --encoding
                  as for wordguess)";

Rules rulesFrom(const CommandLine& line) {
    if (line.has("misses") && line.has("budget")) {
        throw UsageError("--misses and --budget both say when a game is lost; leave one out");
    }
    if (line.has("budget") && lowerCase(*line.text("budget")) != "fair") {
        throw line.wrongValue("budget", "the word fair (for a number, use --misses)");
    }
    Rules rules;
    rules.budget = line.number("misses", 1, 99);
    rules.fair = line.has("budget");
    return rules;
}

Simulation simulationFrom(const CommandLine& line) {
    Simulation simulation;
    simulation.gamesPerWord = line.number("games", 1, 1000000).value_or(simulation.gamesPerWord);
    simulation.seed = line.number("seed", 0, UINT64_MAX).value_or(simulation.seed);
    simulation.threads =
        line.number("threads", 1, 256).value_or(std::max(std::thread::hardware_concurrency(), 1U));
    if (errorsGoToTerminal()) {
        simulation.onProgress = [shown = -1](int percent) mutable {
            if (std::exchange(shown, percent) != percent) {
                std::cerr << (percent < 100 ? "\rPlaying: " + std::to_string(percent) + "%"
                                            : "\r             \r");
            }
        };
    }
    return simulation;
}

// Positions in the list. Of words that are lost equally often, the one with more misses is harder.
Numbers hardestFirst(const std::vector<Tally>& tallies) {
    Numbers order(tallies.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::uint32_t one, std::uint32_t other) {
        return std::pair(tallies[one].lost, tallies[one].misses) >
               std::pair(tallies[other].lost, tallies[other].misses);
    });
    return order;
}

std::string rowFor(const Secret& secret, const Tally& tally, double games) {
    std::ostringstream row;
    row << asCell(secret.word) << '\t' << std::fixed << std::setprecision(3) << tally.lost / games
        << '\t' << std::setprecision(2) << tally.misses / games << '\t' << secret.budget;
    return row.str();
}

void run(const Strings& arguments) {
    std::string known = "misses= budget= games= top= seed= threads= help ";
    CommandLine line(arguments, split(known + sourceOptions, ' '));
    Console console;
    if (line.has("help")) {
        console.say(help);
        return;
    }
    if (line.getPath().empty()) {
        throw UsageError("name the word file to rank, such as words.txt");
    }
    Rules rules = rulesFrom(line);
    Simulation simulation = simulationFrom(line);
    std::size_t top = line.number("top", 1, UINT32_MAX).value_or(SIZE_MAX);

    Strings notes;
    WordList words = loadWords(parseSource(line), notes);
    report("hardest", notes);
    Deck deck(words, {}, 0);
    std::vector<Secret> secrets;
    for (std::size_t position = 0; position < deck.size(); ++position) {
        std::string_view word = deck[position].word;
        secrets.push_back({word, WordGuess(word, "", rules).getBudget()});
    }

    std::vector<Tally> tallies = simulate(secrets, simulation);
    Numbers order = hardestFirst(tallies);
    order.resize(std::min(top, order.size()));
    for (std::uint32_t position : order) {
        console.say(rowFor(secrets[position], tallies[position], simulation.gamesPerWord));
    }
}

}  // namespace

int main(int argc, char** argv) {
    return runProgram("hardest", run, argc, argv);
}
