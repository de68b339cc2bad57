#include "support/prose.hpp"

#include <algorithm>
#include <set>

#include "support/typed.hpp"
#include "support/unicode.hpp"

namespace {

constexpr std::string_view joiners = "'’-";

// Every character of the line that cannot be part of a word, once.
std::string punctuationIn(std::string_view line) {
    std::string found;
    std::set<char32_t> seen;
    for (char32_t character : toCharacters(line)) {
        if (!isLetter(character) && !isMark(character) && !isDigit(character) &&
            !contains(joiners, toUtf8(character)) && seen.insert(character).second) {
            found += toUtf8(character);
        }
    }
    return found;
}

// Apostrophes and hyphens stay only between letters: "don't" and "well-known", but not "'so'--".
std::string withoutLooseJoiners(std::string_view line) {
    std::u32string characters = U" " + toCharacters(line) + U" ";
    std::string result;
    for (std::size_t at = 1; at + 1 < characters.size(); ++at) {
        std::string character = toUtf8(characters[at]);
        bool joins = isLetter(characters[at - 1]) && isLetter(characters[at + 1]);
        result += !joins && contains(joiners, character) ? " " : character;
    }
    return result;
}

}  // namespace

std::string clean(std::string_view bad, std::string_view phrase) {
    std::u32string unwanted = toCharacters(bad);
    std::sort(unwanted.begin(), unwanted.end());
    std::string cleaned;
    for (char32_t character : toCharacters(phrase)) {
        bool isBad = std::binary_search(unwanted.begin(), unwanted.end(), character);
        cleaned += isBad ? " " : toUtf8(character);
    }
    return cleaned;
}

std::map<std::size_t, Strings> wordsByLength(std::string_view phrase) {
    std::map<std::size_t, Strings> groups;
    for (const std::string& word : split(tidy(phrase), ' ')) {
        groups[countCharacters(word)].push_back(word);
    }
    return groups;
}

std::string withoutPunctuation(std::string_view line) {
    return withoutLooseJoiners(clean(punctuationIn(line), line));
}

std::string_view withoutLicence(std::string_view text) {
    std::size_t start = text.substr(0, 1 << 16).find("*** START OF");
    if (start == std::string_view::npos) {
        return text;
    }
    text.remove_prefix(start);
    takeLine(text);
    return text.substr(0, text.find("*** END OF"));
}

bool hasSentenceBreak(std::string_view line) {
    Strings words = split(line, ' ');
    for (std::size_t at = 1; at < words.size(); ++at) {
        std::string_view word = words[at - 1];
        if (contains(".!?", word.substr(word.size() - 1)) && startsWithSmallLetter(word) &&
            startsWithCapital(words[at])) {
            return true;
        }
    }
    return false;
}

bool endsSentence(std::string_view line) {
    std::size_t mark = line.find_last_of(".!?");
    return mark != std::string_view::npos && countLetters(line.substr(mark)) == 0;
}

std::string withBlanksFor(std::string_view phrase, std::string_view text) {
    std::string result;
    for (bool isInWord = false; !text.empty();) {
        std::string_view after = text.substr(std::min(phrase.size(), text.size()));
        std::string_view rest = after;
        if (!isInWord && !phrase.empty() &&
            equalIgnoringCase(text.substr(0, phrase.size()), phrase) &&
            (rest.empty() || !isLetter(takeCharacter(rest)))) {
            result += "___";
            text = after;
        } else {
            char32_t character = takeCharacter(text);
            isInWord = isLetter(character);
            result += toUtf8(character);
        }
    }
    return result;
}
