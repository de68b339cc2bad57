// A word and its hint, with a space between them: "mango fruit".

#include "wordlist/formats.hpp"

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

// Most lines go on after a word and a note, as in "atom (n.) A particle", or have a number.
bool mayBePairs(const WordFile& file) {
    std::size_t noted = 0;
    for (std::string_view line : file.sample) {
        Strings parts = split(withoutMarker(trim(line)), ' ');
        bool opensNote = parts.size() > 2 && parts[1].find_first_of("([/") == 0;
        noted += opensNote && parts.back().back() != ')' && parts.back().back() != ']' ? 1 : 0;
    }
    return 2 * noted > file.sample.size() || isCounts(file);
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
