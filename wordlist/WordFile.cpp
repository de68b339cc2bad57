#include "wordlist/WordFile.hpp"

void WordFile::skipTo(std::size_t lastLine) {
    for (; firstLine <= lastLine && !text.empty(); ++firstLine) {
        takeLine(text);
        isSampled = false;
    }
}

void WordFile::takeSample() {
    if (isSampled) {
        return;
    }
    isSampled = true;
    sample.clear();
    sampleLines.clear();
    firstHeading.reset();
    Strings unmarked;  // The tab after a number or bullet separates nothing.
    std::string_view rest = text;
    for (std::size_t number = firstLine; !rest.empty() && sample.size() < mostSampleLines;
         ++number) {
        std::string_view line = takeLine(rest).substr(0, mostSampleBytes);
        std::string_view trimmed = trim(line);
        if (isRule(trimmed) || isComment(trimmed)) {
            continue;
        }
        if (headingIn(trimmed)) {
            firstHeading = firstHeading.value_or(sample.size());
        } else {
            sample.emplace_back(line);
            sampleLines.push_back(number);
            unmarked.emplace_back(withoutMarker(trimmed));
        }
    }
    useSeparator(statedSeparator.empty() ? anySeparator(unmarked) : statedSeparator);
    if (separator == "\t" && isLinedUpByTabs(rows)) {
        useSeparator(runOfTabs);
    }
}

void WordFile::useSeparator(std::string_view chosen) {
    separator = chosen;
    rows.clear();
    std::string lines = join(sample, "\n");  // A quoted cell may run over several.
    for (std::string_view rest = lines; !rest.empty();) {
        Strings row = takeRow(rest, separator);
        if (countFilled(row) > 0) {
            rows.push_back(std::move(row));
        }
    }
}

std::size_t WordFile::countRowsOver(std::size_t cells) const {
    std::size_t count = 0;
    for (const Strings& row : rows) {
        count += row.size() > cells ? 1 : 0;
    }
    return count;
}

Strings WordFile::column(std::size_t position, std::size_t firstRow) const {
    Strings cells;
    for (std::size_t at = firstRow; at < rows.size(); ++at) {
        cells.emplace_back(cellAt(rows[at], position));
    }
    return cells;
}

bool WordFile::followsGap(std::size_t line) const {
    return line < sampleLines.size() && sampleLines[line] > sampleLines[line - 1] + 1;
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
    if (line.front() == '"' && startsWith(line, "\"#") &&
        contains(line.substr(0, line.find('"', 1)), ":")) {
        return true;  // one of Anki's settings, as a spreadsheet quotes it
    }
    if (line.back() == '_') {
        std::string label = lowerCase(line.substr(0, line.find_first_of(": _")));
        return label == "name" || label == "date";
    }
    return line.front() == '`' && startsWith(line, "```");
}

bool isRule(std::string_view line) {
    return line.find_first_not_of("|-:,;\t ") == line.npos;
}

std::optional<std::string_view> headingIn(std::string_view line) {
    if (line.size() < 2) {
        return std::nullopt;
    }
    if (line.front() == '[' && line.find(']') == line.size() - 1) {
        return line.substr(1, line.size() - 2);
    }
    bool isFramed =
        line[0] == line.back() && line[0] == line[1] && contains("=-~", line.substr(0, 1));
    if (isFramed && countLetters(line) > 0) {
        line.remove_suffix(line.size() - 1 - line.find_last_not_of(line[0]));
        return trim(line.substr(line.find_first_not_of(line[0])));
    }
    // "cow,it says:" is a row of a table.
    if (line.back() == ':' && line.find_first_of("|\t;=") == std::string_view::npos &&
        line.find(',') == line.find(", ") && countWords(line) <= 8) {
        return line.substr(0, line.size() - 1);
    }
    return std::nullopt;
}
