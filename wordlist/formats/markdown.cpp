// Markdown: headings are categories, bullets and tables hold the entries, and the rest is prose.

#include <algorithm>

#include "wordlist/OutlineLines.hpp"
#include "wordlist/formats.hpp"
#include "wordlist/typedEntries.hpp"

namespace {

// "|---|---|" under a table's header, or "===" under a heading.
bool isUnderline(std::string_view line) {
    return line.size() > 2 && line.find_first_not_of("|-=: ") == line.npos;
}

void readBullet(WordList& words, std::string_view bullet, std::size_t number) {
    if (!isLinkWithinPage(bullet)) {
        TypedEntry entry = splitAtClearMark(bullet);
        words.addWithNote(entry.word, entry.hint, number);
    }
}

bool startsTable(std::string_view text) {
    takeLine(text);
    std::string_view below = trim(takeLine(text));
    return isUnderline(below) && contains(below, "|");
}

// Removes the lines up to the next one without a bar, and returns them without their marks.
std::string takeTable(std::string_view& text) {
    std::string lines = withoutMarkdown(takeLine(text)) + "\n";
    while (contains(text.substr(0, text.find('\n')), "|")) {
        lines += withoutMarkdown(takeLine(text)) + "\n";
    }
    return lines;
}

WordFile asTable(const std::string& lines, const WordFile& file, std::size_t number) {
    WordFile table = {lines, file.layout};
    table.firstLine = number;
    table.statedSeparator = "|";
    table.hasHeader = countLetters(lines.substr(0, lines.find('\n'))) > 0;
    table.layout.skip = 0;  // No other row is a header.
    table.takeSample();
    return table;
}

// The other formats that the bullets fit as plain lines. A word with a hint can only be the name of
// a list.
Layouts doubtsOfBullets(const WordFile& file) {
    Bullets bullets = bulletsIn(outlineOf(file));
    bool haveHints = bullets.split.size() >= bullets.whole.size();
    std::string lines = join(haveHints ? bullets.split : bullets.whole, "\n");
    WordFile plain = {lines};
    Layouts layouts = {{"markdown"}};
    for (const Format* format : likelyFormats(plain)) {
        bool isOther = !format->name.empty() && format->name != "lines" && format->name != "prose";
        bool isNamedLists = format->name == "lists" && plain.separator == ": ";
        if (haveHints ? isNamedLists : (isOther && bullets.whole.size() > 2)) {
            layouts.push_back({std::string(format->name)});
        }
    }
    return layouts.size() > 1 ? layouts : Layouts();
}

}  // namespace

// Without a bullet or a table, it is a plain list that was given that extension.
bool declaresMarkdown(const WordFile& file) {
    for (std::string_view rest = file.isNamedMarkdown() ? file.text : ""; !rest.empty();) {
        std::string_view line = trim(takeLine(rest));
        if (withoutMarker(line) != line || (isUnderline(line) && contains(line, "|"))) {
            return true;
        }
    }
    return false;
}

// A third of the lines start as "**cat** - a pet" does.
bool hasBoldWords(const WordFile& file) {
    std::size_t bold = 0;
    for (std::string_view line : file.sample) {
        bold += startsWith(withoutMarker(trim(line)), "**") && !endsWith(trim(line), "**") ? 1 : 0;
    }
    return bold > 1 && 3 * bold >= file.sample.size();
}

// The first table whose header leaves a doubt gives the choices. They then hold for every table.
Layouts doubtsOfMarkdown(const WordFile& file) {
    for (std::string_view rest = file.text; !rest.empty(); takeLine(rest)) {
        std::string lines = startsTable(rest) ? takeTable(rest) : "";
        Layouts layouts = lines.empty() ? Layouts() : doubtsOfTable(asTable(lines, file, 1));
        if (!layouts.empty()) {
            layouts[0] = {"markdown"};
            return layouts;
        }
    }
    return doubtsOfBullets(file);
}

void readMarkdown(const WordFile& file, WordList& words) {
    bool isCode = false;
    std::string_view rest = file.text;
    for (std::size_t number = file.firstLine; !rest.empty(); ++number) {
        if (!isCode && startsTable(rest)) {
            std::string lines = takeTable(rest);
            readTable(asTable(lines, file, number), words);
            number += std::count(lines.begin(), lines.end(), '\n') - 1;
            continue;
        }
        std::string_view line = trim(takeLine(rest));
        std::string_view below = trim(rest.substr(0, rest.find('\n')));
        isCode = isCode != startsWith(line, "```");
        if (isCode || countLetters(line) == 0 || startsWith(line, "```")) {
            continue;
        }
        if (withoutMarker(line) != line) {
            readBullet(words, withoutMarker(line), number);
        } else if (startsWith(line, "#") || isUnderline(below) || headingIn(line)) {
            line = headingIn(line).value_or(line);
            line.remove_prefix(std::min(line.find_first_not_of("# "), line.size()));
            words.setCategory(withoutMarkdown(line));
        } else if (startsWith(line, "**") || (countWords(line) < 3 && !contains(line, "]("))) {
            words.skip("no bullet", number);
        }
    }
}
