#include "wordlist/header.hpp"

#include <algorithm>
#include <stdexcept>

#include "support/prose.hpp"

namespace {

constexpr std::size_t mostRowsAboveHeader = 12;

constexpr std::string_view wordNames = " word words term terms answer answers phrase front ";
constexpr std::string_view hintNames =
    " hint hints clue clues definition definitions meaning translation description question back ";
constexpr std::string_view categoryNames = " category categories topic topics theme themes ";
constexpr std::string_view languages =
    " english french spanish german italian portuguese dutch polish russian swedish latin greek "
    "turkish arabic chinese japanese korean français español deutsch italiano en fr es de it ";

// These are entries too often to make a header, but they raise the doubt.
constexpr std::string_view likelyNames =
    " word words term terms answers source vocab vocabulary mot mots palabra palabras wort wörter "
    "parola parole palavra palavras woord słowo слово слова 単語 单词 단어 ";

std::string asName(std::string_view cell) {
    return lowerCase(tidy(clean(":*\".()", cell)));
}

bool isOneOf(std::string_view names, const std::string& name) {
    return !contains(name, " ") && contains(names, " " + name + " ");
}

// The column with one of the names or, failing that, with one as its second word: "Spanish word".
std::size_t findColumn(const Strings& row, std::string_view names) {
    std::size_t found = Columns::none;
    for (std::size_t column = 0; column < row.size(); ++column) {
        std::string name = asName(row[column]);
        if (isOneOf(names, name)) {
            return column;
        }
        if (isOneOf(names, name.substr(name.find(' ') + 1)) &&
            startsWithCapital(trim(row[column]))) {
            found = std::min(found, column);
        }
    }
    return found;
}

// "front,back" and "Theme,Key word" can head a table, but further down they are likelier entries.
bool mayBeEntry(const Strings& row, const Columns& named) {
    std::string other = asName(cellAt(row, std::min(named.hint, named.category)));
    return countWords(row[named.word]) > 1 || contains(other, " ") ||
           isOneOf(" back question ", other);
}

// Two languages, or one known name if it is "word" or has a capital: "answer,reply" is an entry.
bool hasOneName(const Strings& row, const Columns& named) {
    if (isOneOf(languages, asName(row[0])) && isOneOf(languages, asName(row[1]))) {
        return true;
    }
    std::string_view name = cellAt(row, std::min(named.word, named.hint));
    bool hasShortCells = countWords(join(row, " ")) <= 2 * countFilled(row);
    return hasShortCells && countWords(name) == 1 && (startsWithCapital(name) || name == "word");
}

// A column that is given by name also shows which row is the header.
std::size_t findGivenColumn(const WordFile& file, const std::string& given, std::size_t& firstRow) {
    std::optional<std::uint64_t> number = parseWholeNumber(given);
    Strings widest;
    for (std::size_t at = 0; at < file.rows.size(); ++at) {
        const Strings& row = file.rows[at];
        if (row.size() > widest.size()) {
            widest = row;
        }
        for (std::size_t column = 0; column < row.size() && at <= mostRowsAboveHeader; ++column) {
            if (!number && asName(row[column]) == asName(given)) {
                firstRow = std::max(firstRow, at + 1);
                return column;
            }
        }
    }
    if (number && *number <= widest.size()) {
        return *number - 1;
    }
    std::size_t belowHeader = columnsByHeader(file).firstRow;
    const Strings& names = belowHeader > 0 ? file.rows[belowHeader - 1] : widest;
    throw std::runtime_error(
        "there is no column " + inQuotes(given) + "; give --columns a number from 1 to " +
        std::to_string(widest.size()) + ", or a name from " + inQuotes(join(names, ", ")));
}

}  // namespace

Layout Columns::asLayout(std::optional<std::size_t> skip) const {
    Strings numbers;
    for (std::size_t column : {word, hint, category}) {
        numbers.push_back(column == none ? "" : std::to_string(column + 1));
    }
    while (numbers.back().empty()) {
        numbers.pop_back();
    }
    return {"", numbers, skip};
}

bool isColumnName(std::string_view cell) {
    std::string name = asName(cell);
    return isOneOf(wordNames, name) || isOneOf(hintNames, name) || isOneOf(categoryNames, name) ||
           isOneOf(languages, name) || isOneOf(likelyNames, name);
}

bool isWordColumnName(std::string_view cell) {
    return isOneOf(likelyNames, asName(cell));
}

// Two known names make a header. Less does only in the first row that fills two cells.
Columns columnsByHeader(const WordFile& file) {
    Columns header;
    bool isFirst = true;
    for (std::size_t at = 0; at < file.rows.size() && at <= mostRowsAboveHeader; ++at) {
        const Strings& row = file.rows[at];
        if (countFilled(row) < 2 && !file.hasHeader) {
            continue;
        }
        Columns named = {findColumn(row, wordNames), findColumn(row, hintNames),
                         findColumn(row, categoryNames), at + 1};
        bool hasTwoNames =
            named.word != Columns::none && std::min(named.hint, named.category) != Columns::none;
        if (file.hasHeader || (hasTwoNames && (isFirst || !mayBeEntry(row, named)))) {
            return named;
        }
        bool isRepeated = at + 1 < file.rows.size() && file.rows[at + 1][0] == row[0];
        if (isFirst && !isRepeated && hasOneName(row, named)) {
            header = named;
        }
        isFirst = false;
    }
    return header;
}

Columns columnsAsGiven(const WordFile& file) {
    Columns columns;
    std::size_t* roles[] = {&columns.word, &columns.hint, &columns.category};
    const Strings& given = file.layout.columns;
    for (std::size_t role = 0; role < given.size() && !file.rows.empty(); ++role) {
        if (!given[role].empty()) {
            *roles[role] = findGivenColumn(file, given[role], columns.firstRow);
        }
    }
    if (columns.firstRow == 0) {
        columns.firstRow = columnsByHeader(file).firstRow;
    }
    return columns;
}
