// One entry on each line.

#include "wordlist/columns.hpp"
#include "wordlist/layouts.hpp"

namespace {

// "1 apple", "2 pear" or "A. apple", "B. pear". These are numbering only if they count the lines,
// unlike those of "101 Dalmatians" and "E. coli".
bool countsItsLines(const Strings& sample) {
    for (std::size_t at = 0; at < sample.size(); ++at) {
        std::string line = tidy(sample[at]);
        std::string letter(1, static_cast<char>('A' + at % 26));
        if (!startsWith(line, std::to_string(at + 1) + " ") && !startsWith(line, letter + ". ") &&
            !startsWith(line, letter + ") ")) {
            return false;
        }
    }
    return sample.size() >= 3;
}

// A title stands apart from the list under it: it alone has no number, or it is set off from a
// list of single words by its length, its capital or an empty line.
bool startsWithTitle(const WordFile& file) {
    if (file.sample.size() < 3) {
        return false;
    }
    bool restIsMarked = true;
    bool restIsSmall = true;
    bool restIsSingleWords = true;
    for (std::size_t at = 1; at < file.sample.size(); ++at) {
        std::string_view line = trim(file.sample[at]);
        restIsMarked = restIsMarked && withoutMarker(line) != line;
        restIsSmall = restIsSmall && !startsWithCapital(line);
        restIsSingleWords = restIsSingleWords && !contains(line, " ");
    }
    std::string_view first = trim(file.sample.front());
    bool standsAlone = contains(file.text.substr(0, 4096), file.sample.front() + "\n\n");
    bool standsOut = standsAlone ? restIsSmall || (restIsSingleWords && countWords(first) >= 2)
                                 : restIsSmall && restIsSingleWords && countWords(first) >= 3;
    return (startsWithCapital(first) && standsOut) ||
           (restIsMarked && withoutMarker(first) == first);
}

// True if one line with a capital is all that stands above the first heading.
bool hasTitleOverHeading(std::string_view text) {
    std::string_view first = takeLine(text);
    text = trim(text);
    return startsWithCapital(first) && !headingIn(trim(first)) && !isComment(trim(first)) &&
           headingIn(trim(takeLine(text)));
}

// Moves past a title, or past the name of a spreadsheet's only column.
void skipTitle(WordFile& file, EntryLines& lines) {
    if (file.formatIsGiven || file.rows.size() < 2) {
        return;
    }
    std::string_view first = cellAt(file.rows[0], 0);
    bool isName = isWordColumnName(first);
    bool isSurelyName =
        isName && startsWithCapital(first) && startsWithSmallLetter(file.rows[1][0]);
    bool isTitle = startsWithTitle(file) || hasTitleOverHeading(file.text);
    if ((isName || isTitle) && lines.next() && !isSurelyName) {
        file.doubtTitle(lines.line, "lines");
    }
}

// True if several groups of lines start with a capital, and no other line does.
bool hasUnmarkedHeadings(std::string_view text) {
    std::size_t groups = 0;
    std::size_t lines = 0;
    bool afterGap = true;
    for (std::string_view rest = text.substr(0, 4096); !rest.empty();) {
        std::string_view line = trim(takeLine(rest));
        if (!line.empty() && startsWithCapital(line) != afterGap) {
            return false;
        }
        groups += startsWithCapital(line) ? 1 : 0;
        lines += line.empty() ? 0 : 1;
        afterGap = line.empty();
    }
    return groups >= 2 && lines >= 3 * groups;
}

// Says so if many of the lines could be read another way.
void noteDoubtsAboutLines(WordFile& file) {
    std::size_t words = 0;
    std::size_t unfinished = 0;
    std::size_t hinted = 0;
    for (std::string_view line : file.sample) {
        line = withoutMarker(trim(line));
        words += countWords(line);
        unfinished += endsWith(line, ",") || endsWith(line, ";") ? 1 : 0;
        hinted += contains(line, "  ") ? 1 : 0;
    }
    std::size_t lines = file.sample.size();
    std::size_t separated = countFullRows(file);
    bool isVerse = words > 3 * lines && 4 * unfinished >= lines;
    bool isPunctuation = file.separator == "," || file.separator == ": ";  // Titles have these.
    if (words > (lines == 1 ? 5 : 8 * lines) || isVerse) {
        file.doubt("read as one phrase a line", "--format prose plays its single words");
    } else if (separated >= 2 && (isPunctuation ? 4 : 20) * separated > lines) {
        file.doubt("read as one entry a line",
                   "--format table splits them at " + inQuotes(file.separator));
    } else if (2 * hinted > lines) {
        file.doubt("read as one phrase a line", "--format pairs reads a word and its hint");
    } else if (!file.hasHeadings && hasUnmarkedHeadings(file.text)) {
        file.doubt("played " + inQuotes(file.sample.front()) + " as a word",
                   "a colon after a heading makes it a category");
    }
}

}  // namespace

void readLines(WordFile& file) {
    EntryLines lines(file);
    skipTitle(file, lines);
    noteDoubtsAboutLines(file);
    bool isCounted = countsItsLines(file.sample);
    while (lines.next()) {
        std::string_view entry = withoutMarker(lines.line);
        if (isCounted) {
            entry.remove_prefix(entry.find_first_of(" \t") + 1);  // npos + 1 is 0.
        }
        if (startsWith(entry, "\"")) {  // A spreadsheet with one column quotes its commas.
            file.add(cellsOf(entry, "").front(), "", lines.number);
        } else if (file.formatIsGiven) {
            file.words.add(entry, "", lines.number);
        } else {
            file.add(entry, "", lines.number);
        }
    }
}
