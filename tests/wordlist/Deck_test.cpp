// Which words are in play, and the fairness of the draw.

#include "wordlist/Deck.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace {

// Makes a list from a text such as "#Pets cat dog", in which # starts a category.
WordList wordsForDeck(std::string_view text) {
    WordList words;
    for (const std::string& piece : split(text, ' ')) {
        if (piece[0] == '#') {
            words.setCategory(piece.substr(1));
        } else {
            words.add(piece, "", 1);
        }
    }
    return words;
}

// The words that the filter leaves in a deck, or the message with which it is refused.
std::string deckOrComplaint(std::string_view text, const Filter& filter = {}) {
    WordList words = wordsForDeck(text);
    try {
        Deck deck(words, filter, 1);
        Strings kept;
        for (std::size_t position = 0; position < deck.size(); ++position) {
            kept.emplace_back(deck[position].word);
        }
        return join(kept, " ");
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

Strings drawsFromDeck(const WordList& words, std::uint64_t seed, std::size_t count) {
    Deck deck(words, {}, seed);
    Strings drawn;
    while (drawn.size() < count) {
        drawn.emplace_back(deck.draw().word);
    }
    return drawn;
}

constexpr std::string_view petsAndFruit = "ox #Pets cat hamster #Fruit fig pear ki-wi mango";

}  // namespace

TEST(Deck, EveryWordIsEquallyLikelyOnEveryDrawWhateverItsPlaceOrLength) {
    WordList words = wordsForDeck("first ox pneumonoultramicroscopic last");
    std::map<std::string, int> counts[8];  // for each draw of two passes through the deck
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        Strings drawn = drawsFromDeck(words, seed, 8);
        for (std::size_t draw = 0; draw < drawn.size(); ++draw) {
            ++counts[draw][drawn[draw]];
        }
    }
    for (const auto& countsOfDraw : counts) {
        EXPECT_EQ(countsOfDraw.size(), 4U);
        for (const auto& [word, count] : countsOfDraw) {
            EXPECT_NEAR(count, 1000, 120) << word;  // a little over four standard deviations
        }
    }
}

TEST(Deck, NoWordRepeatsUntilAllHaveBeenUsed) {
    Strings drawn = drawsFromDeck(wordsForDeck("ant bee cat dog eel"), 1, 100);
    for (auto pass = drawn.begin(); pass != drawn.end(); pass += 5) {
        std::sort(pass, pass + 5);
        EXPECT_EQ(join(Strings(pass, pass + 5), " "), "ant bee cat dog eel");
    }
}

TEST(Deck, NoWordComesTwiceInARowWhenItStartsOver) {
    for (const char* text : {"ant bee", "ant bee cat"}) {
        Strings drawn = drawsFromDeck(wordsForDeck(text), 1, 300);
        EXPECT_TRUE(std::adjacent_find(drawn.begin(), drawn.end()) == drawn.end()) << text;
    }
}

TEST(Deck, ASingleWordComesEveryTime) {
    EXPECT_EQ(drawsFromDeck(wordsForDeck("ant"), 1, 3), Strings(3, "ant"));
}

TEST(Deck, ASeedFixesTheOrder) {
    WordList words = wordsForDeck("ant bee cat dog eel");
    EXPECT_EQ(join(drawsFromDeck(words, 1, 5), " "), "cat dog eel bee ant");
    EXPECT_EQ(join(drawsFromDeck(words, 2, 5), " "), "cat dog bee eel ant");
}

TEST(Deck, KeepsTheFirstOfWordsThatDifferOnlyInCase) {
    EXPECT_EQ(deckOrComplaint("Polish ёж polish ЁЖ pole POLISH pêche peche"),
              "Polish ёж pole pêche peche");
}

TEST(Deck, TellsApartWordsThatStartAlike) {
    Strings words;
    for (std::size_t length = 2; length <= 100; ++length) {
        words.emplace_back(length, 'a');
        words.push_back(std::string(length, 'a') + 'b');
    }
    std::string text = join(words, " ");
    EXPECT_EQ(deckOrComplaint(text + " " + upperCase(text)), text);
}

TEST(Deck, AWordInTwoCategoriesIsInEachButCountsOnce) {
    EXPECT_EQ(deckOrComplaint("#Fruit orange #Colours red orange", {"Colours"}), "red orange");
    EXPECT_EQ(deckOrComplaint("#Fruit orange #Colours red orange"), "orange red");
}

TEST(DeckFilter, PicksACategoryInAnyCase) {
    EXPECT_EQ(deckOrComplaint(petsAndFruit, {" pETS"}), "cat hamster");
}

TEST(DeckFilter, CountsOnlyLettersAndIncludesBothLimits) {
    EXPECT_EQ(deckOrComplaint(petsAndFruit, {"", 3, 4}), "cat fig pear ki-wi");
    EXPECT_EQ(deckOrComplaint(petsAndFruit, {"Fruit", 3, 3}), "fig");
}

TEST(DeckFilter, AnUnknownCategoryListsTheRealOnes) {
    EXPECT_EQ(deckOrComplaint(petsAndFruit, {"Cars"}),
              "there is no category \"Cars\"; choose from Pets, Fruit");
    EXPECT_EQ(deckOrComplaint("ant bee", {"Cars"}),
              "there is no category \"Cars\": these words have none, so leave out --category");
}

TEST(DeckFilter, ALengthThatLeavesNothingNamesTheLengthsOnOffer) {
    EXPECT_EQ(deckOrComplaint(petsAndFruit, {"", 8, 9}),
              "no word has that many letters; try another --length between 2 and 7");
    EXPECT_EQ(deckOrComplaint(petsAndFruit, {"fruit", 7, 7}),
              "no word in \"Fruit\" has that many letters; try another --length between 3 and 5");
}

TEST(DeckFilter, IsNotBlamedForAnEmptyList) {
    EXPECT_EQ(deckOrComplaint(""), "there are no words to choose from; add some to the list");
}

TEST(DeckFilter, OffersOnlyTheCategoriesInWhichAWordIsLeft) {
    WordList words = wordsForDeck(petsAndFruit);
    EXPECT_EQ(categoriesLeft(words, {}), (Strings{"Pets", "Fruit"}));
    EXPECT_EQ(categoriesLeft(words, {"", 4, 5}), Strings{"Fruit"});
    EXPECT_EQ(categoriesLeft(words, {"", 2, 2}), Strings());
}
