#include "wordlist/titles.hpp"

#include <algorithm>

#include "wordlist/formats.hpp"
#include "wordlist/header.hpp"
#include "wordlist/headings.hpp"

namespace {

using Trait = bool (*)(std::string_view text);

bool hasNoMarker(std::string_view text) {
    return withoutMarker(text) == text;
}

bool isPhrase(std::string_view text) {
    return countWords(text) > 1;
}

bool isShort(std::string_view text) {
    return countWords(text) < 3;
}

bool hasLetters(std::string_view text) {
    return countLetters(text) > 0;
}

// How many of the first cells, up to three, have a trait that four in five of the others lack.
std::size_t countStandingOut(const Strings& cells, Trait trait) {
    auto others = std::find_if_not(cells.begin(), cells.end(), trait);
    std::ptrdiff_t first = others - cells.begin();
    std::ptrdiff_t rest = cells.end() - others;
    bool standOut = first <= 3 && rest + 1 >= 2 * first &&
                    5 * std::count_if(others, cells.end(), trait) <= rest;
    return standOut ? first : 0;
}

// How many lines, up to two, stand above the first heading, or above a gap and a longer list.
std::size_t countSetOff(const WordFile& file) {
    std::size_t first = file.followsGap(1) ? 1 : 2;
    bool isOverList = file.sample.size() > 2 * first && !file.followsGap(first + 1) &&
                      !file.followsGap(2 * first);
    return file.followsGap(first) && (isOverList || file.firstHeading == first) ? first : 0;
}

bool mayBeNames(const WordFile& file) {
    return !file.layout.skip && file.rows.size() > 2 && countFilled(file.rows[0]) > 1 &&
           countWords(join(file.rows[0], " ")) <= 3 * countFilled(file.rows[0]);
}

}  // namespace

Title findTitle(const WordFile& file) {
    if (file.rows.size() < 2 || file.firstHeading == 0U || columnsByHeader(file).firstRow > 0) {
        return {};
    }
    if (isOldAnki(file) && firstRowStandsOut(file)) {
        return {file.sampleLines[0], Title::Likely};
    }
    if (mayHaveHeader(file) && 2 * file.countRowsOver(1) > file.rows.size()) {
        return {};  // That is one of the table's own doubts.
    }
    Strings first = file.column(0);
    if (countFilled(file.rows[0]) == 1 && isWordColumnName(first[0])) {
        bool isSure = startsWithCapital(first[0]) && startsWithSmallLetter(first[1]);
        return {file.sampleLines[0], isSure ? Title::Sure : Title::Likely};
    }
    if (std::size_t lines = countStandingOut(first, hasNoMarker)) {
        return {file.sampleLines[lines - 1], Title::Likely};
    }
    if (startsWithSmallLetter(first[0]) || !hasLetters(first[0]) || !hasNoMarker(first[0])) {
        return {};
    }
    std::size_t setOff = countSetOff(file);
    std::size_t lines = countStandingOut(unlikeEntries(file), hasLetters);
    if (lines == 0) {
        lines = std::max(setOff, countStandingOut(first, isPhrase));
    }
    if (lines == 0) {
        return {};
    }
    return {file.sampleLines[lines - 1],
            setOff > 0 || isPhrase(first[0]) ? Title::Likely : Title::Possible};
}

bool firstRowStandsOut(const WordFile& file) {
    if (!mayBeNames(file)) {
        return false;
    }
    for (std::size_t column = 0; column < file.rows[0].size(); ++column) {
        Strings cells = file.column(column);
        if (isColumnName(cells[0])) {
            return true;
        }
        for (Trait trait : {startsWithCapital, hasLetters, isShort}) {
            if (hasLetters(cells[0]) && countFilled(cells) > 2 &&
                countStandingOut(cells, trait) == 1) {
                return true;
            }
        }
    }
    return false;
}

bool mayHaveHeader(const WordFile& file) {
    bool hasCapitals = mayBeNames(file) && startsWithCapital(cellAt(file.rows[0], 0)) &&
                       startsWithCapital(cellAt(file.rows[0], 1));
    bool isTyped = contains(file.separator, " ") || contains(file.text.substr(0, 4096), " | ");
    return (hasCapitals && !isTyped) || firstRowStandsOut(file);
}
