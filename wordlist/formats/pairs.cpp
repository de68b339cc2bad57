// A word and its hint, with a space between them: "mango fruit".

#include "wordlist/layouts.hpp"

bool isPairs(const WordFile& file) {
    for (std::string_view rest = file.text; !rest.empty();) {
        std::string line = tidy(takeLine(rest).substr(0, 1000));
        if (line.empty() || isComment(line) || headingIn(line) || lowerCase(line) == "word hint") {
            continue;
        }
        Strings pair = split(line, ' ');
        if (pair.size() != 2 || withoutMarker(line) != line || countLetters(pair[0]) == 0 ||
            endsWith(pair[0], ".") || endsWith(pair[0], ")") || !startsWithSmallLetter(pair[1]) ||
            pair[1] != lowerCase(pair[1])) {
            return false;
        }
    }
    return true;
}

void readPairs(WordFile& file) {
    file.doubt("read as a word and its hint on each line", "--format lines reads phrases");
    for (EntryLines lines(file); lines.next();) {
        std::string line = tidy(withoutMarker(lines.line));
        std::size_t gap = std::min(line.find(' '), line.size());
        if (lowerCase(line) != "word hint") {
            file.words.add(line.substr(0, gap), line.substr(gap), lines.number);
        }
    }
}
