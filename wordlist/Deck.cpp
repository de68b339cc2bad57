#include "wordlist/Deck.hpp"

#include <algorithm>
#include <stdexcept>

namespace {

using Positions = std::vector<std::uint32_t>;

bool hasFittingLength(const Entry& entry, const Filter& filter) {
    return entry.letters >= filter.fewestLetters && entry.letters <= filter.mostLetters;
}

// The list's own spelling of the category, or "" for all.
std::string_view findCategory(const WordList& words, std::string_view name) {
    if (name.empty()) {
        return "";
    }
    for (const std::string& category : words.getCategories()) {
        if (equalIgnoringCase(category, tidy(name))) {
            return category;
        }
    }
    std::string real = join(words.getCategories(), ", ");
    throw std::runtime_error("there is no category " + inQuotes(name) +
                             (real.empty() ? ": these words have none, so leave out --category"
                                           : "; choose from " + real));
}

std::runtime_error noWordOfThatLength(const WordList& words, std::string_view category) {
    std::size_t fewest = SIZE_MAX;
    std::size_t most = 0;
    for (std::size_t position = 0; position < words.size(); ++position) {
        if (category.empty() || words[position].category == category) {
            fewest = std::min(fewest, words[position].letters);
            most = std::max(most, words[position].letters);
        }
    }
    return std::runtime_error("no word" + (category.empty() ? "" : " in " + inQuotes(category)) +
                              " has that many letters; try another --length between " +
                              std::to_string(fewest) + " and " + std::to_string(most));
}

// Finds repeats with a hash table of positions, in which a taken slot sends us on to the next. A
// set of strings would copy every word.
Positions withoutRepeats(const WordList& words, const Positions& positions) {
    std::vector<std::uint32_t> hashes(words.size());
    for (std::uint32_t position : positions) {
        hashes[position] = hashIgnoringCase(words[position].word);
    }
    constexpr std::uint32_t vacant = UINT32_MAX;
    Positions slots(2 * positions.size(), vacant);
    Positions firsts;
    firsts.reserve(positions.size());
    for (std::uint32_t position : positions) {
        std::size_t slot = hashes[position] % slots.size();
        while (slots[slot] != vacant &&
               (hashes[slots[slot]] != hashes[position] ||
                !equalIgnoringCase(words[slots[slot]].word, words[position].word))) {
            slot = (slot + 1) % slots.size();
        }
        if (slots[slot] == vacant) {
            slots[slot] = position;
            firsts.push_back(position);
        }
    }
    return firsts;
}

}  // namespace

Strings categoriesLeft(const WordList& words, const Filter& filter) {
    std::map<std::string_view, bool> isLeft;
    for (std::size_t position = 0; position < words.size(); ++position) {
        if (hasFittingLength(words[position], filter)) {
            isLeft[words[position].category] = true;
        }
    }
    Strings left;
    for (const std::string& category : words.getCategories()) {
        if (isLeft[category]) {
            left.push_back(category);
        }
    }
    return left;
}

Deck::Deck(const WordList& words, const Filter& filter, std::uint64_t seed)
    : words(words), random(seed) {
    if (words.size() == 0) {
        throw std::runtime_error("there are no words to choose from; add some to the list");
    }
    std::string_view category = findCategory(words, filter.category);
    for (std::uint32_t position = 0; position < words.size(); ++position) {
        Entry entry = words[position];
        if (hasFittingLength(entry, filter) && (category.empty() || entry.category == category)) {
            cards.push_back(position);
        }
    }
    if (cards.empty()) {
        throw noWordOfThatLength(words, category);
    }
    cards = withoutRepeats(words, cards);
}

std::size_t Deck::size() const {
    return cards.size();
}

Entry Deck::operator[](std::size_t position) const {
    return words[cards[position]];
}

// One step of a Fisher-Yates shuffle for each draw.
Entry Deck::draw() {
    std::size_t choices = cards.size() - drawn;
    if (choices == 0) {
        // Start over, but leave out the last card for once: it has just been played.
        drawn = 0;
        choices = std::max<std::size_t>(cards.size() - 1, 1);
    }
    std::swap(cards[drawn], cards[drawn + random.below(static_cast<std::uint32_t>(choices))]);
    ++drawn;
    return words[cards[drawn - 1]];
}
