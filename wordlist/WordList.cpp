#include "wordlist/WordList.hpp"

#include "support/typed.hpp"
#include "support/unicode.hpp"

namespace {

constexpr std::size_t fewestLetters = 2;
constexpr std::size_t mostCharacters = 200;
constexpr std::size_t longestHint = 1000;
constexpr std::size_t linesToName = 3;

// Why a tidy word with so many letters cannot be played, or "" if it can.
std::string_view faultOf(std::string_view word, std::size_t letters) {
    if (letters < word.size() && !isPrintable(word)) {
        return "a broken character";
    }
    if (letters < fewestLetters) {
        return "fewer than two letters";
    }
    bool tooLong = word.size() > mostCharacters && countCharacters(word) > mostCharacters;
    return tooLong ? "over 200 characters" : "";
}

// Tidy, and cut short if it has too many characters.
std::string within(std::size_t most, std::string_view text) {
    std::string_view rest = text.size() > most ? text : "";
    for (std::size_t kept = 0; kept < most && !rest.empty(); ++kept) {
        takeCharacter(rest);
    }
    return rest.empty() ? tidy(text) : tidy(text.substr(0, text.size() - rest.size())) + "...";
}

}  // namespace

void WordList::setCategory(std::string_view name) {
    if (name != category) {
        category = within(mostCharacters, name);
        knownCategoryNumber = 0;
    }
}

void WordList::add(std::string_view word, std::string_view hint, std::size_t line) {
    std::string tidyWord = tidy(trim(word));
    std::size_t letters = countLetters(tidyWord);
    if (std::string_view fault = faultOf(tidyWord, letters); !fault.empty()) {
        skip(fault, line);
    } else {
        std::string tidyHint = hint.empty() ? std::string() : within(longestHint, trim(hint));
        places.push_back({static_cast<std::uint32_t>(text.size()),
                          static_cast<std::uint32_t>(tidyHint.size()), categoryNumber(),
                          static_cast<std::uint16_t>(tidyWord.size()),
                          static_cast<std::uint16_t>(letters)});
        text.append(tidyWord).append(tidyHint);
    }
}

void WordList::addWithNote(std::string_view word, std::string_view hint, std::size_t line) {
    std::string_view bare = trim(word);
    std::string_view note = takeNote(bare);
    if (note.empty() || countLetters(bare) < 2) {
        add(word, hint, line);
    } else {
        add(bare, std::string(hint).append(" ").append(note), line);
    }
}

void WordList::skip(std::string_view reason, std::size_t line) {
    Skipped& entries = skipped[reason];
    ++entries.count;
    if (entries.count <= linesToName) {
        entries.firstLines.push_back(std::to_string(line));
    } else if (entries.count == linesToName + 1) {
        entries.firstLines.emplace_back("...");
    }
}

void WordList::addAll(const WordList& other, std::string_view name) {
    setCategory(name);
    for (std::size_t position = 0; position < other.size(); ++position) {
        add(other[position].word, other[position].hint, 0);
    }
}

bool WordList::isPlayable(std::string_view word) {
    return faultOf(word, countLetters(word)).empty();
}

std::size_t WordList::size() const {
    return places.size();
}

Entry WordList::operator[](std::size_t position) const {
    const Place& place = places[position];
    const char* word = text.data() + place.start;
    return {{word, place.wordSize},
            {word + place.wordSize, place.hintSize},
            place.category == 0 ? std::string_view() : categories[place.category - 1],
            place.letters};
}

std::size_t WordList::countShared(const WordList& other) const {
    std::size_t at = 0;
    for (; at < size() && at < other.size(); ++at) {
        Entry mine = (*this)[at];
        if (mine.word != other[at].word || mine.hint != other[at].hint ||
            mine.category != other[at].category) {
            break;
        }
    }
    return at;
}

const Strings& WordList::getCategories() const {
    return categories;
}

std::string WordList::skippedNote() const {
    Strings reasons;
    for (const auto& [reason, entries] : skipped) {
        reasons.push_back(counted(entries.count, "entry", "entries") + " with " +
                          std::string(reason) + (entries.count == 1 ? " (line " : " (lines ") +
                          join(entries.firstLines, ", ") + ")");
    }
    return reasons.empty() ? "" : "skipped " + join(reasons, " and ");
}

// A category gets its number with its first entry, so that an empty one is never offered.
std::uint32_t WordList::categoryNumber() {
    if (knownCategoryNumber == 0 && !category.empty()) {
        std::uint32_t& number = categoryNumbers[lowerCase(category)];
        if (number == 0) {
            categories.push_back(category);
            number = static_cast<std::uint32_t>(categories.size());
        }
        knownCategoryNumber = number;
    }
    return knownCategoryNumber;
}
