// An outline with its words at one level. What stands above that level is their category, and what
// stands under a word is its hint. A list whose lines differ in their separators has one level.

#include <stdexcept>

#include "wordlist/OutlineLines.hpp"
#include "wordlist/formats.hpp"
#include "wordlist/typedEntries.hpp"

namespace {

// The separator of most of these lines, "" if they differ in it, or nothing if most have none.
std::optional<std::string> separatorOf(const Strings& lines) {
    std::string separator = anySeparator(lines);
    std::size_t separated = 0;
    std::size_t marked = 0;
    for (const std::string& line : lines) {
        separated += cellsOf(line, separator).size() > 1 ? 1 : 0;
        marked += splitAtAnyMark(line, "").hint.empty() ? 0 : 1;
    }
    if (2 * separated > lines.size()) {
        return separator;
    }
    if (2 * marked > lines.size()) {
        return "";
    }
    return std::nullopt;
}

// Adds the first paragraph under a word to its hint, and stops at the next line not under it.
void takeHint(OutlineLines& lines, std::string& hint) {
    std::size_t wordDepth = lines.line.depth;
    bool isComplete = false;
    while (lines.next() && lines.line.depth > wordDepth) {
        isComplete = isComplete || (lines.line.followsGap && !hint.empty());
        if (!isComplete && lines.line.kind != OutlineLine::Heading) {
            hint += " " + withoutMarkdown(lines.line.text);
        }
    }
}

}  // namespace

bool hasLevel(const WordFile& file) {
    return file.layout.level > 0;
}

void readOutline(const WordFile& file, WordList& words) {
    std::map<std::size_t, Strings> levels = levelsOf(file);
    if (levels.empty()) {
        return;
    }
    if (file.layout.level > levels.size()) {
        throw std::runtime_error("it has only " + counted(levels.size(), "level") +
                                 "; give a lower --level");
    }
    const auto& [wordDepth, sample] = *std::next(levels.begin(), file.layout.level - 1);
    std::optional<std::string> separator = separatorOf(sample);
    OutlineLines lines(file, file.text.size());
    lines.next();
    while (lines.line.kind != OutlineLine::None) {
        OutlineLine line = lines.line;
        if (line.depth == wordDepth) {
            TypedEntry entry = separator ? splitAtAnyMark(line.text, *separator)
                                         : TypedEntry{withoutMarkdown(line.text), ""};
            takeHint(lines, entry.hint);
            words.addWithNote(entry.word, entry.hint, line.number);
            continue;
        }
        if (line.depth < wordDepth) {
            words.setCategory(withoutMarkdown(line.text));
        }
        lines.next();
    }
}
