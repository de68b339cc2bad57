#include "ui/readings.hpp"

#include <algorithm>
#include <stdexcept>

#include "support/Console.hpp"
#include "support/layout.hpp"
#include "support/terminal.hpp"
#include "wordlist/sourceOptions.hpp"

namespace {

struct InputEnded {};

std::string shortened(std::string_view text, std::size_t width) {
    if (displayWidth(text) <= width) {
        return std::string(text);
    }
    return takeColumns(text, width - 3) + "...";
}

// "cat (a pet) [Animals]", for a line of this width.
std::string describeEntry(const Entry& entry, std::size_t width) {
    std::string text = shortened(entry.word, width / 2);
    if (!entry.hint.empty()) {
        text += " (" + shortened(entry.hint, width / 3) + ")";
    }
    if (!entry.category.empty()) {
        text += " [" + shortened(entry.category, width / 3) + "]";
    }
    return text;
}

// Where two readings first differ. After a like start, a later word says more than a hint's end.
std::size_t firstDifference(const WordList& one, const WordList& other) {
    std::size_t shared = one.countShared(other);
    for (std::size_t at = shared; shared > 0 && at < one.size() && at < other.size(); ++at) {
        if (one[at].word != other[at].word) {
            return at;
        }
    }
    return shared;
}

// The reading's first entries. If another starts in the same way, it cuts the first short and
// goes on where they differ.
std::string describeReading(const Reading& reading, const std::vector<Reading>& all,
                            std::size_t width) {
    const WordList& entries = reading.entries;
    std::size_t next = 0;
    for (const Reading& other : all) {
        if (&other != &reading) {
            next = std::max(next, firstDifference(entries, other.entries));
        }
    }
    next = std::min(next, entries.size() - 1);  // Another may go on where this one ends.
    Strings shown;
    if (next > 0) {
        std::size_t leadWidth = std::min<std::size_t>(width / 3, 16);
        shown.push_back(shortened(describeEntry(entries[0], width), leadWidth) +
                        (next > 1 ? " / ..." : ""));
    }
    for (; next < entries.size() && displayWidth(join(shown, " / ")) <= width; ++next) {
        shown.push_back(describeEntry(entries[next], width));
    }
    return shortened(join(shown, " / "), width);
}

std::size_t askPlayer(const std::string& path, const std::vector<Reading>& readings) {
    constexpr std::size_t numberWidth = 7;
    std::size_t width = std::max<std::size_t>(terminalSize().columns, 30);
    Strings choices;
    for (const Reading& reading : readings) {
        choices.push_back(describeReading(reading, readings, width - numberWidth));
    }
    Console console;
    console.say(
        wrap(inQuotes(path) + " can be read in several ways, as word (hint) [category]:", width));
    std::optional<std::size_t> choice =
        console.askChoice("Which has the words to guess? ", choices);
    if (!choice) {
        throw InputEnded();
    }
    return *choice;
}

std::size_t nameOptions(const std::string& /*path*/, const std::vector<Reading>& readings) {
    std::string message = "it can be read in several ways; add the options of the right one:";
    for (const Reading& reading : readings) {
        message += "\n  " + padded(optionsFor(reading.layout), 26) + "  " +
                   describeReading(reading, readings, 50);
    }
    throw std::runtime_error(message);
}

}  // namespace

std::optional<WordList> openWords(const Options& options, Strings& notes) {
    Choose choose = inputIsTerminal() ? askPlayer : nameOptions;
    try {
        WordList words = loadWords(options.source, notes, options.list ? nullptr : choose);
        report("wordguess", notes);
        return words;
    } catch (const InputEnded&) {
        return std::nullopt;
    }
}
