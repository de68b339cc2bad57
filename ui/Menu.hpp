// The category and the budget that the player has chosen, and the words that follow from them.

#pragma once

#include <optional>
#include <string>

#include "support/Console.hpp"
#include "ui/options.hpp"

class Menu {
public:
    // Starts from the command line's choices. The words and the console must outlive the menu.
    Menu(const WordList& words, const Options& options, Console& console);

    // The opening screen, if a player at a terminal has a category to choose. This and ask return
    // false at the end of input.
    bool offer();

    // Shows the categories and the budgets, and takes a choice of either, both or neither.
    bool ask();

    // "category or budget", or "budget" if there is no category to choose.
    std::string describeChoices() const;

    // No word comes again until all of the category's have come, even after a change of category.
    Entry drawWord();

    const Deck& getDeck() const { return *deck; }
    const Rules& getRules() const { return rules; }

private:
    void show();
    bool take(std::string_view answer);
    bool take(std::string_view category, std::string_view budget);
    void changeCategory(const std::string& category);

    const WordList& words;
    Console& console;
    Filter filter;
    Rules rules;
    std::uint64_t seed;
    std::optional<Deck> deck;
    Strings categories;  // none if there is only one
    Strings played;
    Strings playedBeforeChange;  // each is passed over once
};
