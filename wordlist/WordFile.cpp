#include "wordlist/WordFile.hpp"

void WordFile::takeSample() {
    constexpr std::size_t sampleLines = 600;
    constexpr std::size_t sampleLineBytes = 2000;
    separator = takeSeparatorLine(text);
    separatorIsStated = !separator.empty();
    Strings unmarked;  // The tab after a number or bullet separates nothing.
    for (std::string_view rest = text; !rest.empty() && sample.size() < sampleLines;) {
        std::string_view line = takeLine(rest).substr(0, sampleLineBytes);
        std::string_view trimmed = trim(line);
        if (trimmed.empty() || isComment(trimmed)) {
            continue;
        }
        if (headingIn(trimmed)) {
            hasHeadings = true;
        } else {
            sample.emplace_back(line);
            unmarked.emplace_back(withoutMarker(trimmed));
        }
    }
    std::string own = separatorIsStated ? "" : writersSeparator(unmarked);
    useSeparator(separatorIsStated ? separator : own.empty() ? likeliestSeparator(unmarked) : own);
}

void WordFile::add(std::string_view word, std::string_view hint, std::size_t line) {
    std::string_view bare = trim(word);
    std::string_view note = takeNote(bare);
    if (note.empty() || countLetters(bare) < 2) {
        words.add(word, hint, line);
    } else {
        words.add(bare, std::string(hint).append(" ").append(note), line);
    }
}

void WordFile::useSeparator(const std::string& chosen) {
    separator = chosen;
    rows.clear();
    std::string lines = join(sample, "\n");  // A quoted cell may run over several.
    for (std::string_view rest = lines; !rest.empty();) {
        Strings row = takeRow(rest, separator);
        if (countFilled(row) > 0 && !isRule(join(row, ""))) {
            rows.push_back(std::move(row));
        }
    }
}

void WordFile::doubt(std::string_view reading, std::string_view otherwise) {
    std::string note = std::string(reading).append("; ").append(otherwise);
    if (!formatIsGiven && notes.size() < 5 && !contains(join(notes, "\n"), note)) {
        notes.push_back(note);
    }
}

void WordFile::doubtTitle(std::string_view title, const std::string& format) {
    doubt("took " + inQuotes(title) + " for a title", "--format " + format + " plays it too");
}

bool EntryLines::next() {
    while (!rest.empty()) {
        line = trim(takeLine(rest));
        ++number;
        if (line.empty() || isComment(line)) {
            continue;
        }
        std::optional<std::string_view> heading = headingIn(line);
        if (!heading) {
            return true;
        }
        words.setCategory(withoutMarker(*heading));
    }
    return false;
}

bool isComment(std::string_view line) {
    if (line.empty()) {
        return false;
    }
    if (line.front() == '#') {  // "#,Word,Hint" is a header whose first column is called #.
        std::string_view separator = line.substr(1, 1);
        return line.size() < 2 || !contains(",;\t", separator) ||
               !contains(line.substr(2), separator);
    }
    if (startsWith(line, "\"#") && contains(line.substr(0, line.find('"', 1)), ":")) {
        return true;  // one of Anki's settings, as a spreadsheet quotes it
    }
    if (line.back() == '_') {
        std::string label = lowerCase(line.substr(0, line.find_first_of(": _")));
        return label == "name" || label == "date";
    }
    return line.front() == '`' && startsWith(line, "```");
}

bool isRule(std::string_view line) {
    return line.find_first_not_of("|-: ") == line.npos;
}

std::optional<std::string_view> headingIn(std::string_view line) {
    if (line.size() < 2) {
        return std::nullopt;
    }
    if (line.front() == '[' && line.find(']') == line.size() - 1) {
        return line.substr(1, line.size() - 2);
    }
    // "cow,it says:" is a row of a table.
    if (line.back() == ':' && line.find_first_of("|\t;=") == std::string_view::npos &&
        line.find(',') == line.find(", ") && countWords(line) <= 8) {
        return line.substr(0, line.size() - 1);
    }
    return std::nullopt;
}
