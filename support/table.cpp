#include "support/table.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "support/unicode.hpp"

namespace {

constexpr std::size_t mostCells = 16384;

// In a tie, the earlier one wins.
constexpr std::string_view separators[] = {"\t", "|", ";", "=", " - ", ": ", ",", ":"};

bool isSmallAscii(char byte) {
    return byte >= 'a' && byte <= 'z';
}

// Removes the first character from the text if it is one of these.
bool skipOneOf(std::string_view& text, std::u32string_view characters) {
    return !text.empty() && characters.find(takeCharacter(text)) != std::u32string_view::npos;
}

// How many bytes the separator has at the start of the text, or 0 if it is not there. " - " stands
// for any dash between spaces, because a word processor changes some of them and not others.
std::size_t separatorLength(std::string_view text, std::string_view separator) {
    if (separator.size() == 1) {
        return text.front() == separator.front() ? 1 : 0;
    }
    if (separator.size() == 2 && separator[0] == separator[1]) {
        std::size_t run = std::min(text.find_first_not_of(separator[0]), text.size());
        return run > 1 || separator == runOfTabs ? run : 0;
    }
    if (separator != " - ") {
        return startsWith(text, separator) ? separator.size() : 0;
    }
    std::string_view rest = text;
    bool found =
        skipOneOf(rest, U" \u00A0") && skipOneOf(rest, U"-–—") && skipOneOf(rest, U" \u00A0");
    return found ? text.size() - rest.size() : 0;
}

bool isAtCellEnd(std::string_view text, std::string_view separator) {
    return text.empty() || text.front() == '\n' || separatorLength(text, separator) > 0;
}

void skipSpaces(std::string_view& text, std::string_view separator) {
    while (!isAtCellEnd(text, separator) && text.front() == ' ') {
        text.remove_prefix(1);
    }
}

// True if the lines between two quotation marks are rows, so that the marks are strays. In a cell
// of several lines, a separator is punctuation: it has a space after it, or stands in a number.
bool holdsRows(std::string_view cell, std::string_view separator, bool rowsHaveSpaces) {
    for (std::size_t at = 1; at < cell.size(); ++at) {
        std::size_t end = at + separatorLength(cell.substr(at), separator);
        char after = end < cell.size() ? cell[end] : '"';
        bool isPunctuation = (separator.size() == 1 && !rowsHaveSpaces && isSpace(after)) ||
                             isSpace(cell[at - 1]) || (isDigit(cell[at - 1]) && isDigit(after));
        if (end > at && (!isPunctuation || separator == "|")) {
            return true;
        }
    }
    return separator.empty();
}

// Removes a cell from the text, if it is a well-formed quoted one.
std::optional<std::string> takeQuotedCell(std::string_view& text, std::string_view separator) {
    std::string_view rest = text;
    skipSpaces(rest, separator);
    std::string cell;
    while (startsWith(rest, "\"")) {
        std::size_t closing = rest.find('"', 1);
        if (closing == std::string_view::npos) {
            break;
        }
        cell += rest.substr(1, closing - 1);
        rest.remove_prefix(closing + 1);
        if (!startsWith(rest, "\"")) {
            skipSpaces(rest, separator);
            bool isStray = contains(cell, "\n") && holdsRows(cell, separator, text[0] == ' ');
            if (isStray || !isAtCellEnd(rest, separator)) {
                break;
            }
            text = rest;
            return cell;
        }
        cell += '"';
    }
    return std::nullopt;
}

std::string takeBareCell(std::string_view& text, std::string_view separator) {
    std::string_view start = text;
    // No separator starts with a letter, and most of a cell's bytes are one.
    while ((!text.empty() && isSmallAscii(text.front())) || !isAtCellEnd(text, separator)) {
        text.remove_prefix(1);
    }
    return std::string(start.substr(0, start.size() - text.size()));
}

// A tab or a bar is seldom anything but a separator. Of the others the first in the line counts,
// but a comma as sentences and numbers have it ("a, b" or "1,000") only if there is nothing else.
std::string_view separatorIn(std::string_view line) {
    std::string_view best;
    bool quoted = false;
    bool hasLooseComma = false;
    line = trim(line);
    for (std::size_t at = 0; at < line.size(); ++at) {
        quoted = line[at] == '"' ? !quoted : quoted;
        if (quoted || isSmallAscii(line[at])) {
            continue;
        }
        std::string_view rest = line.substr(at);
        if (startsWith(rest, "\t") || startsWith(rest, "|")) {
            return rest.substr(0, 1);
        }
        bool inNumber = at > 0 && rest.size() > 1 && isDigit(line[at - 1]) && isDigit(rest[1]);
        if (startsWith(rest, ", ") || (startsWith(rest, ",") && inNumber)) {
            hasLooseComma = true;
            continue;
        }
        if (startsWith(rest, ":") && (inNumber || startsWith(rest, ":/"))) {
            continue;  // "3:10" or "https://"
        }
        for (std::string_view separator : separators) {
            best = best.empty() && separatorLength(rest, separator) > 0 ? separator : best;
        }
    }
    return best.empty() && hasLooseComma ? "," : best;
}

// The first run of marks in the line that is not a word's own, or else of spaces, or "". A run of
// one character comes back as two of it.
std::string firstMarks(std::string_view line) {
    std::string marks;
    for (char32_t character : toCharacters(line)) {
        bool isOfWord = isLetter(character) || isDigit(character) || isMark(character) ||
                        isSpace(character) || contains("'’\"“”()[]¿¡?!", toUtf8(character));
        if (!isOfWord) {
            marks += toUtf8(character);
        } else if (marks == ".") {
            marks.clear();
        } else if (!marks.empty()) {
            break;
        }
    }
    if (marks.empty() || marks == "." || line.find("  ") < line.find(marks)) {
        return contains(line, "  ") && likeliestSeparator({std::string(line)}).empty() ? "  " : "";
    }
    return marks.find_first_not_of(marks[0]) == marks.npos ? marks.substr(0, 2) : marks;
}

// How many of the lines have letters on both sides of the separator.
std::size_t countSplitBy(std::string_view separator, const Strings& lines) {
    std::size_t count = 0;
    for (std::string_view line : lines) {
        std::string first;
        takeCell(line, separator, first);
        count += countLetters(first) > 0 && countLetters(line) > 0 ? 1 : 0;
    }
    return count;
}

}  // namespace

