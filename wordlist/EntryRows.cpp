#include "wordlist/EntryRows.hpp"

#include <algorithm>

bool EntryRows::next() {
    bool afterGap = row.empty();
    for (; !rest.empty(); afterGap = true) {
        line = nextLine;
        std::string_view text = trim(rest.substr(0, rest.find('\n')));
        // Below the first row, "#define,a macro" is a row too.
        if (isComment(text) &&
            (row.empty() || text[0] != '#' || countLetters(text.substr(1, 1)) == 0 ||
             countFilled(cellsOf(text, file.separator)) < 2)) {
            takeLine(rest);
            ++nextLine;
            continue;
        }
        std::string_view before = rest;
        row = takeRow(rest, file.separator);
        std::string_view raw = before.substr(0, before.size() - rest.size());
        nextLine += std::count(raw.begin(), raw.end(), '\n');
        raw = trim(raw);
        if (countFilled(row) > 0 && !isRule(raw) && !takeHeading(raw, afterGap)) {
            return true;
        }
    }
    return false;
}

// The file's rows can hold a heading that next() passes over, so the last one is known by its text.
void EntryRows::skip(std::size_t count) {
    for (std::size_t skipped = 0; skipped < count && next(); ++skipped) {
        if (row == file.rows[count - 1]) {
            return;
        }
    }
}

// Among "word: hint" lines, "Chile:" is a heading only after a gap. Elsewhere it lacks a hint.
bool EntryRows::takeHeading(std::string_view raw, bool afterGap) {
    std::optional<std::string_view> heading =
        headingIn(countFilled(row) == 1 && row.size() > 1 ? cellAt(row, 0) : raw);
    if (!heading || (endsWith(raw, ":") && countFilled(row) > 1)) {
        return false;
    }
    if (file.separator == ": " && endsWith(raw, ":") && !afterGap) {
        row = {std::string(*heading)};
        return false;
    }
    words.setCategory(*heading);
    return true;
}
