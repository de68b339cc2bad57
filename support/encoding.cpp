#include "support/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <stdexcept>

#include "support/text.hpp"

namespace {

using std::string_view_literals::operator""sv;

// UTF-32LE's mark starts with UTF-16LE's, so it comes first.
constexpr std::string_view byteOrderMarks[][2] = {{"\xEF\xBB\xBF", "UTF-8"},
                                                  {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                  {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                  {"\xFF\xFE", "UTF-16LE"},
                                                  {"\xFE\xFF", "UTF-16BE"}};

class Converter {
public:
    explicit Converter(const std::string& encoding)
        : handle(iconv_open("UTF-8", encoding.c_str())) {}

    ~Converter() {
        if (isOpen()) {
            iconv_close(handle);
        }
    }

    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;

    bool isOpen() const { return reinterpret_cast<std::intptr_t>(handle) != -1; }

    // Fills the text from the bytes. At one that means nothing in the encoding, it returns false.
    bool convert(std::string_view bytes, std::string& text) {
        char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
        std::size_t inLeft = bytes.size();
        bool isAtEnd = false;
        bool isStuck = false;
        while (!isAtEnd && !isStuck) {
            isAtEnd = inLeft == 0;  // No input asks for a letter that was waiting for its accent.
            std::size_t room = inLeft + spareBytes;
            text.resize(text.size() + room);
            char* out = text.data() + text.size() - room;
            std::size_t result = iconv(handle, isAtEnd ? nullptr : &in, &inLeft, &out, &room);
            isStuck = result == SIZE_MAX && errno != E2BIG;
            text.resize(text.size() - room);
        }
        return !isStuck;
    }

private:
    static constexpr std::size_t spareBytes = 64;  // more than any character takes

    iconv_t handle;
};

void unifyLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) {
        return;
    }
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(kept);
}

std::runtime_error undecodable(std::string_view textBefore, const std::string& fault,
                               const std::string& examples) {
    std::size_t line = std::count(textBefore.begin(), textBefore.end(), '\n') + 1;
    return std::runtime_error(
        "line " + std::to_string(line) + " " + fault +
        "; open the file and save it as UTF-8 (in Excel, as \"CSV UTF-8\"), or name its encoding, "
        "as in --encoding " +
        examples);
}

}  // namespace

std::string parseEncoding(const CommandLine& line) {
    std::string name = line.text("encoding").value_or("");
    if (line.has("encoding") && (name.empty() || !Converter(name).isOpen())) {
        throw line.wrongValue("encoding", "a name that `iconv -l` lists, such as windows-1251");
    }
    return name;
}

std::string decode(std::string_view bytes, const std::string& encoding) {
    std::string name = encoding.empty() ? "UTF-8" : encoding;
    for (const auto& [mark, marked] : byteOrderMarks) {
        if (startsWith(bytes, mark)) {
            bytes.remove_prefix(mark.size());
            name = marked;
            break;
        }
    }
    Converter converter(name);
    if (!converter.isOpen()) {
        throw std::runtime_error("this system cannot convert " + inQuotes(name) +
                                 "; save the file as UTF-8");
    }
    std::string text;
    bool isWhole = converter.convert(bytes, text);
    unifyLineEnds(text);
    if (std::size_t nul = text.find('\0'); nul != std::string::npos) {
        throw undecodable(text.substr(0, nul), "has a NUL byte, which is not text",
                          "utf-16le or utf-16be");
    }
    if (!isWhole) {
        throw undecodable(text, "is not " + tidy(name),
                          "windows-1252 (Western European), windows-1250 (Central European), "
                          "windows-1251 (Cyrillic) or windows-1254 (Turkish)");
    }
    return text;
}
