#include "ui/options.hpp"

#include <unistd.h>

#include <ctime>

#include "support/CommandLine.hpp"
#include "wordlist/sourceOptions.hpp"

namespace {

std::uint64_t seedFromClock() {
    timespec now = {};
    clock_gettime(CLOCK_REALTIME, &now);
    return Random(now.tv_sec * 1000000000ULL + now.tv_nsec).next() + getpid();
}

Filter parseFilter(const CommandLine& line) {
    Filter filter;
    filter.category = line.text("category").value_or("");
    if (std::optional<std::string> length = line.text("length")) {
        std::size_t dash = length->find('-');
        std::optional<std::uint64_t> fewest = parseWholeNumber(length->substr(0, dash));
        std::optional<std::uint64_t> most =
            dash == std::string::npos ? fewest : parseWholeNumber(length->substr(dash + 1));
        if (!fewest || !most || *fewest == 0 || *fewest > *most) {
            throw line.wrongValue("length",
                                  "a number of letters such as 6, or a range such as 4-8");
        }
        filter.fewestLetters = *fewest;
        filter.mostLetters = *most;
    }
    return filter;
}

Rules parseRules(const CommandLine& line) {
    Rules rules;
    std::optional<std::string> budget = line.text("budget");
    rules.fair = lowerCase(budget.value_or("")) == "fair";
    if (budget && !rules.fair) {
        std::uint64_t number = parseWholeNumber(*budget).value_or(0);
        if (number < 1 || number > 99) {
            throw line.wrongValue("budget", "a whole number from 1 to 99, or fair");
        }
        rules.budget = static_cast<int>(number);
    }
    rules.accents = line.has("exact-accents") ? Accents::Exact : Accents::Ignored;
    return rules;
}

std::string wordFileOptions() {
    return std::string("category= length= ") + sourceOptions;
}

void checkCombination(const CommandLine& line) {
    if (!line.has("word")) {
        if (line.has("hint")) {
            throw UsageError("--hint is the hint for --word; give both");
        }
        return;
    }
    if (!line.getPath().empty()) {
        throw UsageError("--word plays one word, so " + inQuotes(line.getPath()) +
                         " would not be read; leave one out, or put a phrase in quotes");
    }
    for (const std::string& name : split(wordFileOptions(), ' ')) {
        std::string option = name.substr(0, name.find('='));
        if (line.has(option)) {
            throw UsageError("--" + option + " is for a word file, not for --word; leave one out");
        }
    }
}

}  // namespace

Options parseOptions(const Strings& arguments) {
    std::string known =
        "word= hint= budget= seed= view= art= xray exact-accents list help version ";
    CommandLine line(arguments, split(known + wordFileOptions(), ' '));
    Options options;
    options.help = line.has("help");
    options.version = line.has("version");
    if (options.help || options.version) {
        return options;
    }
    checkCombination(line);
    options.list = line.has("list");
    options.word = line.text("word");
    options.hint = tidy(line.text("hint").value_or(""));
    options.source = parseSource(line);
    options.filter = parseFilter(line);
    options.seed = line.number("seed", 0, UINT64_MAX).value_or(seedFromClock());
    options.rules = parseRules(line);
    if (auto view = line.choice("view", split("board plain compact spoken", ' '))) {
        options.view = static_cast<ViewKind>(*view);
    }
    options.art = static_cast<Art>(line.choice("art", split("gallows balloons", ' ')).value_or(0));
    options.xray = line.has("xray");
    return options;
}

std::string_view helpText() {
    return R"(Usage: wordguess [options] [FILE | FOLDER]

Hangman on a linked list. Guess a letter or the whole word; * buys the hint.
With no file it plays words.txt from this folder, or else its built-in words.

The words
  --word WORD          play one round with this word; "-" asks for it unseen
  --hint TEXT          the hint for --word
  --category NAME      only this category
  --length N|MIN-MAX   only words with this many letters
  --seed N             the same words in the same order every time
  --list               print word, hint, category and budget instead of playing

How a file is read. If it is in doubt, the game asks, or names these options
  --format lines|pairs|table|category-columns|lists|cards|counts|markdown|prose
  --columns WORD[,HINT[,CATEGORY]]
                       a table's columns, by number or by header name
  --level N            the level of an outline that has the words
  --skip N             leave out the first N lines, such as a title
  --headings           a line that stands apart starts a category
  --encoding NAME      for a file that is not UTF-8, such as windows-1252

The rules
  --budget N           allow N wrong guesses, 1 to 99, whatever the word
  --budget fair        allow more for words with fewer different letters
  --exact-accents      e does not reveal an accented e

The screen
  --view board|plain|compact|spoken
                       board on a terminal, plain otherwise; spoken suits
                       screen readers
  --art gallows|balloons
  --xray               draw the list on every turn, hidden letters too

  --help, --version

Exit status: 0 after play, 1 for unusable words, 2 for a wrong call.)";
}

std::string_view versionText() {
    return "wordguess 2.0.0";
}
