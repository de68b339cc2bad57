// Anki's export of notes: a table with settings above it, and HTML and clozes in its fields.

#include <algorithm>

#include "support/html.hpp"
#include "support/prose.hpp"
#include "wordlist/EntryRows.hpp"
#include "wordlist/columns.hpp"
#include "wordlist/formats.hpp"

namespace {

// The value of a line such as "#separator:tab" at the top, or "". A spreadsheet may have put quotes
// around it and empty cells after it.
std::string ankiSetting(std::string_view text, const std::string& name) {
    for (text = text.substr(0, 1 << 16); startsWith(text, "\"#") || isComment(text.substr(0, 4));) {
        std::string_view line = trim(takeLine(text));
        line.remove_prefix(startsWith(line, "\"") ? 1 : 0);
        if (equalIgnoringCase(line.substr(0, name.size() + 2), "#" + name + ":")) {
            line.remove_prefix(name.size() + 2);
            return std::string(
                line.substr(0, std::max<std::size_t>(line.find_last_not_of(",;\"") + 1, 1)));
        }
    }
    return "";
}

// A spreadsheet that has saved it again has padded the first line with its own separator.
std::string ankiSeparator(std::string_view text) {
    constexpr std::string_view names[][2] = {{"comma", ","}, {"semicolon", ";"}, {"space", " "},
                                             {"pipe", "|"},  {"colon", ":"},     {"tab", "\t"}};
    std::string setting = lowerCase(ankiSetting(text, "separator"));
    std::string_view first = takeLine(text);
    for (const auto& [name, separator] : names) {
        if (contains(",;\t", separator) && endsWith(first, separator)) {
            return std::string(separator);
        }
    }
    for (const auto& [name, separator] : names) {
        if (setting == name || setting == separator) {
            return std::string(separator);
        }
    }
    return "\t";
}

// A field without its HTML and its [sound:cat.mp3].
std::string ankiField(std::string_view cell, bool isHtml) {
    std::string field = isHtml ? withoutHtml(cell) : std::string(cell);
    std::string kept;
    std::string_view rest = field;
    while (contains(rest, "[sound:")) {
        std::size_t sound = rest.find("[sound:");
        kept += rest.substr(0, sound);
        rest.remove_prefix(std::min(rest.find(']', sound), rest.size() - 1) + 1);
    }
    return kept.append(rest);
}

// Opens each "{{c1::Lima::a city}}", the innermost first. The first answer that can be played is
// the word, and the hint is the sentence with a blank wherever that stands.
void openClozes(std::string& word, std::string& hint) {
    std::string sentence = word.substr(0, 4000);
    std::string answer;
    for (std::size_t end = 0; (end = sentence.find("}}", end)) != sentence.npos;) {
        std::size_t start = sentence.rfind("{{c", end);
        std::size_t colons = sentence.find("::", start);
        if (colons > end) {
            end += 2;
            continue;
        }
        std::string text = sentence.substr(
            colons + 2, std::min(end, sentence.find("::", colons + 2)) - colons - 2);
        bool isAnswer = answer.empty() && WordList::isPlayable(tidy(text));
        answer = isAnswer ? text : answer;
        sentence.replace(start, end + 2 - start, isAnswer ? "___" : text);
        end = start;
    }
    if (!answer.empty()) {
        word = answer;
        hint = withBlanksFor(tidy(answer), sentence);
    }
}

std::size_t ankiColumn(const WordFile& file, const std::string& name) {
    return parseWholeNumber(ankiSetting(file.text, name + " column")).value_or(0) - 1;
}

// A note's first field with words is the word, and its deck is the category. If another field is
// likelier to be the word, such as the answer to a question, that comes before it.
std::vector<Columns> ankiColumns(WordFile deck) {
    for (const char* name : {"guid", "notetype", "tags", "deck"}) {
        std::size_t column = ankiColumn(deck, name);
        for (Strings& row : deck.rows) {
            if (column < row.size()) {
                row[column].clear();
            }
        }
    }
    std::vector<Columns> likely = likelyColumns(deck, {});
    Columns front = likely[0];
    for (const Columns& columns : likely) {
        front = columns.word < front.word ? columns : front;
    }
    likely[0].category = front.category = ankiColumn(deck, "deck");
    if (likely[0].word == front.word || contains(deck.text, "{{c1::")) {
        return {front};
    }
    return {likely[0], front};
}

WordFile asDeck(WordFile file) {
    file.takeSample();
    file.useSeparator(ankiSeparator(file.text));
    return file;
}

}  // namespace

bool declaresAnki(const WordFile& file) {
    return !ankiSetting(file.text, "separator").empty() || !ankiSetting(file.text, "html").empty();
}

// Older exports have no # lines, but tabs and HTML or clozes.
bool isOldAnki(const WordFile& file) {
    std::string_view start = file.text.substr(0, 1 << 16);
    bool hasTags = contains(start, "<br") || contains(start, "</") || contains(start, "&nbsp;");
    bool isDeck = hasTags && startsWith(file.separator, "\t") && !hasNamedColumns(file);
    return isDeck || contains(start, "{{c1::");
}

Layouts doubtsOfAnki(const WordFile& file) {
    WordFile deck = asDeck(file);
    Layouts layouts;
    for (const Columns& columns : ankiColumns(deck)) {
        layouts.push_back(columns.asLayout());
    }
    if (deck.countRowsOver(1) == 0 && !contains(file.text, "{{c1::")) {
        layouts.push_back({"table"});  // It may have another separator than it declares.
    }
    return layouts.size() > 1 && file.layout.columns.empty() ? layouts : Layouts();
}

void readAnki(const WordFile& file, WordList& words) {
    WordFile split = asDeck(file);
    Columns columns =
        file.layout.columns.empty() ? ankiColumns(split).back() : columnsAsGiven(split);
    bool isHtml = lowerCase(ankiSetting(file.text, "html")) != "false";
    std::string deck = ankiSetting(file.text, "deck");
    EntryRows rows(split, words);
    rows.skip(columns.firstRow);
    while (rows.next()) {
        std::string word = ankiField(cellAt(rows.row, columns.word), isHtml);
        std::string hint = ankiField(cellAt(rows.row, columns.hint), isHtml);
        openClozes(word, hint);
        words.setCategory(columns.category == Columns::none ? deck
                                                            : cellAt(rows.row, columns.category));
        words.addWithNote(word, hint, rows.line);
    }
}
