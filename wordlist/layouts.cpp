#include "wordlist/layouts.hpp"

#include <stdexcept>

#include "wordlist/formats.hpp"
#include "wordlist/headings.hpp"
#include "wordlist/levels.hpp"
#include "wordlist/titles.hpp"

namespace {

// Adds each layout of each of the formats. One that is in no doubt needs no name.
void addLayouts(const Formats& likely, const WordFile& file, const Layout& base, Layouts& layouts) {
    bool mayBeOutline = !likely[0]->name.empty() && base.columns.empty() && !base.headings;
    Layouts levels = mayBeOutline ? likelyLevels(file, *likely[0]) : Layouts();
    bool needsName = likely.size() > 1 || !levels.empty();
    Layouts all;
    for (const Format* format : likely) {
        Layouts choices = format->doubtsOf != nullptr ? format->doubtsOf(file) : Layouts();
        if (choices.empty()) {
            choices.push_back({std::string(needsName ? format->name : ""), base.columns});
        }
        all.insert(all.end(), choices.begin(), choices.end());
    }
    all.insert(all.end(), levels.begin(), levels.end());
    for (Layout& layout : all) {
        layout.skip = layout.skip ? layout.skip : base.skip;
        layout.headings = base.headings;
        layouts.push_back(layout);
    }
}

// The file without the lines to skip and, if the layout has headings, with its text in `marked`.
WordFile prepared(WordFile file, const Layout& layout, std::string& marked) {
    file.skipTo(layout.skip.value_or(0));
    if (layout.headings) {
        file.takeSample();
        marked = withHeadingsMarked(file);
        file.text = marked;
        file.isSampled = false;
    }
    return file;
}

// Judges the file afresh, as it is after these lines are skipped or its headings marked.
void addLayoutsAfter(const Layout& base, const WordFile& whole, Layouts& layouts) {
    std::string marked;
    WordFile file = prepared(whole, base, marked);
    addLayouts(likelyFormats(file), file, base, layouts);
}

Layouts likelyLayouts(const WordFile& whole) {
    Layout given = whole.layout;
    std::string marked;
    WordFile file = prepared(whole, given, marked);
    Formats likely = likelyFormats(file);
    bool isSettled = given.skip || given.headings || likely[0]->strength == Declared ||
                     likely[0]->read == readProse;
    Title title = isSettled ? Title() : findTitle(file);
    Layout belowTitle = {"", given.columns, title.lastLine};
    Layouts layouts;
    if (!isSettled && mayHaveHeadings(file)) {
        addLayoutsAfter({"", given.columns, {}, true}, file, layouts);
    }
    if (title.odds >= Title::Likely) {
        addLayoutsAfter(belowTitle, file, layouts);
    }
    if (title.odds != Title::None || !layouts.empty()) {
        given.skip = 0;  // which says that every line is an entry
    }
    if (title.odds != Title::Sure) {
        addLayouts(likely, file, given, layouts);
    }
    if (title.odds == Title::Possible) {
        addLayoutsAfter(belowTitle, file, layouts);
    }
    return layouts;
}

bool isNew(const WordList& entries, const std::vector<Reading>& readings) {
    for (const Reading& earlier : readings) {
        if (entries.size() == earlier.entries.size() &&
            entries.countShared(earlier.entries) == entries.size()) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::vector<Reading> likelyReadings(WordFile file) {
    constexpr std::size_t mostReadings = 9;
    bool isGiven = !file.layout.format.empty() || hasLevel(file);
    Layouts layouts = isGiven ? Layouts{file.layout} : likelyLayouts(file);
    file.text = file.text.substr(0, 1 << 20);
    std::vector<Reading> readings;
    for (std::size_t at = 0; layouts.size() > 1 && at < layouts.size(); ++at) {
        try {
            WordList entries = readLayout(file, layouts[at]);
            if (entries.size() > 0 && isNew(entries, readings) && readings.size() < mostReadings) {
                readings.push_back({layouts[at], std::move(entries)});
            }
        } catch (const std::runtime_error&) {
            continue;  // It asks for a column that only a header has.
        }
    }
    if (readings.empty()) {
        readings.push_back({layouts[0], {}});
    }
    return readings;
}

WordList readLayout(WordFile file, const Layout& layout) {
    file.layout = layout;
    std::string marked;
    file = prepared(file, layout, marked);
    WordList words(file.text.size());
    likelyFormats(file)[0]->read(file, words);
    return words;
}
