// A table whose columns are categories: "Birds,Tools,Metals" over "heron,hammer,copper".

#include <set>

#include "wordlist/EntryRows.hpp"
#include "wordlist/columns.hpp"
#include "wordlist/layouts.hpp"

namespace {

// True for a capitalised name over short entries. A column of hints would have long ones, and a
// column of categories would repeat itself.
bool isCategoryColumn(const WordFile& file, std::size_t header, std::size_t column) {
    std::string_view name = cellAt(file.rows[header], column);
    std::set<std::string_view> distinct;
    std::size_t entries = 0;
    std::size_t words = 0;
    for (std::size_t at = header + 1; at < file.rows.size(); ++at) {
        std::string_view cell = cellAt(file.rows[at], column);
        if (cell.empty()) {
            continue;
        }
        if (!startsWithCapital(name) || cell == name || (entries == 0 && countLetters(cell) == 0)) {
            return false;
        }
        distinct.insert(cell);
        ++entries;
        words += countWords(cell);
    }
    return 2 * words <= 5 * entries && 3 * distinct.size() >= 2 * entries;
}

}  // namespace

bool isCategoryColumns(const WordFile& file) {
    std::size_t first = countTitleRows(file);
    if (file.rows.size() < first + 2 || countFilled(file.rows[first]) < 3) {
        return false;
    }
    for (std::size_t column = 0; column < file.rows[first].size(); ++column) {
        if (!isCategoryColumn(file, first, column)) {
            return false;
        }
    }
    return true;
}

void readCategoryColumns(WordFile& file) {
    file.doubt("read each column as a category", "--format table reads words and hints");
    EntryRows rows(file);
    rows.skip(file.rows.empty() ? 0 : countTitleRows(file) + 1);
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
        file.words.setCategory(cellAt(names, column));
        for (const auto& [word, line] : columns[column]) {
            file.add(word, "", line);
        }
    }
}
