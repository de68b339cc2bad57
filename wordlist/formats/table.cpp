// A table of words and hints, with any separator. columns.hpp chooses among its columns.

#include "wordlist/EntryRows.hpp"
#include "wordlist/columns.hpp"
#include "wordlist/layouts.hpp"

namespace {

std::string hintIn(Strings row, const Columns& columns, std::string_view separator) {
    if (!columns.hintTakesRest || row.size() <= columns.hint) {
        return std::string(cellAt(row, columns.hint));
    }
    while (row.size() > columns.hint && trim(row.back()).empty()) {
        row.pop_back();
    }
    row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(columns.hint));
    return join(row, separator);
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
    return file.separator == "," && 2 * sayings > countRowsOver(file, 1);
}

bool hasOwnSeparator(const WordFile& file) {
    return !file.separatorIsStated && !file.separator.empty() &&
           file.separator == writersSeparator(file.sample);
}

}  // namespace

bool isSurelyTable(const WordFile& file) {
    return !file.columns.empty() || findHeader(file) || hasOwnSeparator(file);
}

// A tab or a bar makes a table wherever it stands. Other separators must be in half of the rows.
bool isTable(const WordFile& file) {
    if (file.separatorIsStated || file.separator == "\t" || file.separator == "|") {
        return true;
    }
    return !file.rows.empty() && 2 * countRowsOver(file, 1) >= file.rows.size() &&
           !hasSentenceCommas(file);
}

void readTable(WordFile& file) {
    Columns columns = chooseColumns(file);
    bool isSparse = file.separator != "\t" && file.separator != "|" && !isSurelyTable(file) &&
                    countFullRows(file) > 0 &&
                    4 * countRowsOver(file, 1) < 3 * (file.rows.size() - columns.firstRow);
    if (isSparse || hasOwnSeparator(file)) {
        file.doubt("read as words and hints, split at " + inQuotes(file.separator),
                   "--format lines keeps each line whole");
    }
    EntryRows rows(file);
    rows.skip(columns.firstRow);
    while (rows.next()) {
        if (columns.firstRow > 0 && rows.row == file.rows[columns.firstRow - 1]) {
            continue;  // Tables that were pasted together repeat their header.
        }
        if (columns.category != Columns::none) {
            file.words.setCategory(cellAt(rows.row, columns.category));
        }
        file.add(wordIn(rows.row, columns, file.separator),
                 hintIn(rows.row, columns, file.separator), rows.line);
    }
}
