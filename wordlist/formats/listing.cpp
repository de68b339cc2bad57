// The output of --list, read back: word, hint, category and budget.

#include "wordlist/EntryRows.hpp"
#include "wordlist/formats.hpp"

namespace {

// Undoes asCell, which puts a ' before what a spreadsheet would take for a formula.
std::string_view withoutGuard(std::string_view cell) {
    return startsWith(cell, "'") && asCell(cell.substr(1)) == cell ? cell.substr(1) : cell;
}

}  // namespace

bool isListing(const WordFile& file) {
    for (const Strings& row : file.rows) {
        if (row.size() != 4 || countLetters(row[0]) < 2 || !parseWholeNumber(row[3])) {
            return false;
        }
    }
    return file.separator == "\t" && file.layout.columns.empty();
}

void readListing(const WordFile& file, WordList& words) {
    for (EntryRows rows(file, words); rows.next();) {
        words.setCategory(withoutGuard(cellAt(rows.row, 2)));
        words.add(withoutGuard(cellAt(rows.row, 0)), withoutGuard(cellAt(rows.row, 1)), rows.line);
    }
}
