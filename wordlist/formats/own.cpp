// The game's own format. What a line means depends on no other line but the heading above it.
//
//     # a comment
//     [Category]
//     word
//     word | hint, which may have more bars

#include "wordlist/columns.hpp"
#include "wordlist/layouts.hpp"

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
    return !endsWith(file.extension, "sv") && opensWithCategory(file.text) &&
           contains(file.text, " | ");
}

// Without both a category and a hint, it is still ours, unless it is plainly a table.
bool isOwn(const WordFile& file) {
    if (file.rows.empty() || !file.columns.empty() || file.separatorIsStated) {
        return false;
    }
    if (file.separator == "|") {
        bool hasHeader = findHeader(file) == 0U && !opensWithCategory(file.text) &&
                         (startsWithCapital(file.sample[0]) || cellAt(file.rows[0], 0) == "word");
        return !hasHeader && 2 * countRowsOver(file, 2) <= countRowsOver(file, 1);
    }
    std::size_t separated = countRowsOver(file, 1);
    bool isPunctuation = file.separator == "," || file.separator == ": ";  // Titles have these.
    if (contains(file.text, " | ")) {
        return separated < file.rows.size() && !findHeader(file) && !isProse(file);
    }
    return opensWithCategory(file.text) && !isNumberedGrid(file) &&
           (isPunctuation ? 1 : 2) * separated < file.rows.size();
}

void readOwn(WordFile& file) {
    std::string_view rest = file.text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        std::string_view line = trim(takeLine(rest));
        std::string_view word = line.substr(0, line.find('|'));
        if (line.empty() || isComment(word)) {
            continue;
        }
        if (auto heading = word == line ? headingIn(line) : std::nullopt) {
            file.words.setCategory(*heading);
        } else if (!isRule(line)) {
            file.add(withoutMarker(word), line.substr(std::min(word.size() + 1, line.size())),
                     number);
        }
    }
}
