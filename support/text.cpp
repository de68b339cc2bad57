#include "support/text.hpp"

#include <charconv>

#include "support/unicode.hpp"

namespace {

constexpr std::size_t npos = std::string_view::npos;

// Removes the first character, along with any accents that compose with it, and returns it.
char32_t takeComposed(std::string_view& text) {
    char32_t character = takeCharacter(text);
    while (!text.empty() && utf8Length(text.front()) > 1) {
        std::string_view rest = text;
        char32_t whole = compose(character, takeCharacter(rest));
        if (whole == 0) {
            break;
        }
        character = whole;
        text = rest;
    }
    return character;
}

bool isVisibleAscii(char byte) {
    return byte > ' ' && byte <= '~';
}

// True for printable ASCII with single spaces between its words, which is most text.
bool isAlreadyTidy(std::string_view text) {
    char previous = ' ';
    for (char byte : text) {
        if (!isVisibleAscii(byte) && (byte != ' ' || previous == ' ')) {
            return false;
        }
        previous = byte;
    }
    return previous != ' ';
}

std::string converted(std::string_view text, char32_t (*convert)(char32_t)) {
    std::string result;
    while (!text.empty()) {
        result += toUtf8(convert(takeCharacter(text)));
    }
    return result;
}

}  // namespace

// ---- Looking at text ----

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != npos;
}

bool startsWith(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

bool endsWith(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

std::u32string toCharacters(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += takeComposed(text);
    }
    return characters;
}

std::size_t countCharacters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); takeComposed(text)) {
        ++count;
    }
    return count;
}

std::size_t countLetters(std::string_view text) {
    std::size_t count = 0;
    while (!text.empty()) {
        count += isLetter(takeCharacter(text)) ? 1 : 0;
    }
    return count;
}

bool isPrintable(std::string_view text) {
    while (!text.empty()) {
        char32_t character = takeCharacter(text);
        if (isControl(character) || character == brokenCharacter) {
            return false;
        }
    }
    return true;
}

// The FNV-1a hash, folded to 32 bits.
std::uint32_t hashIgnoringCase(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    while (!text.empty()) {
        hash = (hash ^ toLower(takeCharacter(text))) * 0x100000001B3;
    }
    return static_cast<std::uint32_t>(hash ^ hash >> 32);
}

bool equalIgnoringCase(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty()) {
        if (toLower(takeCharacter(one)) != toLower(takeCharacter(other))) {
            return false;
        }
    }
    return one.empty() && other.empty();
}

std::optional<std::uint64_t> parseWholeNumber(std::string_view text) {
    std::uint64_t number = 0;
    auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    bool isWhole = error == std::errc() && end == text.data() + text.size();
    return isWhole ? std::optional(number) : std::nullopt;
}

std::size_t escapeLength(std::string_view text) {
    std::size_t kind = text.find_first_not_of(escape);  // Alt and an arrow key start with two.
    if (kind == npos) {
        return npos;
    }
    std::size_t last = kind + utf8Length(text[kind]) - 1;  // Alt and any other key.
    if (text[kind] == ']') {
        // A window title or a link runs up to a bell, or to an escape and a backslash.
        last = text.find_first_of("\a\x1b", kind);
        last += last != npos && text[last] == escape ? 1 : 0;
    } else if (text[kind] == '[' || text[kind] == 'O' || text[kind] == '(') {
        // Parameters, then one final character. The Linux console's F1 has a second [.
        last = text.find_first_not_of("0123456789:;<=>?[ !\"", kind + 1);
    }
    return last < text.size() ? last + 1 : npos;
}

// ---- Cutting and changing it ----

std::string_view trim(std::string_view text) {
    while (!text.empty() && text.front() == ' ') {
        text.remove_prefix(1);
    }
    while (!text.empty() && text.back() == ' ') {
        text.remove_suffix(1);
    }
    if (text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back()))) {
        return text;  // as most text is
    }
    for (std::string_view rest = text; !rest.empty() && isSpace(takeCharacter(rest));) {
        text = rest;
    }
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && (text[start] & 0xC0) == 0x80) {  // Back to the character's first byte.
            --start;
        }
        std::string_view last = text.substr(start);
        if (!isSpace(takeCharacter(last)) || !last.empty()) {
            break;
        }
        text = text.substr(0, start);
    }
    return text;
}

std::string_view takeLine(std::string_view& text) {
    std::size_t end = text.find('\n');
    std::string_view line = text.substr(0, end);
    text.remove_prefix(end == npos ? text.size() : end + 1);
    return line;
}

Strings split(std::string_view text, char separator) {
    Strings pieces;
    while (!text.empty()) {
        std::string_view piece = text.substr(0, text.find(separator));
        if (!piece.empty()) {
            pieces.emplace_back(piece);
        }
        text.remove_prefix(piece.empty() ? 1 : piece.size());
    }
    return pieces;
}

std::string join(const Strings& pieces, std::string_view separator) {
    std::string joined;
    for (const std::string& piece : pieces) {
        if (&piece != &pieces.front()) {
            joined += separator;
        }
        joined += piece;
    }
    return joined;
}

std::string lowerCase(std::string_view text) {
    return converted(text, toLower);
}

std::string upperCase(std::string_view text) {
    return converted(text, toUpper);
}

bool skipEscape(std::string_view& text) {
    if (text.front() != escape) {
        return false;
    }
    std::size_t length = escapeLength(text);
    text.remove_prefix(length == npos ? text.size() : length);
    return true;
}

void removeEscapes(std::string& text) {
    if (text.find(escape) == npos) {
        return;
    }
    std::string kept;
    for (std::string_view rest = text; !rest.empty(); kept += '\n') {
        for (std::string_view line = takeLine(rest); !line.empty();) {
            if (!skipEscape(line)) {
                kept += line.front();
                line.remove_prefix(1);
            }
        }
    }
    text = kept;
}

std::string tidy(std::string_view text) {
    if (isAlreadyTidy(text)) {
        return std::string(text);
    }
    std::string result;
    bool spaceIsDue = false;
    while (!text.empty()) {
        if (skipEscape(text)) {
            continue;
        }
        char32_t character = takeComposed(text);
        if (isSpace(character)) {
            spaceIsDue = !result.empty();
        } else if (!isControl(character)) {
            if (spaceIsDue) {
                result += ' ';
            }
            spaceIsDue = false;
            result += toUtf8(character);
        }
    }
    return result;
}

// ---- Putting it in messages ----

std::string inQuotes(std::string_view text) {
    std::string safe = tidy(text);
    std::string_view rest = safe;
    for (int kept = 0; kept < 200 && !rest.empty(); ++kept) {
        takeCharacter(rest);
    }
    return '"' + safe.substr(0, safe.size() - rest.size()) + (rest.empty() ? "\"" : "...\"");
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    std::string phrase = std::to_string(count) + ' ';
    if (count == 1) {
        return phrase.append(noun);
    }
    return plural.empty() ? phrase.append(noun).append("s") : phrase.append(plural);
}

std::string asCell(std::string_view text) {
    std::size_t start = text.find_first_not_of('"');  // A spreadsheet takes the quotes off.
    bool isFormula = start != npos && contains("=+-@", text.substr(start, 1));
    return std::string(isFormula ? "'" : "").append(text);
}
