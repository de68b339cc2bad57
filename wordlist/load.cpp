#include "wordlist/load.hpp"

#include <stdexcept>

#include "support/encoding.hpp"
#include "support/fileKinds.hpp"
#include "support/files.hpp"
#include "wordlist/formats.hpp"
#include "wordlist/sourceOptions.hpp"

namespace {

// The Makefile writes the bytes of words.txt into this include file, as numbers. There may be
// none, which is why one more follows.
constexpr unsigned char builtInWords[] = {
#include "builtin_words.inc"
    '\n'};

Layout chooseLayout(const WordFile& file, const std::string& path, Strings& notes, Choose choose) {
    std::vector<Reading> readings = likelyReadings(file);
    if (readings.size() == 1) {
        return readings[0].layout;
    }
    if (choose != nullptr) {
        const Layout& chosen = readings[choose(path, readings)].layout;
        notes.push_back("next time, " + optionsFor(chosen) + " skips the question");
        return chosen;
    }
    Strings others;
    for (std::size_t at = 1; at < readings.size(); ++at) {
        others.push_back(optionsFor(readings[at].layout));
    }
    notes.push_back("read as with " + optionsFor(readings[0].layout) +
                    "; it can also be read with " + join(others, ", or "));
    return readings[0].layout;
}

WordList readText(WordFile file, const std::string& path, Strings& notes, Choose choose) {
    file.statedSeparator = takeSeparatorLine(file.text);
    WordList words = readLayout(file, chooseLayout(file, path, notes, choose));
    std::string skipped = words.skippedNote();
    if (words.size() == 0) {
        throw std::runtime_error(
            "it has no word to play" + (skipped.empty() ? "" : " (" + skipped + ")") +
            "; put one word or phrase on each line" +
            (skipped.empty() ? ", with no # in front" : ", or try --columns or --format prose"));
    }
    if (!skipped.empty()) {
        notes.push_back(skipped);
    }
    return words;
}

std::size_t leaveOut(const std::string& /*path*/, const std::vector<Reading>& /*readings*/) {
    throw std::runtime_error(
        "it can be read in several ways; play it alone, or give it a header such as Word,Hint");
}

WordList loadFile(std::string bytes, const WordSource& source, Strings& notes, Choose choose) {
    try {
        Strings unnamed;
        WordList words = readWords(std::move(bytes), source, unnamed, choose);
        for (const std::string& note : unnamed) {
            notes.push_back(inQuotes(source.path) + ": " + note);
        }
        return words;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(inQuotes(source.path) + ": " + error.what());
    }
}

// What lies beside word lists without being one: a read-me, hunspell's rules, an editor's backup.
bool isCompanion(const std::string& path) {
    std::string name = lowerCase(stemOf(path));
    return name == "readme" || name == "license" || name == "licence" || startsWith(name, "~$") ||
           endsWith(path, ".aff") || endsWith(path, "~");
}

WordList loadFolder(const WordSource& source, Strings& notes) {
    WordList all;
    std::size_t size = 0;
    Strings problems;
    for (const std::string& path : filesIn(source.path)) {
        try {
            std::string bytes = isCompanion(path) ? "" : readFile(path);
            size += bytes.size();
            if (!isCompanion(path) && size <= largestFile) {
                WordSource file = {path, source.layout, source.encoding};
                all.addAll(loadFile(std::move(bytes), file, notes, leaveOut), stemOf(path));
            }
        } catch (const std::runtime_error& error) {
            problems.emplace_back(error.what());
            notes.push_back("left out " + problems.back());
        }
        if (size > largestFile) {
            throw overTheLimit(source.path);
        }
    }
    if (all.size() == 0) {
        throw std::runtime_error(
            "the folder " + inQuotes(source.path) + " has no word file" +
            (problems.empty() ? "; put a text file in it for each category" : ". " + problems[0]));
    }
    return all;
}

}  // namespace

WordList readWords(std::string bytes, const WordSource& source, Strings& notes, Choose choose) {
    std::string stem = source.path.substr(0, source.path.rfind('.'));
    std::string extension = lowerCase(source.path.substr(stem.size()));
    std::string affixes =
        extension == ".dic" && isFile(stem + ".aff") ? readFile(stem + ".aff") : "";
    std::string encoding = source.encoding.empty() ? encodingIn(affixes) : source.encoding;
    // An .aff file that is meant as UTF-8 is taken unchecked, since its comments often are not.
    if (!affixes.empty() && !encoding.empty() && !equalIgnoringCase(encoding, "UTF-8")) {
        affixes = decode(affixes, encoding);
    }
    std::string text = decodeTextFile(std::move(bytes), encoding);
    if (std::string kind = markupKindOf(text); !kind.empty() && source.layout.format.empty()) {
        throw std::runtime_error("this is " + kind);
    }
    return readText({text, source.layout, extension, affixes}, source.path, notes, choose);
}

WordList loadWords(const WordSource& source, Strings& notes, Choose choose) {
    if (isFolder(source.path)) {
        return loadFolder(source, notes);
    }
    WordSource file = {source.path.empty() ? "words.txt" : source.path, source.layout,
                       source.encoding};
    if (!source.path.empty() || isFile(file.path)) {
        return loadFile(readFile(file.path), file, notes, choose);
    }
    std::string_view builtIn(reinterpret_cast<const char*>(builtInWords), sizeof builtInWords - 1);
    // Without a byte order mark it is UTF-8 already, and the game starts sooner with no converter.
    if (builtInWords[0] <= '~') {
        return readText({builtIn, file.layout}, file.path, notes, choose);
    }
    return loadFile(std::string(builtIn), file, notes, choose);
}
