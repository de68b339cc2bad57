// One entry on each line.

#include "wordlist/formats.hpp"

namespace {

// "1 apple", "2 pear" or "A. apple", "B. pear". These are numbering only if they count the lines,
// unlike those of "101 Dalmatians" and "E. coli".
bool countsItsLines(const Strings& sample) {
    for (std::size_t at = 0; at < sample.size(); ++at) {
        std::string line = tidy(sample[at]);
        std::string letter(1, static_cast<char>('A' + at % 26));
        if (!startsWith(line, std::to_string(at + 1) + " ") && !startsWith(line, letter + ". ") &&
            !startsWith(line, letter + ") ")) {
            return false;
        }
    }
    return sample.size() >= 3;
}

}  // namespace

void readLines(const WordFile& file, WordList& words) {
    bool isCounted = countsItsLines(file.sample);
    for (EntryLines lines(file, words); lines.next();) {
        std::string_view entry = withoutMarker(lines.line);
        if (isCounted) {
            entry.remove_prefix(entry.find_first_of(" \t") + 1);  // npos + 1 is 0.
        }
        if (startsWith(entry, "\"")) {  // A spreadsheet with one column quotes its commas.
            words.addWithNote(cellsOf(entry, "").front(), "", lines.number);
        } else if (!file.layout.format.empty()) {
            words.add(entry, "", lines.number);
        } else {
            words.addWithNote(entry, "", lines.number);
        }
    }
}
