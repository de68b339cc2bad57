#include "wordlist/headings.hpp"

#include <algorithm>

#include "support/unicode.hpp"
#include "wordlist/formats.hpp"

namespace {

// "week 2", "Lesson 3" or "Bonus words".
bool namesAPart(std::string_view text) {
    Strings words = split(lowerCase(text), ' ');
    if (words.size() != 2) {
        return false;
    }
    bool isPart = contains(" week unit lesson chapter list ", " " + words[0] + " ");
    return (isPart && parseWholeNumber(words[1])) ||
           (words[1] == "words" && startsWithCapital(text));
}

// The line's text if it names a part, or has no number, no hint and no small first letter, or
// else "".
std::string ifUnlikeEntry(std::string_view line, std::string_view separator) {
    Strings cells = cellsOf(line, separator);
    std::string_view text = cellAt(cells, 0);
    bool isCategoryCell = countFilled(cells) > 1 && !contains(separator, " ");  // "Week 2,cat"
    if (!isCategoryCell && contains(text, " ") && namesAPart(text)) {
        return std::string(text);
    }
    bool isEntry =
        countFilled(cells) > 1 || withoutMarker(text) != text || startsWithSmallLetter(text);
    bool cannotTell = countLetters(text) == 0 || (separator.empty() && startsWithoutCase(text));
    return isEntry || cannotTell ? "" : std::string(text);
}

// Among small words, these stand apart with no gap: "Week 2", "Test on Friday!", a table's
// "Sea life", and "FOOD" in a table or below another heading.
bool isLoud(const std::string& text, bool isInTable, bool hasHeadings) {
    if (namesAPart(text) || isDigit(text.back()) || text.back() == '!' || text.back() == '_') {
        return true;
    }
    if (text == upperCase(text)) {
        return isInTable || hasHeadings;
    }
    return isInTable && contains(text, " ");
}

// Adds the text to `marked`, and returns how many headings it has made below the first entry.
std::size_t markHeadings(const WordFile& file, std::string_view text, std::string& marked) {
    std::string separator = isTable(file) ? file.separator : "";
    std::size_t below = 0;
    std::size_t entries = 0;
    bool isInCell = false;  // one in quotes, which runs over several lines
    bool hasSmallWords = false;
    bool hasHeadings = false;
    bool afterMarker = false;
    for (bool afterGap = true; !text.empty(); marked += '\n') {
        std::string_view line = takeLine(text);
        bool isGap = isRule(trim(line)) || isComment(trim(line)) || headingIn(trim(line));
        std::string name =
            isGap || isInCell || contains(line, "\"") ? "" : ifUnlikeEntry(line, separator);
        bool isHeading =
            !name.empty() && (afterGap || afterMarker ||
                              (hasSmallWords && isLoud(name, !separator.empty(), hasHeadings)));
        hasHeadings = hasHeadings || isHeading;
        afterMarker = withoutMarker(trim(line)) != trim(line);
        marked += isHeading ? "[" + name + "]" : std::string(line);
        below += isHeading && entries > 0 ? 1 : 0;
        afterGap = isGap || isHeading;
        entries += afterGap ? 0 : 1;
        hasSmallWords = hasSmallWords || startsWithSmallLetter(withoutMarker(trim(line)));
        isInCell = isInCell != (std::count(line.begin(), line.end(), '"') % 2 == 1);
    }
    return below;
}

}  // namespace

Strings unlikeEntries(const WordFile& file) {
    std::string separator = isTable(file) ? file.separator : "";
    Strings lines;
    for (const std::string& line : file.sample) {
        lines.push_back(ifUnlikeEntry(line, separator));
    }
    return lines;
}

std::string withHeadingsMarked(const WordFile& file) {
    std::string marked;
    markHeadings(file, file.text, marked);
    return marked;
}

bool mayHaveHeadings(const WordFile& file) {
    std::size_t unlike = countFilled(unlikeEntries(file));
    std::string marked;
    return unlike > 0 && 3 * unlike <= file.sample.size() &&
           markHeadings(file, file.text.substr(0, 1 << 16), marked) > 0;
}
