#include "wordlist/layouts.hpp"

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

// The format that is given, or else those that fit. The sample is taken once it is needed.
std::vector<Format> likelyFormats(WordFile& file) {
    const std::string& given = file.layout.format;
    std::vector<Format> likely;
    for (const Format& format : formats) {
        if (format.strength != Declared) {
            file.takeSample();
        }
        if (!given.empty() && format.name == given) {
            return {format};
        }
        if (given.empty() && (format.isMine == nullptr || format.isMine(file))) {
            likely.push_back(format);
            if (format.strength != Likely) {
                break;
            }
        }
    }
    return likely;
}

// Each layout of each likely format. A format that is in no doubt needs no name.
Layouts layoutsOf(WordFile& file, std::optional<std::size_t> skip) {
    std::vector<Format> likely = likelyFormats(file);
    Layouts layouts;
    for (const Format& format : likely) {
        Layouts choices = format.doubtsOf != nullptr ? format.doubtsOf(file) : Layouts();
        if (choices.empty()) {
            choices = {{std::string(likely.size() > 1 ? format.name : ""), file.layout.columns}};
        }
        for (Layout& layout : choices) {
            layout.skip = layout.skip ? layout.skip : skip;
            layouts.push_back(layout);
        }
    }
    return layouts;
}

}  // namespace

Strings formatNames() {
    return split("lines pairs table category-columns lists groups counts markdown prose", ' ');
}

Layouts likelyLayouts(WordFile file) {
    if (!file.layout.format.empty()) {
        return {file.layout};
    }
    file.skipTo(file.layout.skip.value_or(0));
    Format likeliest = likelyFormats(file)[0];
    bool readsTitles = likeliest.strength == Declared || likeliest.read == readProse ||
                       likeliest.read == readGroups;
    Title title = readsTitles || file.layout.skip ? Title() : findTitle(file);
    if (title.odds == Title::None) {
        return layoutsOf(file, file.layout.skip);
    }
    Layout withTitle = layoutsOf(file, 0)[0];
    file.skipTo(title.lastLine);
    Layouts layouts = layoutsOf(file, title.lastLine);
    if (title.odds != Title::Sure) {
        layouts.insert(title.odds == Title::Likely ? layouts.end() : layouts.begin(), withTitle);
    }
    return layouts;
}

WordList readLayout(WordFile file, const Layout& layout) {
    file.layout = layout;
    file.skipTo(layout.skip.value_or(0));
    WordList words;
    likelyFormats(file)[0].read(file, words);
    return words;
}
