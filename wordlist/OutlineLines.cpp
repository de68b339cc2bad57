#include "wordlist/OutlineLines.hpp"

#include "wordlist/typedEntries.hpp"

namespace {

constexpr std::size_t headingDepth = 7;  // of "Pets:" or a bold line, below Markdown's six

// Two spaces of indent make text two deeper, and a tab four. A single space is a slip.
std::size_t depthOfText(std::string_view line) {
    std::size_t indent = 0;
    for (char space : line.substr(0, line.find_first_not_of(" \t"))) {
        indent += space == '\t' ? 4 : 1;
    }
    return headingDepth + 1 + indent - indent % 2;
}

// A bullet, or a bold word before its hint, lies one deeper than plain text.
OutlineLine judgeAlone(std::string_view line, bool hasHashHeadings) {
    std::string_view text = trim(line);
    if (hasHashHeadings && startsWith(text, "#")) {
        std::size_t marks = std::min(text.find_first_not_of('#'), text.size());
        return {OutlineLine::Heading, withoutMarker(trim(text.substr(marks))), marks};
    }
    if (isRule(text) || isComment(text) || isLinkWithinPage(text)) {
        return {};
    }
    bool isBold = startsWith(text, "**");
    if (headingIn(text) || (isBold && text.find("**", 2) == text.size() - 2)) {
        return {OutlineLine::Heading, headingIn(text).value_or(text), headingDepth};
    }
    if (withoutMarker(text) != text) {
        return {OutlineLine::Bullet, withoutMarker(text), depthOfText(line) + 1};
    }
    return {OutlineLine::Text, text, depthOfText(line) + (isBold ? 1 : 0)};
}

// Text with no hint of its own, right under a word's hint that fills its line or is less indented.
bool runsOn(const OutlineLine& above, const OutlineLine& line) {
    constexpr std::size_t fullLine = 60;
    bool mayGoOn = above.text.size() >= fullLine || line.depth > above.depth;
    if (!mayGoOn || line.followsGap || line.kind != OutlineLine::Text) {
        return false;
    }
    TypedEntry entry = splitAtClearMark(above.text.substr(0, fullLine));
    bool isWord = countWords(entry.word) <= 4 && entry.word.find_first_of(",;") == entry.word.npos;
    bool isInHint = above.kind == OutlineLine::RunOn || (isWord && !entry.hint.empty());
    return isInHint && splitAtClearMark(line.text.substr(0, mostSampleBytes)).hint.empty();
}

}  // namespace

bool OutlineLines::next() {
    OutlineLine above = line;
    for (line = {}; line.kind == OutlineLine::None && !rest.empty(); ++nextNumber) {
        line = judgeAlone(takeLine(rest), file.isNamedMarkdown());
        line.number = nextNumber;
    }
    line.followsGap = line.number > above.number + 1;
    if (runsOn(above, line)) {
        line.kind = OutlineLine::RunOn;
        line.depth = above.kind == OutlineLine::RunOn ? above.depth : above.depth + 2;
    }
    return line.kind != OutlineLine::None;
}

Outline outlineOf(const WordFile& file) {
    Outline outline;
    for (OutlineLines lines(file, 1 << 18); outline.size() < mostSampleLines && lines.next();) {
        outline.push_back(lines.line);
        outline.back().text = lines.line.text.substr(0, mostSampleBytes);
    }
    return outline;
}

Bullets bulletsIn(const Outline& outline) {
    Bullets bullets;
    for (const OutlineLine& line : outline) {
        if (line.kind == OutlineLine::Bullet) {
            bool hasHint = !splitAtClearMark(line.text).hint.empty();
            (hasHint ? bullets.split : bullets.whole).push_back(withoutMarkdown(line.text));
        }
    }
    return bullets;
}

std::map<std::size_t, Strings> levelsOf(const WordFile& file) {
    std::map<std::size_t, Strings> levels;
    for (const OutlineLine& line : outlineOf(file)) {
        levels[line.depth].emplace_back(line.text);
    }
    return levels;
}
