#include "support/html.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace {

// The character that "amp", "#233" or "eacute" stands for, or 0.
char32_t characterNamed(const std::string& name) {
    if (startsWith(name, "#")) {
        bool isHex = startsWith(lowerCase(name), "#x");
        unsigned long code = std::strtoul(name.c_str() + (isHex ? 2 : 1), nullptr, isHex ? 16 : 10);
        return code <= 0x10FFFF ? static_cast<char32_t>(code) : 0;
    }
    constexpr struct {
        std::string_view name;
        char32_t character;
    } entities[] = {
        {"amp", '&'},     {"lt", '<'},      {"gt", '>'},      {"quot", '"'},    {"apos", '\''},
        {"nbsp", ' '},    {"rsquo", U'’'},  {"ndash", U'–'},  {"mdash", U'—'},  {"szlig", U'ß'},
        {"oelig", U'œ'},  {"aelig", U'æ'},  {"grave", 0x300}, {"acute", 0x301}, {"circ", 0x302},
        {"tilde", 0x303}, {"uml", 0x308},   {"ring", 0x30A},  {"cedil", 0x327}, {"oslash", U'ø'},
        {"lsquo", U'‘'},  {"ldquo", U'“'},  {"rdquo", U'”'},  {"laquo", U'«'},  {"raquo", U'»'},
        {"hellip", U'…'}, {"iquest", U'¿'}, {"iexcl", U'¡'},  {"deg", U'°'},    {"times", U'×'}};
    for (const auto& entity : entities) {
        if (name == entity.name) {
            return entity.character;
        }
        if (name.size() > 1 && name.substr(1) == entity.name) {
            return compose(name.front(), entity.character);
        }
    }
    return 0;
}

bool breaksLine(std::string_view tag) {
    std::string name = lowerCase(tag.substr(startsWith(tag, "/") ? 1 : 0));
    name = name.substr(0, name.find_first_of(" /"));
    return contains(" br div p li tr td hr ", " " + name + " ");
}

// How many bytes a comment, a style or a script has at the start of the text, or 0.
std::size_t unseenLength(std::string_view html) {
    constexpr std::string_view pairs[][2] = {
        {"<!--", "-->"}, {"<style", "</style>"}, {"<script", "</script>"}};
    for (const auto& [start, end] : pairs) {
        if (startsWith(html, start)) {
            return std::min(std::min(html.find(end), html.size()) + end.size(), html.size());
        }
    }
    return 0;
}

}  // namespace

std::string withoutHtml(std::string_view html) {
    std::string text;
    while (!html.empty()) {
        std::size_t length = 1;
        std::string piece(html.substr(0, 1));
        if (std::size_t unseen = unseenLength(html)) {
            piece = "";
            length = unseen;
        } else if (piece == "<" && html.size() > 1 && (isLetter(html[1]) || html[1] == '/')) {
            std::size_t end = html.find_first_of("<>", 1);
            if (end != std::string_view::npos && html[end] == '>') {
                piece = breaksLine(html.substr(1, end - 1)) ? " " : "";
                length = end + 1;
            }
        } else if (std::size_t end = html.substr(0, 10).find(';');
                   piece == "&" && end != std::string_view::npos) {
            if (char32_t character = characterNamed(std::string(html.substr(1, end - 1)))) {
                piece = toUtf8(character);
                length = end + 1;
            }
        }
        text += piece;
        html.remove_prefix(length);
    }
    return text;
}
