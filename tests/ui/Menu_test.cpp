#include "ui/Menu.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace {

WordList petsAndFood() {
    WordList words;
    for (auto [category, entries] :
         {std::pair{"Pets", "cat dog rat"}, {"Fair food", "pie bun"}, {"C", "int"}}) {
        words.setCategory(category);
        for (const std::string& word : split(entries, ' ')) {
            words.add(word, "", 1);
        }
    }
    return words;
}

// A menu at which these lines are typed.
struct TypedMenu {
    explicit TypedMenu(const std::string& typed, const Options& options = {})
        : in(typed), console(in, out, false), menu(words, options, console) {}

    WordList words = petsAndFood();
    std::istringstream in;
    std::ostringstream out;
    Console console;
    Menu menu;
};

}  // namespace

TEST(Menu, TakesACategoryABudgetOrBoth) {
    const struct {
        const char* answer;
        std::size_t words;
        int budgetOfOx;
    } cases[] = {{"", 6, 5},
                 {"1", 3, 5},
                 {"b", 6, 13},
                 {"FAIR", 6, 13},
                 {"1 c", 3, 6},
                 {"1c", 3, 6},
                 {"six pets", 3, 6},
                 {"fair food", 2, 5},
                 {"fair food fair", 2, 13},
                 {"any classic", 6, 6},
                 {"c", 1, 5},
                 {"3", 1, 5}};
    for (const auto& [answer, words, budgetOfOx] : cases) {
        TypedMenu typed(std::string(answer) + "\n");
        EXPECT_TRUE(typed.menu.offer()) << answer;
        EXPECT_EQ(typed.menu.getDeck().size(), words) << answer;
        EXPECT_EQ(WordGuess("ox", "", typed.menu.getRules()).getBudget(), budgetOfOx) << answer;
    }
}

TEST(Menu, AHalfWrongAnswerChangesNothing) {
    TypedMenu typed("1 z\n9 c\n1 2\n");
    EXPECT_FALSE(typed.menu.offer());
    EXPECT_PRED2(contains, typed.out.str(), "\"9 c\" is not on the menu.");
    EXPECT_EQ(typed.menu.getDeck().size(), 6U);
    EXPECT_EQ(typed.menu.getRules().budget, std::nullopt);
}

TEST(Menu, StartsFromTheCommandLineAndKeepsWhatIsNotChanged) {
    Options options;
    options.filter.category = "pets";
    options.rules = {9, Accents::Exact};
    TypedMenu typed("\nb\n0\n", options);
    EXPECT_TRUE(typed.menu.offer());
    EXPECT_EQ(typed.out.str(), "");
    typed.menu.ask();
    EXPECT_PRED2(contains, typed.out.str(), "Enter plays: pets, 9 wrong guesses");
    typed.menu.ask();
    EXPECT_EQ(typed.menu.getDeck().size(), 3U);
    typed.menu.ask();
    EXPECT_EQ(typed.menu.getDeck().size(), 6U);
    EXPECT_TRUE(typed.menu.getRules().fair);
    EXPECT_EQ(typed.menu.getRules().accents, Accents::Exact);
}

TEST(Menu, NoWordComesAgainEarlyAfterAChangeOfCategory) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Options options;
        options.seed = seed;
        TypedMenu typed("1\n2\n0\n", options);
        std::set<std::string_view> played;
        for (int rounds : {2, 1, 3}) {
            typed.menu.ask();
            for (; rounds > 0; --rounds) {
                played.insert(typed.menu.drawWord().word);
            }
        }
        EXPECT_EQ(played.size(), 6U) << seed;
    }
}
