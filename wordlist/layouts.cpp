#include "wordlist/layouts.hpp"

#include <stdexcept>

#include "wordlist/titles.hpp"

namespace {

// After a declared or a sure format, no other is looked for.
enum Strength { Declared, Sure, Likely };

struct Format {
    Strength strength;
    Sign* isMine;
    std::string_view name;  // for --format
    Reader* read;
    Doubts* doubtsOf = nullptr;
};

// From the surest sign to the weakest. Any file can be read as lines.
constexpr Format formats[] = {
    {Declared, declaresAnki, "", readAnki, doubtsOfAnki},
    {Declared, declaresMarkdown, "markdown", readMarkdown, doubtsOfMarkdown},
    {Declared, declaresHunspell, "", readHunspell},
    {Declared, declaresOwn, "", readOwn},
    {Sure, isOwn, "", readOwn},
    {Sure, isOldAnki, "", readAnki, doubtsOfAnki},
    {Sure, isListing, "", readListing},
    {Sure, hasNamedColumns, "table", readTable, doubtsOfTable},
    {Sure, isHunspell, "", readHunspell},
    {Sure, isNumberedGrid, "", readNumberedGrid},
    {Sure, isBook, "prose", readProse},
    {Likely, isProse, "prose", readProse},
    {Likely, isCategoryColumns, "category-columns", readCategoryColumns},
    {Sure, isOneList, "lists", readLists},
    {Likely, isLists, "lists", readLists},
    {Sure, isSurelyTable, "table", readTable, doubtsOfTable},
    {Likely, isTable, "table", readTable, doubtsOfTable},
    {Likely, isCounts, "counts", readCounts},
    {Likely, isPairs, "pairs", readPairs},
    {Likely, isGroups, "groups", readGroups},
    {Likely, nullptr, "lines", readLines},
    {Likely, mayBeTable, "table", readTable},
    {Likely, mayBePairs, "pairs", readPairs},
    {Likely, mayBeProse, "prose", readProse},
};

using Formats = std::vector<const Format*>;

// The format that is given, or else those that fit. The sample is taken once it is needed.
Formats likelyFormats(WordFile& file) {
    const std::string& given = file.layout.format;
    Formats likely;
    for (const Format& format : formats) {
        if (format.strength != Declared) {
            file.takeSample();
        }
        if (!given.empty() && format.name == given) {
            return {&format};
        }
        if (given.empty() && (format.isMine == nullptr || format.isMine(file))) {
            likely.push_back(&format);
            if (format.strength != Likely) {
                break;
            }
        }
    }
    return likely;
}

// Each layout of each of the formats. A format that is in no doubt needs no name.
Layouts layoutsOf(const Formats& likely, const WordFile& file, std::optional<std::size_t> skip) {
    Layouts layouts;
    for (const Format* format : likely) {
        Layouts choices = format->doubtsOf != nullptr ? format->doubtsOf(file) : Layouts();
        if (choices.empty()) {
            layouts.push_back(
                {std::string(likely.size() > 1 ? format->name : ""), file.layout.columns, skip});
        }
        for (const Layout& choice : choices) {
            layouts.push_back({choice.format, choice.columns, choice.skip ? choice.skip : skip});
        }
    }
    return layouts;
}

// Where the first lines may be a title, what follows them is judged afresh.
Layouts likelyLayouts(WordFile file) {
    file.skipTo(file.layout.skip.value_or(0));
    Formats likely = likelyFormats(file);
    bool readsTitles = likely[0]->strength == Declared || likely[0]->read == readProse ||
                       likely[0]->read == readGroups;
    Title title = readsTitles || file.layout.skip ? Title() : findTitle(file);
    if (title.odds == Title::None) {
        return layoutsOf(likely, file, file.layout.skip);
    }
    Layout withTitle = layoutsOf(likely, file, 0)[0];
    file.skipTo(title.lastLine);
    Layouts layouts = layoutsOf(likelyFormats(file), file, title.lastLine);
    if (title.odds != Title::Sure) {
        layouts.insert(title.odds == Title::Likely ? layouts.end() : layouts.begin(),
                       std::move(withTitle));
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

Strings formatNames() {
    return split("lines pairs table category-columns lists groups counts markdown prose", ' ');
}

std::vector<Reading> likelyReadings(WordFile file) {
    constexpr std::size_t mostReadings = 9;
    Layouts layouts = file.layout.format.empty() ? likelyLayouts(file) : Layouts{file.layout};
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
    file.skipTo(layout.skip.value_or(0));
    WordList words(file.text.size());
    likelyFormats(file)[0]->read(file, words);
    return words;
}
