// A word on one line and its hint on the next, as flashcards are when copied from a page.

#include "wordlist/formats.hpp"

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

void readCards(const WordFile& file, WordList& words) {
    for (EntryLines lines(file, words); lines.next();) {
        std::string_view word = withoutMarker(lines.line);
        std::size_t number = lines.number;
        words.addWithNote(word, lines.next() ? withoutMarker(lines.line) : "", number);
    }
}
