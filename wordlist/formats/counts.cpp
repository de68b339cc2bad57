// A frequency list: "river 9120", "9120 river", or with a rank, "1 river 9120".

#include <algorithm>

#include "support/unicode.hpp"
#include "wordlist/formats.hpp"

namespace {

// The one part of the line that has letters, if the others are numbers. Otherwise "".
std::string countedWord(std::string_view line) {
    if (std::none_of(line.begin(), line.end(), isDigit)) {
        return "";
    }
    std::string word;
    Strings parts = split(tidy(withoutMarker(trim(line)).substr(0, 1000)), ' ');
    for (const std::string& part : parts) {
        word += countLetters(part) == 0 ? "" : part + " ";
    }
    return countWords(word) == 1 && parts.size() > 1 ? word : "";
}

}  // namespace

// "Apollo 13" and "Catch 22" have capitals.
bool isCounts(const WordFile& file) {
    std::size_t counted = 0;
    for (const std::string& line : file.sample) {
        counted += startsWithSmallLetter(countedWord(line)) ? 1 : 0;
    }
    bool isNumbered = counted > 0 && file.sample[0] == "1 " + tidy(countedWord(file.sample[0]));
    return counted > 1 && !isNumbered && 3 * counted > 2 * file.sample.size();
}

void readCounts(const WordFile& file, WordList& words) {
    for (EntryLines lines(file, words); lines.next();) {
        words.add(countedWord(lines.line), "", lines.number);
    }
}
