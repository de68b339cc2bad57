// Several words on a line: lists with commas, and numbered words side by side.

#include "wordlist/formats.hpp"

namespace {

// Adds the items of "cat, dog, and hen." without the words and marks that make it a sentence.
void addItems(WordList& words, std::string_view text, std::string_view separator,
              std::size_t line) {
    std::string cell;
    for (bool hasMore = true; hasMore;) {
        hasMore = takeCell(text, separator, cell);
        std::string_view item = withoutMarker(trim(cell));
        if (!hasMore) {
            item.remove_prefix(startsWith(item, "and ") ? 4 : 0);
            item.remove_suffix(!item.empty() && item.find('.') == item.size() - 1 ? 1 : 0);
        }
        if (!item.empty()) {
            words.addWithNote(item, "", line);
        }
    }
}

// The name in "Pets: cat, dog, hen", which may be bold and is removed from the line, or "".
std::string takeName(std::string_view& line) {
    std::size_t colon = std::min(line.find(": "), line.find(":** "));
    std::string name = colon == line.npos ? "" : withoutMarkdown(line.substr(0, colon));
    if (!startsWithCapital(name)) {
        return "";
    }
    line.remove_prefix(line.find(' ', colon));
    return name;
}

std::string_view listSeparator(const WordFile& file) {
    if (file.separator.empty()) {
        return " ";
    }
    return startsWith(file.separator, ":") ? "," : std::string_view(file.separator);
}

// "1. cat   2. sea lion" gives cat and sea lion. A line that starts with no number gives nothing.
Strings numberedItems(std::string_view line) {
    Strings items;
    for (const std::string& word : split(tidy(line), ' ')) {
        bool isClosed = endsWith(word, ".") || endsWith(word, ")");
        if (isClosed && parseWholeNumber(word.substr(0, word.size() - 1))) {
            items.emplace_back();
        } else if (items.empty()) {
            break;
        } else {
            items.back().append(" ").append(word);
        }
    }
    return items;
}

}  // namespace

// ---- Lists with commas: "Insel,Möwe,Düne" or "Pets: cat, dog, hen" ----

bool isOneList(const WordFile& file) {
    return file.rows.size() == 1 && contains(",;\t", file.separator) &&
           countFilled(file.rows[0]) >= 3;
}

// Lines of three or more items, most of which are one word. Unlike a table's rows, they have names
// or headings, or a space after each comma, or are uneven.
bool isLists(const WordFile& file) {
    if (file.separator.empty()) {
        return false;
    }
    bool isNamed = file.separator == ": ";
    std::size_t items = 0;
    std::size_t words = 0;
    for (std::string_view line : file.sample) {
        line = withoutMarker(trim(line));
        if (isNamed && takeName(line).empty()) {
            return false;
        }
        Strings cells = cellsOf(line, listSeparator(file));
        items += countFilled(cells);
        words += countWords(join(cells, " "));
    }
    if (items < 3 * file.sample.size() || 2 * words >= 3 * items) {
        return false;
    }
    const Strings& last = file.rows.back();
    bool isTyped = last.size() > 1 && startsWith(last[1], " ");
    return isNamed || isTyped || file.firstHeading || last.size() != file.rows[0].size();
}

void readLists(const WordFile& file, WordList& words) {
    for (EntryLines lines(file, words); lines.next();) {
        std::string_view line = withoutMarker(lines.line);
        if (std::string name = takeName(line); !name.empty()) {
            words.setCategory(name);
        }
        addItems(words, line, listSeparator(file), lines.number);
    }
}

// ---- Numbered words side by side: "1. cat   2. dog" ----

bool isNumberedGrid(const WordFile& file) {
    if (!trim(file.separator).empty()) {
        return false;  // The later numbers are in hints.
    }
    std::size_t wide = 0;
    for (const std::string& line : file.sample) {
        wide += contains(line, " ") && numberedItems(line).size() > 1 ? 1 : 0;
    }
    return wide > 0 && 2 * wide >= file.sample.size();
}

void readNumberedGrid(const WordFile& file, WordList& words) {
    for (EntryLines lines(file, words); lines.next();) {
        Strings items = numberedItems(lines.line);
        if (items.empty()) {
            words.add(lines.line, "", lines.number);
        } else {
            addItems(words, join(items, "\t"), "\t", lines.number);
        }
    }
}
