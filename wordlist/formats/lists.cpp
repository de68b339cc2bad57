// Several words on a line: lists with commas, and numbered words side by side.

#include "wordlist/layouts.hpp"

namespace {

// Adds the items of "cat, dog, and hen." without the words and marks that make it a sentence.
void addItems(WordFile& file, std::string_view text, std::string_view separator, std::size_t line) {
    std::string cell;
    for (bool hasMore = true; hasMore;) {
        hasMore = takeCell(text, separator, cell);
        std::string_view item = withoutMarker(trim(cell));
        if (!hasMore) {
            item.remove_prefix(startsWith(item, "and ") ? 4 : 0);
            item.remove_suffix(!item.empty() && item.find('.') == item.size() - 1 ? 1 : 0);
        }
        if (!item.empty()) {
            file.add(item, "", line);
        }
    }
}

// Most items of a list are one word, unlike the parts of a hint.
bool areShortItems(std::size_t items, std::size_t words) {
    return 2 * words < 3 * items;
}

bool hasTitleOverList(const WordFile& file) {
    return file.rows.size() > 1 && file.rows[0].size() == 1 && startsWithCapital(file.rows[0][0]);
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

// ---- A list with commas: "Insel,Möwe,Düne" ----

// One line of three or more. Several lines must also differ from a table's rows: they are uneven,
// or typed with a space after each comma, or stand under headings.
bool isCommaList(const WordFile& file) {
    if (file.rows.empty() || file.separator.empty() || !contains(",;\t", file.separator)) {
        return false;
    }
    std::size_t first = hasTitleOverList(file) ? 1 : 0;
    std::size_t lines = file.rows.size() - first;
    std::size_t items = 0;
    std::size_t words = 0;
    bool isUneven = false;
    for (std::size_t at = first; at < file.rows.size(); ++at) {
        items += countFilled(file.rows[at]);
        words += countWords(join(file.rows[at], " "));
        isUneven = isUneven || file.rows[at].size() != file.rows[first].size();
    }
    if (file.rows.size() == 1) {
        return items >= 3;
    }
    bool isTyped = contains(file.sample.back(), file.separator + " ");
    bool isList =
        file.hasHeadings ? items >= 3 * lines : items > 3 * lines && (isUneven || isTyped);
    return isList && areShortItems(items, words);
}

void readCommaList(WordFile& file) {
    EntryLines lines(file);
    if (hasTitleOverList(file) && lines.next()) {
        file.doubt("read as a list under the title " + inQuotes(lines.line),
                   "--format table reads columns");
    } else if (file.rows.size() > 1) {
        file.doubt("read as a list with many words on a line", "--format table reads columns");
    }
    while (lines.next()) {
        addItems(file, lines.line, file.separator, lines.number);
    }
}

// ---- Lists with names: "Pets: cat, dog, hen" ----

bool isNamedLists(const WordFile& file) {
    for (const Strings& row : file.rows) {
        std::size_t items = countFilled(cellsOf(cellAt(row, 1), ","));
        if (row.size() != 2 || !startsWithCapital(row[0]) || items < 3 ||
            !areShortItems(items, countWords(row[1]))) {
            return false;
        }
    }
    return file.separator == ": ";
}

void readNamedLists(WordFile& file) {
    file.doubt("read each line as a category and its words",
               "--format table reads words and hints");
    for (EntryLines lines(file); lines.next();) {
        std::size_t colon = lines.line.find(':');
        if (colon != std::string_view::npos) {
            file.words.setCategory(lines.line.substr(0, colon));
            lines.line.remove_prefix(colon + 1);
        }
        addItems(file, lines.line, ",", lines.number);
    }
}

// ---- Numbered words side by side: "1. cat   2. dog" ----

bool isNumberedGrid(const WordFile& file) {
    if (!file.separator.empty() && file.separator != "\t") {
        return false;  // The later numbers are in hints.
    }
    std::size_t wide = 0;
    for (const std::string& line : file.sample) {
        wide += contains(line, " ") && numberedItems(line).size() > 1 ? 1 : 0;
    }
    return wide > 0 && 2 * wide >= file.sample.size();
}

void readNumberedGrid(WordFile& file) {
    for (EntryLines lines(file); lines.next();) {
        Strings items = numberedItems(lines.line);
        if (!items.empty()) {
            addItems(file, join(items, "\t"), "\t", lines.number);
        } else if (lines.line == trim(file.sample.front())) {
            file.doubtTitle(lines.line, "lines");
        } else {
            file.words.add(lines.line, "", lines.number);
        }
    }
}
