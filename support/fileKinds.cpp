#include "support/fileKinds.hpp"

#include <stdexcept>

#include "support/encoding.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

namespace {

using std::string_view_literals::operator""sv;

constexpr std::string_view zipStart = "PK\x03\x04";
constexpr std::string_view oldOfficeStart = "\xD0\xCF\x11\xE0";
constexpr std::string_view saveAsCsv = "open it and save it as CSV";
constexpr std::string_view saveAsText = "open it and save it as plain text";
constexpr std::string_view typeTheWords = "put the words in a text file, one on each line";

constexpr struct {
    std::string_view start;
    std::string_view inside;
    std::string_view kind;
    std::string_view remedy;
} signatures[] = {
    {zipStart, "opendocument.spreadsheet", "a LibreOffice workbook", saveAsCsv},
    {zipStart, "opendocument.text", "a LibreOffice document", saveAsText},
    {zipStart, "application/epub", "an EPUB book", "get its plain text edition"},
    {zipStart, "collection.anki", "an Anki package", "export its notes as plain text"},
    {zipStart, "word/document", "a Word file", saveAsText},
    {zipStart, "xl/", "an Excel workbook", saveAsCsv},
    {zipStart, "", "a zip archive, such as a workbook or a Word file",
     "unpack it, or open it and save it as CSV or plain text"},
    {oldOfficeStart, "W\0o\0r\0k\0b\0o\0o\0k"sv, "an Excel workbook", saveAsCsv},
    {oldOfficeStart, "", "a Word file or an Excel workbook",
     "open it and save it as plain text or CSV"},
    {"{\\rtf", "", "an RTF document", saveAsText},
    {"%PDF-", "", "a PDF", "copy its text and save it as a plain text file"},
    {"\x1F\x8B", "", "a gzip archive", "unpack it with gunzip"},
    {"\x89PNG", "", "a PNG picture", typeTheWords},
    {"\xFF\xD8\xFF", "", "a JPEG picture", typeTheWords},
};

// True for the start of a list of strings: a bracket, and a quotation mark after it.
bool opensStrings(std::string_view text) {
    if (text.find_first_of("[{(") != 0) {
        return false;
    }
    text = trim(text.substr(1));
    while (startsWith(text, "#") || startsWith(text, "//")) {
        takeLine(text);
        text = trim(text);
    }
    return startsWith(text, "\"") || startsWith(text, "'");
}

// "words = ['cat', 'dog']" or "words = 'cat dog'.split()", but not a hint that shows such a line.
bool assignsStrings(std::string_view text) {
    std::size_t equals = text.find('=');
    if (equals == text.npos) {
        return false;
    }
    std::string_view name = text.substr(0, equals);
    name.remove_prefix(name.rfind('\n') + 1);  // npos + 1 is 0.
    std::string_view value = trim(text.substr(equals + 1));
    bool isSplit = value.find_first_of("\"'") == 0 && contains(value, ".split(");
    return likeliestSeparator({std::string(name)}).empty() && (isSplit || opensStrings(value));
}

// A list of strings, with or without a name.
bool isSourceCode(std::string_view text) {
    if (assignsStrings(text)) {
        return true;
    }
    std::string_view first = trim(text.substr(0, text.find('\n')));
    bool isLeftOpen = endsWith(first, "[") || endsWith(first, "{") || endsWith(first, "(");
    if (isLeftOpen) {
        return opensStrings(text.substr(first.size() - 1));
    }
    return opensStrings(text) && (contains(first, "',") || contains(first, "\","));
}

// "perro,dog;gato,cat;vaca,cow", all on one line.
bool isLineOfCards(std::string_view text) {
    Strings cards = split(contains(text, "\n") ? "" : text, ';');
    for (const std::string& card : cards) {
        std::string separator = likeliestSeparator({card});
        if (separator.empty() || (separator == "," && contains(card, ", "))) {
            return false;
        }
    }
    return cards.size() >= 3;
}

}  // namespace

std::string binaryKindOf(std::string_view bytes) {
    for (const auto& [start, inside, kind, remedy] : signatures) {
        if (startsWith(bytes, start) && contains(bytes, inside)) {
            return std::string(kind).append("; ").append(remedy);
        }
    }
    return "";
}

std::string markupKindOf(std::string_view text) {
    text = trim(text);
    std::string start = lowerCase(text.substr(0, 16));
    if (startsWith(start, "<?xml") || startsWith(start, "<!doctype") ||
        startsWith(start, "<html")) {
        return "a web page or XML; copy its text and save it as a plain text file";
    }
    bool isBracketed = (startsWith(text, "[") || startsWith(text, "{")) &&
                       (endsWith(text, "]") || endsWith(text, "}"));
    if (isBracketed && contains("\"[{]}", trim(text.substr(1)).substr(0, 1))) {
        return "JSON; save it as CSV, or " + std::string(typeTheWords);
    }
    text = text.substr(0, 4096);
    if (isSourceCode(text)) {
        return "a list in a program's source; " + std::string(typeTheWords) + ", without quotes";
    }
    if (isLineOfCards(text.substr(0, text.rfind(';')))) {
        return "flashcards with semicolons between them; export them with each on a new line";
    }
    return "";
}

std::string decodeTextFile(std::string bytes, const std::string& encoding) {
    if (std::string kind = binaryKindOf(bytes); !kind.empty()) {
        throw std::runtime_error("this is " + kind);
    }
    bytes = decode(bytes, encoding);
    removeEscapes(bytes);
    return bytes;
}
