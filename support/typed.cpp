#include "support/typed.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace {

char32_t firstCharacterOf(std::string_view text) {
    return text.empty() ? 0 : takeCharacter(text);
}

// How many bytes "12.", "3)", "(4)" or "b)" has at the start of the line, or 0.
std::size_t numberingLength(std::string_view line) {
    std::size_t start = line.front() == '(' ? 1 : 0;
    std::size_t end = start;
    while (end < line.size() && isDigit(line[end])) {
        ++end;
    }
    bool isLettered = end == start && line.size() > end + 2 && isSpace(line[end + 2]) &&
                      line[end] >= 'a' && line[end] <= 'z';
    end += isLettered ? 1 : 0;
    bool isClosed = end > start && end + 1 < line.size() && (line[end] == '.' || line[end] == ')');
    return isClosed && !isDigit(line[end + 1]) ? end + 1 : 0;
}

}  // namespace

std::string_view withoutMarker(std::string_view line) {
    if (line.size() < 3) {
        return line;
    }
    std::string_view rest = line;
    char32_t first = takeCharacter(rest);
    if (!isLetter(first)) {
        // A dash needs a space after it, or "-ing" would lose its own.
        constexpr std::u32string_view dashes = U"-*+–—";
        constexpr std::u32string_view bullets = U"•◦▪■□●○‣·☐✓➢\uF0B7";
        if (bullets.find(first) != bullets.npos ||
            (dashes.find(first) != dashes.npos && isSpace(firstCharacterOf(rest)))) {
            return trim(rest);
        }
    }
    std::size_t length = numberingLength(line);
    return length == 0 ? line : trim(line.substr(length));
}

std::string_view takeNote(std::string_view& text) {
    std::string_view whole = text;
    if (whole.empty()) {
        return "";
    }
    if (whole.back() == ')' || whole.back() == ']') {
        std::size_t start = whole.find(whole.back() == ')' ? " (" : " [");
        text = whole.substr(0, start);
        return trim(whole.substr(text.size()));
    }
    std::size_t last = whole.back() == '.' ? whole.rfind(' ') : whole.npos;
    if (last != whole.npos &&
        contains(" n. v. vt. vi. adj. adv. prep. pron. conj.", whole.substr(last))) {
        text = whole.substr(0, last);
        return whole.substr(last + 1);
    }
    std::size_t end = whole.front() == '(' ? whole.find(") ") : whole.npos;
    if (end == whole.npos || !startsWithSmallLetter(whole.substr(1))) {
        return "";
    }
    text.remove_prefix(end + 2);
    return whole.substr(0, end + 1);
}

std::string withoutMarkdown(std::string_view text) {
    text.remove_prefix(startsWith(text, "[ ] ") || startsWith(text, "[x] ") ? 4 : 0);
    bool hasLink = contains(text, "](");
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        bool isInWord =
            at > 0 && at + 1 < text.size() && text[at - 1] != ' ' && isLetter(text[at + 1]);
        if (text.substr(at, 2) == "](") {
            at = std::min(text.find(')', at), text.size());
        } else if (text[at] == '\\' && at + 1 < text.size()) {
            plain += text[++at];
        } else if (text[at] == '_' ? isInWord && text[at - 1] != '_'
                                   : !contains(hasLink ? "*`[" : "*`", text.substr(at, 1))) {
            plain += text[at];
        }
    }
    return plain;
}

std::size_t countWords(std::string_view line) {
    std::string words = tidy(line);
    return words.empty() ? 0 : std::count(words.begin(), words.end(), ' ') + 1;
}

bool startsWithCapital(std::string_view text) {
    return toLower(firstCharacterOf(text)) != firstCharacterOf(text);
}

bool startsWithSmallLetter(std::string_view text) {
    return !startsWithCapital(text) && toUpper(firstCharacterOf(text)) != firstCharacterOf(text);
}

bool startsWithoutCase(std::string_view text) {
    return isLetter(firstCharacterOf(text)) && !startsWithCapital(text) &&
           !startsWithSmallLetter(text);
}
