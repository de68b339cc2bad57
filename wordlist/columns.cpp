#include "wordlist/columns.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "support/prose.hpp"

namespace {

constexpr std::size_t mostRowsAboveHeader = 12;
constexpr std::size_t longestName = 40;

constexpr std::string_view wordNames = " word words term terms answer answers phrase front ";
constexpr std::string_view hintNames =
    " hint hints clue clues definition definitions meaning translation description question back ";
constexpr std::string_view categoryNames = " category categories topic topics theme themes ";
constexpr std::string_view languages =
    " english french spanish german italian portuguese dutch polish russian swedish latin greek "
    "turkish arabic chinese japanese korean français español deutsch italiano en fr es de it ";
constexpr std::string_view partsOfSpeech =
    " n v adj adv prep conj pron det art num interj vt vi nm nf m f noun verb adjective adverb "
    "preposition conjunction pronoun determiner interjection phrase ";

std::string asName(std::string_view cell) {
    return lowerCase(tidy(clean(":*\".()", cell)));
}

bool isOneOf(std::string_view names, const std::string& name) {
    return !contains(name, " ") && contains(names, " " + name + " ");
}

// The column with one of the names or, failing that, with one as its second word: "Spanish word".
std::size_t findColumn(const Strings& row, const Strings& rowAsNames, std::string_view names) {
    std::size_t found = Columns::none;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string& name = rowAsNames[column];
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

Columns columnsNamedIn(const Strings& row) {
    Strings names;
    for (const std::string& cell : row) {
        names.push_back(cell.size() <= longestName ? asName(cell) : "");
    }
    return {findColumn(row, names, wordNames), findColumn(row, names, hintNames),
            findColumn(row, names, categoryNames)};
}

// What a cell holds. A column holds what most of its filled cells do.
enum class Content { Nothing, Number, Code, PartOfSpeech, Sounds, Example, Question, Words };

Content contentOf(std::string_view cell, std::string_view word) {
    bool endsInNumber = cell.size() > 2 && parseWholeNumber(cell.substr(cell.size() - 2));
    if (countLetters(cell) == 0 || (endsInNumber && !contains(cell, " "))) {
        return countLetters(cell) == 0 ? Content::Number : Content::Code;
    }
    if (word.empty()) {
        return countLetters(cell) < 2 ? Content::Code
               : endsWith(cell, "?")  ? Content::Question
                                      : Content::Words;
    }
    if (cell.size() <= longestName && isOneOf(partsOfSpeech, asName(cell))) {
        return Content::PartOfSpeech;
    }
    if (contains("/[", cell.substr(0, 1)) && contains("/]", cell.substr(cell.size() - 1))) {
        return Content::Sounds;
    }
    return contains(lowerCase(cell), lowerCase(word)) ? Content::Example : Content::Words;
}

Content contentOf(const WordFile& file, const Columns& columns, std::size_t column) {
    std::map<Content, std::size_t> counts = {{Content::Nothing, 0}};
    for (std::size_t at = columns.firstRow; at < file.rows.size(); ++at) {
        if (std::string_view cell = cellAt(file.rows[at], column); !cell.empty()) {
            ++counts[contentOf(cell, cellAt(file.rows[at], columns.word))];
        } else if (columns.word == Columns::none) {
            ++counts[Content::Nothing];
        }
    }
    return std::max_element(counts.rbegin(), counts.rend(),
                            [](auto one, auto other) { return one.second < other.second; })
        ->first;
}

// The first free column, from this one on, that holds such things.
std::size_t firstColumn(const WordFile& file, const Columns& columns, std::size_t column,
                        const std::set<Content>& wanted) {
    for (; countRowsOver(file, column) > 0; ++column) {
        if (column != columns.word && column != columns.hint && column != columns.category &&
            wanted.count(contentOf(file, columns, column)) > 0) {
            return column;
        }
    }
    return Columns::none;
}

// Numbers beside small words are counts, unless they rise, as in "one,1" and "two,2".
bool holdsCounts(const WordFile& file, const Columns& columns, std::size_t column) {
    const Strings& first = file.rows[columns.firstRow];
    return startsWithSmallLetter(cellAt(first, columns.word)) &&
           (columns.firstRow > 0 || parseWholeNumber(cellAt(first, column)) >
                                        parseWholeNumber(cellAt(file.rows.back(), column)));
}

// A category recurs. In a tiny table it cannot, so there a capital has to do.
bool holdsCategories(const WordFile& file, std::size_t firstRow, std::size_t column) {
    std::multiset<std::string_view> cells;
    std::size_t distinct = 0;
    for (std::size_t at = firstRow; at < file.rows.size(); ++at) {
        if (std::string_view cell = cellAt(file.rows[at], column); countLetters(cell) > 0) {
            distinct += cells.count(cell) == 0 ? 1 : 0;
            cells.insert(cell);
        }
    }
    return distinct > 0 && (5 * distinct <= 4 * cells.size() ||
                            (file.rows.size() < firstRow + 4 && startsWithCapital(*cells.begin())));
}

// A known name settles its column.
Columns columnsByHeader(WordFile& file, std::size_t header) {
    const Strings& names = file.rows[header];
    Columns named = columnsNamedIn(names);
    Columns columns = named;
    columns.firstRow = header + 1;
    chooseWordAndHint(file, columns);
    columns.hint = columns.hint < names.size() ? columns.hint : Columns::none;
    if (named.word == Columns::none ||
        (named.hint == Columns::none && columns.hint != named.hint)) {
        std::size_t column = named.word == Columns::none ? columns.word : columns.hint;
        file.doubt("took the column " + inQuotes(cellAt(names, column)) +
                       (column == columns.word ? " for the words" : " for the hints"),
                   "--columns chooses others");
    }
    columns.hintTakesRest = columns.hint == names.size() - 1;
    return columns;
}

// "English,Spanish" over "cat,gato".
bool isUnknownHeader(const WordFile& file, std::size_t header) {
    for (std::size_t at = header; at < file.rows.size(); ++at) {
        for (std::size_t column : {0, 1}) {
            if (startsWithCapital(cellAt(file.rows[at], column)) != (at == header)) {
                return false;
            }
        }
    }
    return file.rows.size() >= header + 3;
}

std::size_t firstRowWithoutHeader(WordFile& file) {
    if (file.formatIsGiven) {
        return 0;
    }
    std::size_t first = countTitleRows(file);
    first += isUnknownHeader(file, first) ? 1 : 0;
    if (first > 0) {
        file.doubtTitle(join(file.rows[first - 1], " "), "table");
    }
    return first;
}

// True if most rows have a cell after the hint. Otherwise some hints have the separator in them,
// as "cat,small, furry" does.
bool hasColumnAfter(const WordFile& file, std::size_t hint) {
    std::size_t wide = 0;
    for (const Strings& row : file.rows) {
        if (file.separator == "\t" && !cellAt(row, hint).empty() &&
            !cellAt(row, hint + 1).empty()) {
            return true;  // No hint has a tab in it.
        }
        if (row.size() > hint + 1) {
            bool continuesHint = startsWith(row[hint + 1], " ") && !startsWith(row[hint], " ");
            wide += continuesHint ? 0 : 1;
        }
    }
    bool isTypedPunctuation = file.separator.size() > 1;  // " - " and ": "
    return !isTypedPunctuation && 4 * wide > 3 * (file.rows.size() - countTitleRows(file));
}

// The word comes first, then its hint, and then its category.
Columns columnsByPosition(WordFile& file) {
    Columns columns;
    columns.firstRow = firstRowWithoutHeader(file);
    chooseWordAndHint(file, columns);
    if (columns.hint == columns.word + 2 && holdsCategories(file, columns.firstRow, columns.hint) &&
        contentOf(file, columns, columns.word + 1) == Content::Nothing) {
        --columns.hint;  // which has been left empty
    }
    std::size_t last =
        columns.hint == Columns::none ? columns.word : std::max(columns.word, columns.hint);
    columns.hintTakesRest = columns.hint == last && !hasColumnAfter(file, last);
    const Strings& first = file.rows[0];
    if (columns.hint == last && !columns.hintTakesRest &&
        holdsCategories(file, columns.firstRow, last + 1)) {
        columns.category = last + 1;
        file.doubt("read its columns as word, hint and category",
                   "--columns chooses others, and --format category-columns makes each a category");
    } else if ((!columns.hintTakesRest || columns.hint > columns.word + 1) &&
               countFullRows(file) > 0 && columns.hint > columns.word) {
        file.doubt(
            "took the words from column " + std::to_string(columns.word + 1) + ", and " +
                (columns.hint == last ? "the hints from " + std::to_string(last + 1) : "no hints"),
            "--columns chooses others");
    } else if (file.rows.size() == 1 && file.separator == ",") {
        file.doubt("read as one word and its hint", "--format prose reads all the words");
    } else if (columns.firstRow == 0 && file.rows.size() > 2 && first.size() == 2 &&
               file.separator.size() == 1 && startsWithCapital(first[0]) &&
               startsWithCapital(cellAt(first, 1)) && countWords(first[1]) <= 2) {
        file.doubt(
            "played " + inQuotes(first[0]) + " as a word",
            "if that row is a header, --columns " + inQuotes(join(first, ",")) + " leaves it out");
    }
    return columns;
}

std::size_t findGivenColumn(const WordFile& file, const std::string& given, std::size_t& firstRow) {
    std::size_t widest = 0;
    std::optional<std::uint64_t> number = parseWholeNumber(given);
    for (std::size_t at = 0; at < file.rows.size(); ++at) {
        const Strings& row = file.rows[at];
        widest = std::max(widest, row.size());
        for (std::size_t column = 0; column < row.size() && at <= mostRowsAboveHeader; ++column) {
            if (!number && asName(row[column]) == asName(given)) {
                firstRow = std::max(firstRow, at + 1);
                return column;
            }
        }
    }
    if (number && *number <= widest) {
        return *number - 1;
    }
    throw std::runtime_error(
        "there is no column " + inQuotes(given) + "; give --columns a number from 1 to " +
        std::to_string(widest) + ", or a name from " +
        inQuotes(join(file.rows[findHeader(file).value_or(countTitleRows(file))], ", ")));
}

Columns columnsAsGiven(WordFile& file) {
    Columns columns;
    std::size_t* roles[] = {&columns.word, &columns.hint, &columns.category};
    for (std::size_t role = 0; role < file.columns.size(); ++role) {
        if (!file.columns[role].empty()) {
            *roles[role] = findGivenColumn(file, file.columns[role], columns.firstRow);
        }
    }
    if (columns.firstRow == 0) {
        std::optional<std::size_t> header = findHeader(file);
        columns.firstRow = header ? *header + 1 : firstRowWithoutHeader(file);
    }
    return columns;
}

// "front,back" and "Theme,Key word" can head a table, but further down they are likelier entries.
bool mayBeEntry(const Strings& row, const Columns& named) {
    std::string other = asName(cellAt(row, std::min(named.hint, named.category)));
    return countWords(row[named.word]) > 1 || contains(other, " ") ||
           isOneOf(" back question ", other);
}

// A title fills one cell and starts with a capital. One word alone may be an entry that lacks its
// hint, so it must also differ from the row under it.
bool isTitleRow(const Strings& row, const Strings& below) {
    std::string text = tidy(join(row, " "));
    return countFilled(row) == 1 && startsWithCapital(text) &&
           (contains(text, " ") || startsWithSmallLetter(cellAt(below, 0)) ||
            countFilled(below) > 2);
}

}  // namespace

bool isWordColumnName(std::string_view cell) {
    return isOneOf(" word words term terms answers ", asName(cell));
}

// Two known names make a header. One does only in the first full row, and only if it is "word" or
// has a capital, because "answer,reply" may be an entry.
std::optional<std::size_t> findHeader(const WordFile& file) {
    std::optional<std::size_t> withOneName =
        file.hasHeader ? std::optional<std::size_t>(0) : std::nullopt;
    bool isFirstFullRow = true;
    for (std::size_t at = 0; at < file.rows.size() && at <= mostRowsAboveHeader && !file.hasHeader;
         ++at) {
        const Strings& row = file.rows[at];
        if (countFilled(row) < 2) {
            continue;
        }
        Columns named = columnsNamedIn(row);
        bool hasTwoNames = named.word != Columns::none &&
                           (named.hint != Columns::none || named.category != Columns::none);
        bool hasLanguages = isFirstFullRow && isOneOf(languages, asName(row[0])) &&
                            isOneOf(languages, asName(row[1]));
        if (hasLanguages || (hasTwoNames && (isFirstFullRow || !mayBeEntry(row, named)))) {
            return at;
        }
        std::string_view name = cellAt(row, std::min(named.word, named.hint));
        bool hasShortCells = countWords(join(row, " ")) <= 2 * countFilled(row);
        if (isFirstFullRow && hasShortCells && countWords(name) == 1 &&
            (startsWithCapital(name) || name == "word")) {
            withOneName = at;
        }
        isFirstFullRow = false;
    }
    return withOneName;
}

std::size_t countRowsOver(const WordFile& file, std::size_t cells) {
    return std::count_if(file.rows.begin(), file.rows.end(),
                         [cells](const Strings& row) { return row.size() > cells; });
}

std::size_t countFullRows(const WordFile& file) {
    std::size_t full = 0;
    for (const Strings& row : file.rows) {
        full += countFilled(row) > 1 ? 1 : 0;
    }
    return full;
}

// Where many rows lack a hint, as they may in words.txt, a row of one cell is nothing special.
std::size_t countTitleRows(const WordFile& file) {
    std::size_t titles = 0;
    while (titles + 1 < file.rows.size() && isTitleRow(file.rows[titles], file.rows[titles + 1])) {
        ++titles;
    }
    std::size_t full = countFullRows(file);
    bool standsOut = titles <= 3 && full >= 2 && 4 * full >= 3 * (file.rows.size() - titles);
    return standsOut && file.separator != "|" ? titles : 0;
}

// A hint is better than an example, which gives the word away, and that is better than a number.
void chooseWordAndHint(WordFile& file, Columns& columns) {
    std::size_t start = 0;
    if (columns.word == Columns::none) {
        start = firstColumn(file, columns, 0, {Content::Words, Content::Question});
        columns.word = start = start == Columns::none ? 0 : start;
    }
    for (Content content : {Content::Words, Content::Example, Content::Code, Content::Number}) {
        std::size_t column = firstColumn(file, columns, start, {content});
        if (columns.hint == Columns::none && column != Columns::none &&
            (content != Content::Number || !holdsCounts(file, columns, column))) {
            columns.hint = column;
        }
    }
    Columns open = {Columns::none, Columns::none, Columns::none, false, columns.firstRow};
    if (contentOf(file, open, columns.word) == Content::Question &&
        contentOf(file, open, columns.hint) == Content::Words) {
        file.doubt("took the questions for hints", "--columns " + std::to_string(columns.word + 1) +
                                                       "," + std::to_string(columns.hint + 1) +
                                                       " plays them");
        std::swap(columns.word, columns.hint);
    }
}

Columns chooseColumns(WordFile& file) {
    if (file.rows.empty()) {
        return {};
    }
    if (!file.columns.empty()) {
        return columnsAsGiven(file);
    }
    std::optional<std::size_t> header = findHeader(file);
    return header ? columnsByHeader(file, *header) : columnsByPosition(file);
}