std::string likeliestSeparator(const Strings& lines) {
    std::vector<std::string_view> votes;
    votes.reserve(lines.size());
    for (const std::string& line : lines) {
        votes.push_back(separatorIn(line));
    }
    std::string_view winner;
    std::size_t most = 0;
    for (std::string_view separator : separators) {
        std::size_t count = 0;
        for (std::string_view vote : votes) {
            count += vote == separator ? 1 : 0;
        }
        if (count > most) {
            winner = separator;
            most = count;
        }
    }
    return std::string(winner);
}

std::string writersSeparator(const Strings& lines) {
    std::string_view line = lines.size() < 2 ? std::string_view() : lines[lines.size() / 2];
    std::string marks = firstMarks(line);
    bool isUsual =
        marks.find_first_of(",;") == 0 || likeliestSeparator({"a" + marks + "b"}) == marks;
    bool comesFirst = likeliestSeparator({std::string(line.substr(0, line.find(marks)))}).empty();
    if (isUsual || !comesFirst || 4 * countSplitBy(marks, lines) < 3 * lines.size()) {
        return "";
    }
    // One mark may be a word's own, as in "well-known,famous".
    std::string usual = likeliestSeparator(lines);
    bool hasRival = usual == " - " || countSplitBy(usual, lines) >= countSplitBy(marks, lines);
    return hasRival && countCharacters(marks) == 1 ? "" : marks;
}

std::string anySeparator(const Strings& lines) {
    std::string own = writersSeparator(lines);
    return own.empty() ? likeliestSeparator(lines) : own;
}

bool isLinedUpByTabs(const std::vector<Strings>& rows) {
    const Strings* last = nullptr;
    bool isUneven = false;
    for (const Strings& row : rows) {
        if (countFilled(row) < 2) {
            continue;
        }
        if (last != nullptr && countFilled(row) != countFilled(*last)) {
            return false;
        }
        isUneven = isUneven || (last != nullptr && row.size() != last->size());
        last = &row;
    }
    return isUneven;
}

std::string takeSeparatorLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    std::string_view bare = line.substr(startsWith(line, "\"") ? 1 : 0);
    if (bare.size() < 5 || lowerCase(bare.substr(0, 4)) != "sep=" ||
        countLetters(bare.substr(4)) > 0) {
        return "";
    }
    text.remove_prefix(line.size());
    return std::string(bare.substr(4, utf8Length(bare[4])));
}

bool takeCell(std::string_view& text, std::string_view separator, std::string& cell) {
    std::optional<std::string> quoted = takeQuotedCell(text, separator);
    cell = quoted ? std::move(*quoted) : takeBareCell(text, separator);
    if (text.empty() || text.front() == '\n') {
        takeLine(text);
        return false;
    }
    text.remove_prefix(separatorLength(text, separator));
    return true;
}

Strings takeRow(std::string_view& text, std::string_view separator) {
    Strings row;
    for (bool hasMore = true; hasMore;) {
        std::string cell;
        hasMore = takeCell(text, separator, cell);
        if (row.size() < mostCells) {
            row.push_back(std::move(cell));
        } else if (!trim(cell).empty()) {
            throw std::runtime_error("a row has over 16,384 cells; break it into lines");
        }
    }
    return row;
}

Strings cellsOf(std::string_view line, std::string_view separator) {
    return takeRow(line, separator);
}

std::string_view cellAt(const Strings& row, std::size_t column) {
    return column < row.size() ? trim(row[column]) : std::string_view();
}

std::size_t countFilled(const Strings& row) {
    std::size_t count = 0;
    for (const std::string& cell : row) {
        count += trim(cell).empty() ? 0 : 1;
    }
    return count;
}
