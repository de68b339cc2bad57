// A word and its hint, with a space between them: "mango fruit".

#include "wordlist/formats.hpp"

namespace {

// "atom (n.) A particle", "Atom The smallest particle" or "atom the smallest part of matter".
bool goesOnWithHint(const Strings& parts) {
    if (parts.size() < 3) {
        return false;
    }
    if (parts[1].find_first_of("([/") == 0) {
        return !endsWith(parts.back(), ")") && !endsWith(parts.back(), "]");
    }
    bool startsAnew = startsWithCapital(parts[1]) && startsWithSmallLetter(parts.back());
    return parts.size() >= 5 && (startsAnew || startsWithSmallLetter(parts[0]));
}

}  // namespace

// Every line is two words, the second in lower case.
bool isPairs(const WordFile& file) {
    for (std::string_view line : file.sample) {
        Strings pair = split(tidy(line), ' ');
        bool isPair = pair.size() == 2 && withoutMarker(line) == line &&
                      countLetters(pair[0]) > 0 && pair[0].back() != '.' &&
                      (startsWithSmallLetter(pair[1]) || startsWithoutCase(pair[1]));
        if (!isPair && lowerCase(tidy(line)) != "word hint") {
            return false;
        }
    }
    return !file.sample.empty() && !file.isSpreadsheet();
}

// Most lines go on after their first word as no phrase does, or have a number.
bool mayBePairs(const WordFile& file) {
    std::size_t count = 0;
    for (std::string_view line : file.sample) {
        count += goesOnWithHint(split(withoutMarker(trim(line)), ' ')) ? 1 : 0;
    }
    return 2 * count > file.sample.size() || isCounts(file);
}

void readPairs(const WordFile& file, WordList& words) {
    for (EntryLines lines(file, words); lines.next();) {
        std::string line = tidy(withoutMarker(lines.line));
        std::size_t gap = std::min(line.find(' '), line.size());
        if (lowerCase(line) != "word hint") {
            words.add(line.substr(0, gap), line.substr(gap), lines.number);
        }
    }
}
