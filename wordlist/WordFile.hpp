// A word file while it is being read, and the kinds of line that every format has in common.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/table.hpp"
#include "support/typed.hpp"
#include "wordlist/WordList.hpp"

struct WordFile {
    std::string_view text;
    WordList& words;
    Strings& notes;
    Strings columns = {};        // of --columns
    bool formatIsGiven = false;  // by --format
    std::string extension = {};  // in lower case
    std::string affixes = {};    // the .aff file beside a .dic
    std::size_t firstLine = 1;

    // What guesses go by, once takeSample has run.
    Strings sample = {};             // the first lines that are not empty, a comment or a [Heading]
    std::string separator = {};      // the likeliest, or "" if no line has one
    std::vector<Strings> rows = {};  // the sample, split at that separator
    bool separatorIsStated = false;
    bool hasHeadings = false;
    bool hasHeader = false;  // True if the first row is surely one, whatever its names.

    void takeSample();

    // Adds an entry. A note in brackets moves from the word to the hint.
    void add(std::string_view word, std::string_view hint, std::size_t line);

    // Splits the sample again.
    void useSeparator(const std::string& chosen);

    // Notes a guess and the option that gives the other reading, unless the format was given.
    void doubt(std::string_view reading, std::string_view otherwise);

    // Notes that a line was left out as a title, and the format that plays it.
    void doubtTitle(std::string_view title, const std::string& format);
};

// Walks the lines that hold entries, and starts a category at each heading on the way.
class EntryLines {
public:
    explicit EntryLines(WordFile& file) : rest(file.text), words(file.words) {}

    // Moves to the next such line, or returns false.
    bool next();

    std::string_view line;  // trimmed
    std::size_t number = 0;

private:
    std::string_view rest;
    WordList& words;
};

// True for "# text", a Markdown fence, and a worksheet's "Name: ____".
bool isComment(std::string_view line);

// True for "|---|---|".
bool isRule(std::string_view line);

// The category that a line such as "[Animals]" or "Week 1:" starts.
std::optional<std::string_view> headingIn(std::string_view line);
