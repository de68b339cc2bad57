#include "wordlist/sourceOptions.hpp"

#include "support/encoding.hpp"
#include "support/table.hpp"
#include "wordlist/formats.hpp"

namespace {

Strings parseColumns(const CommandLine& line) {
    Strings columns = cellsOf(tidy(line.text("columns").value_or("")), ",");
    bool valid = columns.size() <= 3 && !cellAt(columns, 0).empty();
    for (std::string& column : columns) {
        column = tidy(column);
        bool isNumber = column.find_first_not_of("0123456789-.") == std::string::npos;
        valid = valid && (column.empty() || !isNumber || parseWholeNumber(column) > 0U);
    }
    if (!valid) {
        throw line.wrongValue("columns", "WORD[,HINT[,CATEGORY]], each a name or a number from 1");
    }
    return columns;
}

}  // namespace

WordSource parseSource(const CommandLine& line) {
    WordSource source = {line.getPath()};
    Layout& layout = source.layout;
    if (std::optional<std::size_t> format = line.choice("format", formatNames())) {
        layout.format = formatNames()[*format];
    }
    if (line.has("columns")) {
        layout.columns = parseColumns(line);
        if (!layout.format.empty() && layout.format != "table") {
            throw UsageError("--columns is for a table, not for --format " + layout.format +
                             "; leave one out");
        }
    }
    layout.level = line.number("level", 1, 99).value_or(0);
    if (layout.level > 0 && (line.has("format") || line.has("columns"))) {
        throw UsageError(
            "--level is for an outline, which has no --format or --columns; leave one out");
    }
    layout.skip = line.number("skip", 0, UINT32_MAX);
    layout.headings = line.has("headings");
    source.encoding = parseEncoding(line);
    return source;
}

std::string optionsFor(const Layout& layout) {
    std::string options = layout.format.empty() ? "" : " --format " + layout.format;
    if (!layout.columns.empty()) {
        options += " --columns " + join(layout.columns, ",");
    }
    if (layout.level > 0) {
        options += " --level " + std::to_string(layout.level);
    }
    if (layout.skip > 0U || (layout.skip && layout.format.empty() && layout.level == 0)) {
        options += " --skip " + std::to_string(layout.skip.value_or(0));
    }
    options += layout.headings ? " --headings" : "";
    return std::string(trim(options));
}
