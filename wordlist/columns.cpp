#include "wordlist/columns.hpp"

#include <algorithm>
#include <set>

namespace {

using Contents = std::vector<Content>;
using Choices = std::vector<std::size_t>;

// Not a rank, an id such as "vocab_001", a "v." or a pronunciation between slashes.
bool isText(std::string_view cell) {
    if (countLetters(cell) < 2 || cell.front() == '/') {
        return false;
    }
    return contains(cell, " ") || !parseWholeNumber(cell.substr(cell.size() - 2));
}

bool isSentence(std::string_view cell) {
    takeNote(cell);
    return countWords(withoutMarker(cell)) > 2 || endsWith(cell, "?");
}

Choices likelyWords(const Contents& contents) {
    Choices words;
    for (Content content : {Content::Words, Content::Sentences, Content::Repeats}) {
        for (std::size_t column = 0; column < contents.size() && words.size() < 4; ++column) {
            if (contents[column] == content && (content != Content::Repeats || words.size() < 2)) {
                words.push_back(column);
            }
        }
    }
    return words.empty() ? Choices{0} : words;
}

// The other columns with text, from the word on, but an example that gives the word away last.
// Failing those, the next column, unless its numbers fall as counts do.
Choices likelyHints(const WordFile& file, const Contents& contents, std::size_t word) {
    const Strings& last = file.rows.back();
    Choices hints;
    Choices examples;
    for (std::size_t step = 1; step < contents.size(); ++step) {
        std::size_t column = (word + step) % contents.size();
        bool isExample = contains(lowerCase(cellAt(last, column)), lowerCase(cellAt(last, word)));
        if (contents[column] < Content::Repeats) {
            (isExample ? examples : hints).push_back(column);
        }
    }
    hints.insert(hints.end(), examples.begin(), examples.end());
    if (!hints.empty()) {
        return hints;
    }
    std::optional<std::uint64_t> lowest = parseWholeNumber(cellAt(last, word + 1));
    bool rises = lowest >= parseWholeNumber(cellAt(file.rows[0], word + 1)).value_or(UINT64_MAX);
    bool isCount = lowest && !rises && startsWithSmallLetter(cellAt(last, word));
    return {isCount || word + 1 >= contents.size() ? Columns::none : word + 1};
}

// The first column that repeats itself and has no other role.
std::size_t likelyCategory(const Contents& contents, std::size_t word, std::size_t hint) {
    for (std::size_t column = 0; column < contents.size(); ++column) {
        if (contents[column] == Content::Repeats && column != word && column != hint) {
            return column;
        }
    }
    return Columns::none;
}

// True if most rows have a cell after this one that does not look like the rest of a sentence.
bool hasColumnAfter(const WordFile& file, std::size_t column) {
    if (startsWith(file.separator, "\t")) {
        return file.countRowsOver(column + 1) > 0;  // No hint has a tab in it.
    }
    std::size_t wide = 0;
    for (const Strings& row : file.rows) {
        if (row.size() > column + 1) {
            wide += startsWith(row[column + 1], " ") && !startsWith(row[column], " ") ? 0 : 1;
        }
    }
    bool isTypedPunctuation = file.separator.size() > 1 && file.layout.columns.empty();  // " - "
    return !isTypedPunctuation && 4 * wide > 3 * file.countRowsOver(1);
}

}  // namespace

Content contentOf(const WordFile& file, std::size_t firstRow, std::size_t column) {
    Strings cells = file.column(column, firstRow);
    std::size_t texts = 0;
    std::size_t sentences = 0;
    std::set<std::string> distinct;
    for (const std::string& cell : cells) {
        if (isText(cell)) {
            ++texts;
            sentences += isSentence(cell) ? 1 : 0;
            distinct.insert(cell);
        }
    }
    std::size_t repeats = texts - distinct.size();
    if (texts == 0 || 2 * texts < countFilled(cells)) {
        return Content::Other;
    }
    // A sparse first column holds categories in merged cells, and a sparse later one holds hints.
    bool isSparse = 2 * countFilled(cells) < cells.size();
    if (4 * repeats >= texts || (isSparse && column == 0)) {
        return Content::Repeats;
    }
    return isSparse || 2 * sentences > texts ? Content::Sentences : Content::Words;
}

// The likeliest words come with up to three hints, and any others with those words as theirs.
std::vector<Columns> likelyColumns(const WordFile& file, const Columns& named) {
    if (file.rows.empty()) {
        return {{0}};
    }
    Contents contents;
    for (std::size_t column = 0, width = widthOf(file, named.firstRow); column < width; ++column) {
        if (startsNextTable(file, named, column)) {
            break;
        }
        bool isNamed = column == named.word || column == named.hint || column == named.category;
        contents.push_back(isNamed ? Content::Other : contentOf(file, named.firstRow, column));
    }
    bool isWordOpen = named.word == Columns::none;
    std::vector<Columns> likely;
    for (std::size_t word : isWordOpen ? likelyWords(contents) : Choices{named.word}) {
        Choices hints =
            named.hint == Columns::none ? likelyHints(file, contents, word) : Choices{named.hint};
        hints.resize(std::min<std::size_t>(hints.size(), likely.empty() ? 3 : 1));
        if (!likely.empty() && named.hint == Columns::none) {
            hints[0] = likely[0].word;
        }
        for (std::size_t hint : hints) {
            bool isCategoryOpen = isWordOpen && named.category == Columns::none;
            std::size_t category =
                isCategoryOpen ? likelyCategory(contents, word, hint) : named.category;
            likely.push_back(
                {word, hint == category ? Columns::none : hint, category, named.firstRow});
        }
    }
    return likely;
}

bool startsNextTable(const WordFile& file, const Columns& columns, std::size_t column) {
    if (columns.firstRow == 0 || columns.word == Columns::none || column < columns.word + 2) {
        return false;
    }
    const Strings& header = file.rows[columns.firstRow - 1];
    std::string_view name = cellAt(header, columns.word);
    return !name.empty() && cellAt(header, column) == name;
}

std::size_t widthOf(const WordFile& file, std::size_t firstRow) {
    if (firstRow > 0) {
        return file.rows[firstRow - 1].size();
    }
    std::size_t least = contentOf(file, 0, 0) == Content::Other ? 3 : 2;  // with a rank
    std::size_t width = 1;
    while (width < least ? file.countRowsOver(width) > 0 : hasColumnAfter(file, width - 1)) {
        ++width;
    }
    return width;
}
