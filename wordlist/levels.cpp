#include "wordlist/levels.hpp"

#include <set>

#include "wordlist/OutlineLines.hpp"
#include "wordlist/header.hpp"
#include "wordlist/typedEntries.hpp"

namespace {

// Three or more headings, each over a few lines that hardly hold an entry of their own, as
// "Type: noun" and a definition do not.
bool hasWordsAsHeadings(const Outline& outline) {
    std::size_t sections = 0;
    Strings body;
    for (std::size_t at = 1; at < outline.size(); ++at) {
        if (outline[at].kind != OutlineLine::Heading) {
            sections += outline[at - 1].kind == OutlineLine::Heading ? 1 : 0;
            body.emplace_back(outline[at].text.substr(startsWith(outline[at].text, "|") ? 1 : 0));
        }
    }
    if (sections < 3 || body.size() > 8 * sections) {
        return false;
    }
    std::set<std::string> words;
    for (const std::string& line : body) {
        if (std::string word = splitAtClearMark(line).word; countWords(word) <= 4) {
            words.insert(word);
        }
    }
    return words.size() <= sections;
}

// A bullet under a bullet, or bold words that have none.
bool hasLooseBullets(const Outline& outline) {
    std::size_t bold = 0;
    std::size_t bullets = 0;
    OutlineLine above;
    for (const OutlineLine& line : outline) {
        bool isBullet = line.kind == OutlineLine::Bullet;
        if (isBullet && above.kind == OutlineLine::Bullet && line.depth > above.depth) {
            return true;
        }
        bold += line.kind == OutlineLine::Text && startsWith(line.text, "**") ? 1 : 0;
        bullets += isBullet ? 1 : 0;
        above = line;
    }
    return bold > 1 && 4 * bold > bullets;
}

// A hint that runs on, or twice a line that lies deeper than the text above it.
bool hasNestedLines(const Outline& outline) {
    std::size_t descents = 0;
    OutlineLine above = {OutlineLine::Heading};
    for (const OutlineLine& line : outline) {
        if (line.kind == OutlineLine::RunOn) {
            return true;
        }
        descents += above.kind != OutlineLine::Heading && line.depth > above.depth ? 1 : 0;
        above = line;
    }
    return descents > 1;
}

// Most lines have a hint, but one of those left whole has it after a mark of its own.
bool hasSlips(const Strings& whole, std::size_t split, std::string_view separator) {
    std::size_t slips = 0;
    for (const std::string& line : whole) {
        bool hasMark = line.find_first_of(" -,;:=\t") != line.npos;
        slips += hasMark && !splitAtAnyMark(line, separator).hint.empty() ? 1 : 0;
    }
    return slips > 0 && 3 * (slips + split) > 2 * (whole.size() + split);
}

bool hasSlippedRows(const WordFile& file) {
    Strings whole;
    for (std::size_t at = columnsByHeader(file).firstRow; at < file.rows.size(); ++at) {
        if (file.rows[at].size() == 1) {
            whole.emplace_back(withoutMarker(cellAt(file.rows[at], 0)));
        }
    }
    return hasSlips(whole, file.countRowsOver(1), isTable(file) ? file.separator : "");
}

bool mayBeOutline(const WordFile& file, const Format& format) {
    Outline outline = outlineOf(file);
    if (hasWordsAsHeadings(outline)) {
        return true;
    }
    if (format.read == readMarkdown) {
        Bullets bullets = bulletsIn(outline);
        return hasLooseBullets(outline) || hasSlips(bullets.whole, bullets.split.size(), "");
    }
    if (isBook(file)) {
        return false;
    }
    bool isIndentACell = file.isSpreadsheet() || file.separator == "\t";
    return hasSlippedRows(file) || (!isIndentACell && hasNestedLines(outline));
}

}  // namespace

Layouts likelyLevels(const WordFile& file, const Format& format) {
    if (!mayBeOutline(file, format)) {
        return {};
    }
    Layout layout;
    WordFile body = file;
    if (std::size_t headerRows = columnsByHeader(file).firstRow) {
        layout.skip = file.sampleLines[headerRows - 1];
        body.skipTo(*layout.skip);
    }
    std::multimap<std::size_t, Layout, std::greater<>> bySize;
    for (const auto& [depth, lines] : levelsOf(body)) {
        ++layout.level;
        bySize.emplace(lines.size(), layout);
    }
    Layouts layouts;
    for (const auto& [size, level] : bySize) {
        if (size > 1) {
            layouts.push_back(level);
        }
    }
    return layouts;
}
