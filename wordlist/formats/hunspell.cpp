// A hunspell dictionary: a count, then lines such as "anchor/MDGS". Its .aff file explains the
// flags.

#include <algorithm>

#include "support/unicode.hpp"
#include "wordlist/formats.hpp"

namespace {

// The value of each line of the .aff file that starts with this key.
Strings settings(std::string_view affixes, const std::string& key) {
    Strings values;
    while (!affixes.empty()) {
        Strings parts = split(tidy(takeLine(affixes).substr(0, 1000)), ' ');
        if (parts.size() > 1 && parts[0] == key) {
            values.push_back(parts[1]);
        }
    }
    return values;
}

// A flag is one character, two if the type is "long", or a number between commas.
Strings flagsIn(std::string_view text, const std::string& type) {
    Strings flags = type == "num" ? split(text, ',') : Strings();
    while (type != "num" && !text.empty()) {
        flags.push_back(toUtf8(takeCharacter(text)));
        flags.back() += type == "long" && !text.empty() ? toUtf8(takeCharacter(text)) : "";
    }
    return flags;
}

// Removes the word from the line, which keeps its flags. "AC\/DC" has a slash of its own.
std::string takeWord(std::string_view& line) {
    std::string word;
    for (; !line.empty() && line[0] != '\t' && line[0] != '/'; line.remove_prefix(1)) {
        line.remove_prefix(startsWith(line, "\\/") ? 1 : 0);
        word += line[0];
    }
    line =
        startsWith(line, "/") ? line.substr(1, line.find_first_of(" \t") - 1).substr(0, 1000) : "";
    return contains(word, ":") ? word.substr(0, word.rfind(' ', word.find(':'))) : word;  // po:verb
}

bool isCount(std::string_view line) {
    return parseWholeNumber(line.substr(0, line.find_first_of(" \t#"))).has_value();
}

}  // namespace

bool declaresHunspell(const WordFile& file) {
    std::string_view text = trim(file.text);
    return file.extension == ".dic" && file.layout.columns.empty() &&
           (!file.affixes.empty() || isCount(takeLine(text)));
}

std::string encodingIn(std::string_view affixes) {
    std::string name = join(settings(affixes, "SET"), "");
    return startsWith(name, "microsoft-") ? name.substr(name.find('-') + 1) : name;
}

bool isHunspell(const WordFile& file) {
    if (file.sample.empty() || file.isSpreadsheet()) {
        return false;
    }
    std::optional<std::uint64_t> count = parseWholeNumber(trim(file.sample.front()));
    std::size_t flagged = 0;
    for (const std::string& line : file.sample) {
        std::size_t slash = line.find('/');
        bool hasFlags = slash < line.size() && !contains(line, " ") &&
                        startsWithSmallLetter(line) && startsWithCapital(line.substr(slash + 1));
        flagged += hasFlags || (count && slash < line.size()) ? 1 : 0;
    }
    if (!count) {
        return flagged >= 2 && 3 * flagged >= file.sample.size();
    }
    // The count is allowed to be rough.
    std::uint64_t lines = std::count(file.text.begin(), file.text.end(), '\n');
    bool isCounted = *count >= lines / 2 && *count <= 2 * lines;
    return isCounted || 4 * flagged >= file.sample.size();
}

// Without an .aff file, ! marks what is not to be suggested, as in the English dictionaries.
void readHunspell(const WordFile& file, WordList& words) {
    std::string_view affixes = file.affixes.empty() ? "NOSUGGEST !" : file.affixes;
    Strings barred = settings(affixes, "NOSUGGEST");
    barred.push_back(join(settings(affixes, "FORBIDDENWORD"), ""));
    Strings aliases = settings(affixes, "AF");  // The first is their number.
    std::string type = join(settings(affixes, "FLAG"), "");
    std::string_view rest = file.text;
    for (std::size_t number = file.firstLine; !rest.empty(); ++number) {
        std::string_view line = takeLine(rest);
        bool isFirst = words.size() == 0 && isCount(trim(line));
        std::string word = takeWord(line);
        std::size_t alias = parseWholeNumber(line).value_or(aliases.size());
        Strings flags = flagsIn(alias < aliases.size() ? aliases[alias] : line, type);
        bool isBarred = std::find_first_of(flags.begin(), flags.end(), barred.begin(),
                                           barred.end()) != flags.end();
        if (!trim(word).empty() && !isComment(word) && !isFirst && !isBarred) {
            words.add(word, "", number);
        }
    }
}
