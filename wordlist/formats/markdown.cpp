// Markdown: headings are categories, bullets and tables hold the entries, and the rest is prose.

#include <algorithm>

#include "wordlist/layouts.hpp"

namespace {

// "|---|---|" under a table's header, or "===" under a heading.
bool isUnderline(std::string_view line) {
    return line.size() > 2 && line.find_first_not_of("|-=: ") == line.npos;
}

// "**cat** - a pet". A link within the page, as in a table of contents, is no entry.
void readBullet(WordFile& file, std::string_view bullet, std::size_t number) {
    std::string text = withoutMarkdown(bullet);
    std::string separator = likeliestSeparator({text});
    std::string_view hint = text;
    std::string word;
    takeCell(hint, separator == "," || separator == ";" ? "" : separator, word);
    if (!contains(bullet, "](#")) {
        file.add(word, hint, number);
    }
}

// Reads up to the next line without a bar, and returns how many lines it has taken from the text.
std::size_t readTableIn(WordFile& file, std::string_view header, std::string_view& text,
                        std::size_t number) {
    std::string lines = "sep=|\n" + withoutMarkdown(header) + "\n";
    std::size_t taken = 0;
    for (; contains(text.substr(0, text.find('\n')), "|"); ++taken) {
        lines += withoutMarkdown(takeLine(text)) + "\n";
    }
    WordFile table = {lines, file.words, file.notes, file.columns};
    table.firstLine = number - 1;
    table.hasHeader = true;
    table.takeSample();
    readTable(table);
    return taken;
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

void readMarkdown(WordFile& file) {
    bool isCode = false;
    std::string_view rest = file.text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        std::string_view line = trim(takeLine(rest));
        std::string_view below = trim(rest.substr(0, rest.find('\n')));
        isCode = isCode != startsWith(line, "```");
        if (isCode || countLetters(line) == 0 || startsWith(line, "```")) {
            continue;
        }
        if (isUnderline(below) && contains(below, "|")) {
            number += readTableIn(file, line, rest, number);
        } else if (withoutMarker(line) != line) {
            readBullet(file, withoutMarker(line), number);
        } else if (startsWith(line, "#") || isUnderline(below) || headingIn(line)) {
            line = headingIn(line).value_or(line);
            line.remove_prefix(std::min(line.find_first_not_of("# "), line.size()));
            file.words.setCategory(withoutMarkdown(line));
        } else if (countWords(line) < 3 && !contains(line, "](") && file.notes.empty()) {
            file.doubt("left out " + inQuotes(line) + ", which has no bullet",
                       "--format lines plays every line");
        }
    }
}
