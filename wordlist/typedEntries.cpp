#include "wordlist/typedEntries.hpp"

#include "support/table.hpp"
#include "support/typed.hpp"

namespace {

TypedEntry splitAt(std::string_view text, std::string_view mark) {
    std::string word;
    takeCell(text, mark, word);
    return {word, std::string(text)};
}

bool isSplit(const TypedEntry& entry) {
    return !entry.hint.empty() && countLetters(entry.word) > 0;
}

}  // namespace

bool isLinkWithinPage(std::string_view line) {
    std::size_t link = line.find('[');
    return contains(line, "](#") && countLetters(line.substr(0, link)) == 0;
}

TypedEntry splitAtClearMark(std::string_view line) {
    std::string text = withoutMarkdown(line);
    std::string usual = likeliestSeparator({text});
    TypedEntry entry = splitAt(text, contains(",;", usual) ? "" : usual);
    std::size_t boldEnd = line.find("** ", 2);
    if (entry.hint.empty() && startsWith(line, "**") && boldEnd != line.npos) {
        entry = {withoutMarkdown(line.substr(0, boldEnd)) + " ",
                 withoutMarkdown(line.substr(boldEnd))};
    }
    for (std::string_view mark : {"--", "::", "->", "-->", "=>", "→", "—", "："}) {
        if (text.find(mark) <= entry.word.size() && !startsWith(text, mark)) {
            entry = splitAt(text, mark);
        }
    }
    return entry;
}

TypedEntry splitAtAnyMark(std::string_view line, std::string_view separator) {
    std::string text = withoutMarkdown(line);
    if (TypedEntry entry = splitAt(text, separator); isSplit(entry)) {
        return entry;
    }
    TypedEntry entry = splitAtClearMark(line);
    bool mayHaveLostIt = !separator.empty() && countWords(text) > 4;
    const std::string_view marks[] = {"- ", " -", "–",  trim(separator),
                                      ";",  ",",  "  ", mayHaveLostIt ? " " : ""};
    for (std::string_view mark : marks) {
        if (!isSplit(entry) && contains(text, mark) && isSplit(splitAt(text, mark))) {
            entry = splitAt(text, mark);
        }
    }
    return entry;
}
