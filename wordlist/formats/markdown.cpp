// Markdown: headings are categories, bullets and tables hold the entries, and the rest is prose.

#include <algorithm>

#include "wordlist/formats.hpp"

namespace {

// "|---|---|" under a table's header, or "===" under a heading.
bool isUnderline(std::string_view line) {
    return line.size() > 2 && line.find_first_not_of("|-=: ") == line.npos;
}

// "cat - a pet" or "**cat** a pet". A link within the page, as in a table of contents, is no entry.
void readBullet(WordList& words, std::string_view bullet, std::size_t number) {
    std::string text = withoutMarkdown(bullet);
    std::string separator = likeliestSeparator({text});
    std::string_view hint = text;
    std::string word;
    takeCell(hint, separator == "," || separator == ";" ? "" : separator, word);
    std::size_t boldEnd = bullet.find("** ", 2);
    if (hint.empty() && startsWith(bullet, "**") && boldEnd != bullet.npos) {
        word = withoutMarkdown(bullet.substr(0, boldEnd));
        hint = std::string_view(text).substr(std::min(word.size(), text.size()));
    }
    if (!contains(bullet, "](#")) {
        words.addWithNote(word, hint, number);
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

}  // namespace

// Without a bullet or a table, it is a plain list that was given that extension.
bool declaresMarkdown(const WordFile& file) {
    bool isNamedSo = file.extension == ".md" || file.extension == ".markdown";
    for (std::string_view rest = isNamedSo ? file.text : ""; !rest.empty();) {
        std::string_view line = trim(takeLine(rest));
        if (withoutMarker(line) != line || (isUnderline(line) && contains(line, "|"))) {
            return true;
        }
    }
    return false;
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
    return {};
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
