// The game's own format. What a line means depends on no other line but the heading above it.
//
//     # a comment
//     [Category]
//     word
//     word | hint, which may have more bars

#include "wordlist/formats.hpp"
#include "wordlist/titles.hpp"

namespace {

bool opensWithCategory(std::string_view text) {
    std::string_view line;
    while (!text.empty() && (line.empty() || isComment(line))) {
        line = trim(takeLine(text));
    }
    return startsWith(line, "[") && headingIn(line) && !startsWith(trim(text), "|");
}

}  // namespace

bool declaresOwn(const WordFile& file) {
    return !file.isSpreadsheet() && file.layout.columns.empty() && opensWithCategory(file.text) &&
           contains(file.text, " | ");
}

// Without both a category and a hint, it is still ours, unless it may well be a table.
bool isOwn(const WordFile& file) {
    if (file.rows.empty() || !file.layout.columns.empty() || !file.statedSeparator.empty() ||
        file.isSpreadsheet()) {
        return false;
    }
    std::size_t separated = file.countRowsOver(1);
    if (file.separator == "|") {
        bool isNamed = hasNamedColumns(file) &&
                       (startsWithCapital(file.sample[0]) || cellAt(file.rows[0], 0) == "word");
        bool hasHeader = (isNamed || mayHaveHeader(file)) && !opensWithCategory(file.text);
        return !hasHeader && 2 * file.countRowsOver(2) <= separated;
    }
    if (contains(file.text, " | ")) {
        return separated < file.rows.size() && !hasNamedColumns(file) && !isProse(file);
    }
    return opensWithCategory(file.text) && !isNumberedGrid(file) &&
           (file.isSplitAtPunctuation() ? 1 : 2) * separated < file.rows.size();
}

void readOwn(const WordFile& file, WordList& words) {
    std::string_view rest = file.text;
    for (std::size_t number = file.firstLine; !rest.empty(); ++number) {
        std::string_view line = trim(takeLine(rest));
        std::string_view word = line.substr(0, line.find('|'));
        if (line.empty() || isComment(word)) {
            continue;
        }
        if (auto heading = word == line ? headingIn(line) : std::nullopt) {
            words.setCategory(*heading);
        } else if (!isRule(line)) {
            words.addWithNote(withoutMarker(word),
                              line.substr(std::min(word.size() + 1, line.size())), number);
        }
    }
}
