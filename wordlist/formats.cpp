#include "wordlist/formats.hpp"

namespace {

// From the surest sign to the weakest. Any file can be read as lines.
constexpr Format formats[] = {
    {Declared, hasLevel, "", readOutline},
    {Declared, declaresAnki, "", readAnki, doubtsOfAnki},
    {Declared, declaresMarkdown, "markdown", readMarkdown, doubtsOfMarkdown},
    {Declared, declaresHunspell, "", readHunspell},
    {Declared, declaresOwn, "", readOwn},
    {Sure, isOwn, "", readOwn},
    {Sure, hasBoldWords, "markdown", readMarkdown, doubtsOfMarkdown},
    {Sure, isOldAnki, "", readAnki, doubtsOfAnki},
    {Sure, isListing, "", readListing},
    {Likely, isLabelledCards, "cards", readCards},
    {Sure, hasNamedColumns, "table", readTable, doubtsOfTable},
    {Sure, isHunspell, "", readHunspell},
    {Sure, isNumberedGrid, "", readNumberedGrid},
    {Likely, isCards, "cards", readCards},
    {Sure, isBook, "prose", readProse},
    {Likely, isProse, "prose", readProse},
    {Likely, isCategoryColumns, "category-columns", readCategoryColumns},
    {Sure, isOneList, "lists", readLists},
    {Likely, isLists, "lists", readLists},
    {Sure, isSurelyTable, "table", readTable, doubtsOfTable},
    {Likely, isTable, "table", readTable, doubtsOfTable},
    {Likely, isCounts, "counts", readCounts},
    {Likely, isPairs, "pairs", readPairs},
    {Likely, nullptr, "lines", readLines},
    {Likely, mayBeTable, "table", readTable},
    {Likely, mayBePairs, "pairs", readPairs},
    {Likely, mayBePairs, "lists", readLists},
    {Likely, mayBeProse, "prose", readProse},
};

}  // namespace

Strings formatNames() {
    return split("lines pairs table category-columns lists cards counts markdown prose", ' ');
}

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
