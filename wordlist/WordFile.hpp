// The text of a word file, a sample of it to judge by, and the kinds of line that every format has.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/table.hpp"
#include "support/typed.hpp"
#include "wordlist/WordList.hpp"

// How to read a file, as the options of these names say it. What is empty, the file has to show.
struct Layout {
    std::string format = {};
    Strings columns = {};  // word, hint and category, each a name or a number from 1
    std::optional<std::size_t> skip = {};  // lines at the top
    bool headings = false;  // If true, a line that stands apart from the entries is one.
    std::size_t level = 0;  // of an outline, from 1
};

using Layouts = std::vector<Layout>;

// How many lines a file is judged by, and how much of each.
constexpr std::size_t mostSampleLines = 600;
constexpr std::size_t mostSampleBytes = 2000;

struct WordFile {
    std::string_view text;
    Layout layout = {};
    std::string extension = {};     // in lower case
    std::string_view affixes = {};  // the .aff file beside a .dic
    std::size_t firstLine = 1;      // the number of the text's first line
    std::string statedSeparator = {};
    bool hasHeader = false;  // True if the first row is surely one, whatever its names.

    // Known once takeSample has run.
    bool isSampled = false;
    Strings sample = {};  // the first lines that are not empty, a comment or a heading
    std::vector<std::size_t> sampleLines = {};     // their numbers
    std::optional<std::size_t> firstHeading = {};  // how many of them stand above it
    std::string separator = {};                    // the likeliest, or "" if no line has one
    std::vector<Strings> rows = {};                // the sample, split at that separator

    // Leaves out the lines up to the one with this number.
    void skipTo(std::size_t lastLine);

    // Unless it has been taken.
    void takeSample();

    // Splits the sample again.
    void useSeparator(std::string_view chosen);

    // How many of the rows have more than so many cells, filled or not.
    std::size_t countRowsOver(std::size_t cells) const;

    // The cells of one column of the rows, trimmed.
    Strings column(std::size_t position, std::size_t firstRow = 0) const;

    // True if the sample has this line, and the file has something else above it.
    bool followsGap(std::size_t line) const;

    // True for a separator that titles have in them too, as "Monsters, Inc." does.
    bool isSplitAtPunctuation() const { return separator == "," || separator == ": "; }

    bool isSpreadsheet() const { return extension == ".csv" || extension == ".tsv"; }
    bool isNamedMarkdown() const { return extension == ".md" || extension == ".markdown"; }
};

// Walks the lines that hold entries, and starts a category at each heading on the way.
class EntryLines {
public:
    EntryLines(const WordFile& file, WordList& words)
        : number(file.firstLine - 1), rest(file.text), words(words) {}

    // Moves to the next such line, or returns false.
    bool next();

    std::string_view line;  // trimmed
    std::size_t number;

private:
    std::string_view rest;
    WordList& words;
};

// True for "# text", a Markdown fence, and a worksheet's "Name: ____".
bool isComment(std::string_view line);

// True for "|---|---|", and for a spreadsheet's empty row.
bool isRule(std::string_view line);

// The category that a line such as "[Animals]", "== Animals ==" or "Week 1:" starts.
std::optional<std::string_view> headingIn(std::string_view line);
