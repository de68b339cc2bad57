// Running text, such as a book: its words are the entries.

#include "support/prose.hpp"

#include "wordlist/formats.hpp"
#include "wordlist/typedEntries.hpp"

namespace {

// True if a sentence goes on from this line of the sample into the next.
bool runsOn(const Strings& sample, std::size_t at) {
    return at + 1 < sample.size() && !endsSentence(sample[at]) &&
           startsWithSmallLetter(trim(sample[at + 1]));
}

// In a glossary, nearly every line has a few words and then the separator.
bool isGlossary(const WordFile& file) {
    std::size_t entries = 0;
    for (const Strings& row : file.rows) {
        bool isSentence = file.separator == "," && row.size() > 1 && startsWith(row[1], " ") &&
                          (row.size() > 2 || file.rows.size() < 3);
        entries += row.size() > 1 && countWords(row.front()) <= 4 && !isSentence ? 1 : 0;
    }
    return 3 * entries >= 2 * file.rows.size();
}

// Three lines, and one in eight, are a few words or start with those and a mark.
bool hasEntries(const WordFile& file) {
    std::size_t entries = 0;
    for (const std::string& line : file.sample) {
        std::string word = splitAtClearMark(withoutMarker(trim(line))).word;
        bool isBare = countLetters(word) > 1 && word.find_first_of(",;.?!") == word.npos;
        entries += isBare && countWords(word) <= 3 ? 1 : 0;
    }
    return entries >= 3 && 8 * entries >= file.sample.size();
}

}  // namespace

// Project Gutenberg's, or too long to be a few phrases and unlike a glossary.
bool isBook(const WordFile& file) {
    bool hasLicence = withoutLicence(file.text).size() < file.text.size();
    return hasLicence || (file.text.size() >= 500 && isProse(file) && !hasEntries(file));
}

// Most of the text is in lines that are too long for an entry, hold two sentences, or run on into
// the next line.
bool isProse(const WordFile& file) {
    if (file.isSpreadsheet() || isGlossary(file)) {
        return false;
    }
    std::size_t all = 0;
    std::size_t running = 0;
    std::size_t sentenceEnds = 0;
    for (std::size_t at = 0; at < file.sample.size(); ++at) {
        std::string_view line = trim(file.sample[at]);
        bool isLong = contains(line, " ") && countWords(line) >= 6;
        bool isParagraph = isLong && (line.size() > 200 || hasSentenceBreak(line));
        bool isWrapped =
            isLong && (runsOn(file.sample, at) || (at > 0 && runsOn(file.sample, at - 1)));
        all += line.size();
        running += isParagraph || isWrapped ? line.size() : 0;
        sentenceEnds += isParagraph || endsSentence(line) ? 1 : 0;
    }
    bool isCommaRun = file.rows.size() == 1 && 3 * file.rows[0].size() > countWords(file.sample[0]);
    return 2 * running > all && 10 * sentenceEnds >= file.sample.size() && !isCommaRun;
}

// Lines that are very long for phrases, or that end as those of a poem do.
bool mayBeProse(const WordFile& file) {
    if (isTable(file)) {
        return false;
    }
    std::size_t words = 0;
    std::size_t unfinished = 0;
    for (std::string_view line : file.sample) {
        line = withoutMarker(trim(line));
        words += countWords(line);
        unfinished += endsWith(line, ",") || endsWith(line, ";") ? 1 : 0;
    }
    std::size_t lines = file.sample.size();
    return words > (lines == 1 ? 5 : 8 * lines) || (words > 3 * lines && 4 * unfinished >= lines);
}

// The words come out shortest first. Repeats stay in, for the Deck to drop.
void readProse(const WordFile& file, WordList& words) {
    std::map<std::size_t, std::string> lists;  // for each length, its words with \n after each
    for (std::string_view rest = withoutLicence(file.text); !rest.empty();) {
        std::string_view piece = rest.substr(0, 1 << 16);  // A line may be the whole book.
        piece = piece.substr(0, piece.find_first_of(" \n", 4000));
        rest.remove_prefix(piece.size());
        std::string line = withoutPunctuation(tidy(piece));
        for (const auto& [length, found] : wordsByLength(line)) {
            lists[length].append(join(found, "\n")).append("\n");
        }
    }
    for (const auto& [length, list] : lists) {
        for (std::string_view rest = list; !rest.empty();) {
            std::string_view word = takeLine(rest);
            if (WordList::isPlayable(word) && word.find_first_of("0123456789") == word.npos) {
                words.add(word, "", 0);
            }
        }
    }
}
