#include "ui/Menu.hpp"

#include <algorithm>

#include "support/layout.hpp"
#include "support/terminal.hpp"

namespace {

struct Budget {
    std::string_view key;
    std::string_view name;
    std::string_view meaning;
    std::optional<int> fixed;
    bool fair;
};

constexpr Budget budgets[] = {
    {"a", "course", "5 to 15, set by the word", std::nullopt, false},
    {"b", "fair", "fewer for easier words", std::nullopt, true},
    {"c", "classic", "always six", 6, false},
};

const Budget* findBudget(std::string_view answer) {
    for (const Budget& budget : budgets) {
        if (equalIgnoringCase(answer, budget.key) || equalIgnoringCase(answer, budget.name) ||
            (budget.fixed == 6 && equalIgnoringCase(answer, "six"))) {
            return &budget;
        }
    }
    return nullptr;
}

std::string describeBudget(const Rules& rules) {
    for (const Budget& budget : budgets) {
        if (budget.fixed == rules.budget && budget.fair == rules.fair) {
            return std::string(budget.name) + " budget";
        }
    }
    return counted(rules.budget.value_or(0), "wrong guess", "wrong guesses");
}

bool removeOne(Strings& words, std::string_view word) {
    auto found = std::find(words.begin(), words.end(), word);
    if (found == words.end()) {
        return false;
    }
    words.erase(found);
    return true;
}

}  // namespace

Menu::Menu(const WordList& words, const Options& options, Console& console)
    : words(words),
      console(console),
      filter(options.filter),
      rules(options.rules),
      seed(options.seed) {
    deck.emplace(words, filter, seed);
    if (words.getCategories().size() > 1 && console.isTerminal()) {
        categories = categoriesLeft(words, filter);
    }
    if (categories.size() == 1) {
        categories.clear();
    }
}

bool Menu::offer() {
    if (categories.empty() || !filter.category.empty()) {
        return true;
    }
    console.say("WORD GUESS");
    return ask();
}

bool Menu::ask() {
    show();
    std::string_view prompt =
        categories.empty() ? "Or type a, b or c: " : "Or choose, as in 2, c or 2 c: ";
    while (std::optional<std::string> answer = console.ask(prompt)) {
        if (take(*answer)) {
            return true;
        }
        console.say(
            wrap(inQuotes(*answer) + " is not on the menu. Enter plays.", terminalSize().columns));
    }
    return false;
}

std::string Menu::describeChoices() const {
    return categories.empty() ? "budget" : "category or budget";
}

Entry Menu::drawWord() {
    Entry entry = deck->draw();
    while (removeOne(playedBeforeChange, entry.word)) {
        entry = deck->draw();
    }
    played.emplace_back(entry.word);
    return entry;
}

void Menu::show() {
    std::string current = describeBudget(rules);
    if (!categories.empty()) {
        console.say("Category, or 0 for any:");
        console.sayMenu(categories);
        current =
            (filter.category.empty() ? "any category" : tidy(filter.category)) + ", " + current;
    }
    console.say("Budget of wrong guesses:");
    for (const Budget& budget : budgets) {
        console.say("   " + std::string(budget.key) + ". " + padded(budget.name, 9) +
                    std::string(budget.meaning));
    }
    console.say(wrap("Enter plays: " + current, terminalSize().columns));
}

// A category and a budget may stand in either order, with or without a space: "2c", "fair Food".
bool Menu::take(std::string_view answer) {
    for (std::size_t cut = 0; cut <= answer.size(); ++cut) {
        std::string_view first = trim(answer.substr(0, cut));
        std::string_view second = trim(answer.substr(cut));
        if (take(second, first) || take(first, second)) {
            return true;
        }
    }
    return false;
}

// Either may be empty, which leaves it as it is. If either is wrong, nothing changes.
bool Menu::take(std::string_view category, std::string_view budget) {
    const Budget* chosenBudget = findBudget(budget);
    if (chosenBudget == nullptr && !budget.empty()) {
        return false;
    }
    if (std::optional<std::size_t> position = findChoice(category, categories)) {
        changeCategory(categories[*position]);
    } else if (!categories.empty() && (category == "0" || equalIgnoringCase(category, "any"))) {
        changeCategory("");
    } else if (!category.empty()) {
        return false;
    }
    if (chosenBudget != nullptr) {
        rules.budget = chosenBudget->fixed;
        rules.fair = chosenBudget->fair;
    }
    return true;
}

void Menu::changeCategory(const std::string& category) {
    if (!equalIgnoringCase(category, filter.category)) {
        filter.category = category;
        deck.emplace(words, filter, seed);
        playedBeforeChange = played;
    }
}
