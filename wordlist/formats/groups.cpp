// Groups of lines with an empty line between them. The first line of each is its category.

#include "wordlist/layouts.hpp"

// Several groups start with a capital, and no other line does.
bool isGroups(const WordFile& file) {
    std::size_t groups = 0;
    for (std::size_t at = 0; at < file.sample.size(); ++at) {
        bool isFirst = at == 0 || file.followsGap(at);
        if (startsWithCapital(trim(file.sample[at])) != isFirst) {
            return false;
        }
        groups += isFirst ? 1 : 0;
    }
    return groups >= 2 && file.sample.size() >= 3 * groups && !file.firstHeading;
}

void readGroups(const WordFile& file, WordList& words) {
    std::size_t last = 0;
    for (EntryLines lines(file, words); lines.next(); last = lines.number) {
        if (last == 0 || lines.number > last + 1) {
            words.setCategory(lines.line);
        } else {
            words.addWithNote(withoutMarker(lines.line), "", lines.number);
        }
    }
}
