// A table whose columns are categories: "Birds,Tools,Metals" over "heron,hammer,copper".

#include "wordlist/EntryRows.hpp"
#include "wordlist/columns.hpp"
#include "wordlist/formats.hpp"

// Three or more capitalised names over columns that all hold words.
bool isCategoryColumns(const WordFile& file) {
    if (file.rows.size() < 2 || countFilled(file.rows[0]) < 3) {
        return false;
    }
    for (std::size_t column = 0; column < countFilled(file.rows[0]); ++column) {
        if (!startsWithCapital(cellAt(file.rows[0], column)) ||
            contentOf(file, 1, column) != Content::Words) {
            return false;
        }
    }
    return true;
}

void readCategoryColumns(const WordFile& file, WordList& words) {
    EntryRows rows(file, words);
    rows.next();
    Strings names = rows.row;
    std::vector<std::vector<std::pair<std::string, std::size_t>>> columns(names.size());
    while (rows.next()) {
        columns.resize(std::max(columns.size(), rows.row.size()));
        for (std::size_t column = 0; column < rows.row.size(); ++column) {
            if (!cellAt(rows.row, column).empty()) {
                columns[column].emplace_back(rows.row[column], rows.line);
            }
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        words.setCategory(cellAt(names, column));
        for (const auto& [word, line] : columns[column]) {
            words.addWithNote(word, "", line);
        }
    }
}
