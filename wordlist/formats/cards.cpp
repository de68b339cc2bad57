// A word on one line and its hint on the next, as flashcards are when copied from a page.

#include "wordlist/formats.hpp"

namespace {

// The "Front: " of "Front: cat", or "".
std::string_view labelOf(std::string_view line) {
    line = trim(line);
    std::size_t colon = line.find(": ");
    return colon == line.npos ? "" : line.substr(0, colon + 2);
}

}  // namespace

// The first line's label is back every few lines, as in "Word: cat", "Meaning: a pet", "Word: dog".
bool isLabelledCards(const WordFile& file) {
    if (file.sample.size() < 4 || labelOf(file.sample[0]).empty()) {
        return false;
    }
    std::string_view label = labelOf(file.sample[0]);
    std::size_t cards = 0;
    for (const std::string& line : file.sample) {
        cards += labelOf(line) == label ? 1 : 0;
    }
    return cards > 1 && 2 * cards <= file.sample.size() + 1 && 5 * cards >= file.sample.size() &&
           labelOf(file.sample[1]) != label;
}

// Nearly every second line is short, and has under it a longer one, or one other and then a gap.
bool isCards(const WordFile& file) {
    std::size_t fitting = 0;
    for (std::size_t at = 1; at < file.sample.size(); at += 2) {
        std::size_t words = countWords(file.sample[at - 1]);
        bool isLonger = countWords(file.sample[at]) > words + 1;
        bool isSpaced = !file.followsGap(at) && (at == 1 || file.followsGap(at - 1));
        fitting += words <= 4 && (isLonger || isSpaced) ? 1 : 0;
    }
    return fitting >= 3 && 20 * fitting >= 9 * file.sample.size();
}

// With labels, a card starts at the first one and may have further lines. A question is the hint.
void readCards(const WordFile& file, WordList& words) {
    std::string_view label = isLabelledCards(file) ? labelOf(file.sample[0]) : "";
    bool isQuiz = label == "Q: " || label == "Question: ";
    for (EntryLines lines(file, words); lines.next();) {
        if (!startsWith(lines.line, label)) {
            continue;
        }
        std::string_view front = withoutMarker(lines.line.substr(label.size()));
        std::size_t number = lines.number;
        std::string_view back = lines.next() ? withoutMarker(lines.line) : "";
        back.remove_prefix(label.empty() ? 0 : labelOf(back).size());
        words.addWithNote(isQuiz ? back : front, isQuiz ? front : back, number);
    }
}
