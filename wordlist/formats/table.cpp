// A table of words and hints, with any separator. columns.hpp chooses among its columns.

#include "wordlist/EntryRows.hpp"
#include "wordlist/columns.hpp"
#include "wordlist/formats.hpp"
#include "wordlist/titles.hpp"

namespace {

// In the last column, a hint takes the rest of its row. After tabs, it loses a mark such as ": ".
std::string hintIn(const Strings& row, std::size_t column, bool isLast,
                   std::string_view separator) {
    if (column >= row.size()) {
        return "";
    }
    std::size_t end = isLast ? row.size() : column + 1;
    while (end > column && trim(row[end - 1]).empty()) {
        --end;
    }
    std::string hint = join(Strings(row.data() + column, row.data() + end), separator);
    if (separator != runOfTabs) {
        return hint;
    }
    hint = tidy(hint);
    bool isMarked = startsWith(hint, ": ") || startsWith(hint, "= ") || startsWith(hint, "- ");
    return isMarked ? hint.substr(2) : hint;
}

// "Chile -" is a word whose hint is missing and whose line has lost its last space.
std::string wordIn(const Strings& row, const Columns& columns, std::string_view separator) {
    std::string word(withoutMarker(cellAt(row, columns.word)));
    return row.size() == 1 && separator.size() > 1 ? cellsOf(word + " ", separator).front() : word;
}

// True if most of the commas stand where a saying or a verse has them: "Easy come, easy go".
bool hasSentenceCommas(const WordFile& file) {
    std::size_t sayings = 0;
    for (const Strings& row : file.rows) {
        if (row.size() > 1) {
            std::size_t words = countWords(row[0]);
            bool goesOn = startsWith(row[1], " ") && !startsWithCapital(trim(row[1]));
            bool isClause = words >= (startsWithCapital(row[0]) ? 2 : 3);
            sayings += (isClause && goesOn) || (words >= 4 && row[1].empty()) ? 1 : 0;
        }
    }
    return file.separator == "," && 2 * sayings > file.countRowsOver(1);
}

void addChoices(Layouts& layouts, const std::vector<Columns>& choices,
                std::optional<std::size_t> skip, std::size_t most = SIZE_MAX) {
    for (std::size_t at = 0; at < choices.size() && at < most; ++at) {
        layouts.push_back(choices[at].asLayout(skip));
    }
}

// The column so far to the right if it has the same name, or else `otherwise`.
std::size_t twinOf(const Strings& header, std::size_t column, std::size_t shift,
                   std::size_t otherwise) {
    std::string_view name = cellAt(header, column);
    return !name.empty() && cellAt(header, column + shift) == name ? column + shift : otherwise;
}

// The columns, and those of each table beside them that has the same header.
std::vector<Columns> sideBySide(const WordFile& file, const Columns& columns) {
    std::vector<Columns> tables = {columns};
    if (columns.firstRow == 0 || !file.layout.columns.empty()) {
        return tables;
    }
    const Strings& header = file.rows[columns.firstRow - 1];
    for (std::size_t word = 0; word < header.size(); ++word) {
        if (startsNextTable(file, columns, word)) {
            std::size_t shift = word - columns.word;
            tables.push_back({word, twinOf(header, columns.hint, shift, Columns::none),
                              twinOf(header, columns.category, shift, columns.category)});
        }
    }
    return tables;
}

std::vector<Columns> columnsOf(const WordFile& file, const Columns& named) {
    if (file.layout.columns.empty()) {
        return likelyColumns(file, named);
    }
    return {columnsAsGiven(file)};
}

}  // namespace

bool hasNamedColumns(const WordFile& file) {
    return !file.layout.columns.empty() || columnsByHeader(file).firstRow > 0;
}

// A tab or a bar makes a table wherever it stands. Other marks may be part of an entry.
bool isSurelyTable(const WordFile& file) {
    if (!file.statedSeparator.empty() || file.separator.find_first_of("\t|") == 0) {
        return true;
    }
    return isTable(file) && 4 * file.countRowsOver(1) >= 3 * file.rows.size() &&
           file.separator != writersSeparator(file.sample);
}

bool isTable(const WordFile& file) {
    return !file.rows.empty() && 2 * file.countRowsOver(1) >= file.rows.size() &&
           !hasSentenceCommas(file);
}

bool mayBeTable(const WordFile& file) {
    std::size_t split = file.countRowsOver(1);
    return split >= 2 && (file.isSplitAtPunctuation() ? 4 : 20) * split > file.rows.size();
}

// A header leaves only the columns that it does not name in doubt. Without one, a word and then a
// hint are the usual columns, and the first row may be a header with other names.
Layouts doubtsOfTable(const WordFile& file) {
    Columns named = columnsByHeader(file);
    std::vector<Columns> likely = columnsOf(file, named);
    bool isPair = likely.size() == 2 && likely[0].category == Columns::none;
    bool isUsual = likely.size() == 1 || (isPair && likely[0].word < likely[1].word);
    bool mayBeList = file.rows.size() == 1 && file.separator == ",";
    Layouts layouts;
    if (likely[0].firstRow > 0) {
        addChoices(layouts, likely, {});
        return likely.size() > 1 ? layouts : Layouts();
    }
    if (isUsual && !mayBeList && !mayHaveHeader(file)) {
        return {};
    }
    named.firstRow = 1;
    if (firstRowStandsOut(file)) {
        addChoices(layouts, columnsOf(file, named), file.sampleLines[0]);
        addChoices(layouts, likely, file.firstLine - 1, 2);
    } else {
        addChoices(layouts, likely, file.firstLine - 1);
        addChoices(layouts, columnsOf(file, named), file.sampleLines[0], file.layout.skip ? 0 : 2);
    }
    if (file.layout.columns.empty()) {
        layouts.push_back({mayHaveHeader(file) ? "category-columns" : "lists"});
    }
    return layouts;
}

void readTable(const WordFile& file, WordList& words) {
    Columns columns = columnsOf(file, columnsByHeader(file))[0];
    bool hintIsLast = columns.hint + 1 == widthOf(file, columns.firstRow) &&
                      columns.word < columns.hint &&
                      (columns.category == Columns::none || columns.category < columns.hint);
    std::vector<Columns> tables = sideBySide(file, columns);
    EntryRows rows(file, words);
    rows.skip(columns.firstRow);
    while (rows.next()) {
        if (columns.firstRow > 0 && rows.row == file.rows[columns.firstRow - 1]) {
            continue;  // Tables that were pasted together repeat their header.
        }
        for (const Columns& table : tables) {
            if (table.word >= rows.row.size() && tables.size() > 1) {
                break;
            }
            if (table.category != Columns::none) {
                words.setCategory(cellAt(rows.row, table.category));
            }
            std::string word = wordIn(rows.row, table, file.separator);
            if (!word.empty() || tables.size() == 1) {  // One table may be the shorter.
                words.addWithNote(word, hintIn(rows.row, table.hint, hintIsLast, file.separator),
                                  rows.line);
            }
        }
    }
}
