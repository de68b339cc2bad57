#include "wordlist/load.hpp"

#include <stdexcept>

#include "support/fileKinds.hpp"
#include "support/files.hpp"
#include "wordlist/layouts.hpp"

namespace {

// The Makefile writes the bytes of words.txt into this include file, as numbers.
constexpr unsigned char builtInWords[] = {
#include "builtin_words.inc"
    '\n'};

std::string textOf(std::string bytes, const WordSource& source, Strings& notes) {
    Decoded decoded = decodeTextFile(std::move(bytes), source.encoding);
    if (decoded.doubt == Decoded::Doubt::OtherAlphabet) {
        notes.emplace_back(
            "read as Windows-1252, but it looks like another alphabet; name its "
            "encoding, as in --encoding windows-1251 (Cyrillic), windows-1253 "
            "(Greek) or windows-1250 (Central European)");
    } else if (decoded.doubt == Decoded::Doubt::Mixed) {
        notes.emplace_back("read partly as UTF-8 and partly as Windows-1252; --encoding takes one");
    }
    if (std::string kind = markupKindOf(decoded.text); !kind.empty() && source.format.empty()) {
        throw std::runtime_error("this is " + kind);
    }
    return std::move(decoded.text);
}

WordList loadFile(const std::string& path, std::string bytes, WordSource source, Strings& notes) {
    try {
        Strings unnamed;
        source.path = path;
        WordList words = readWords(std::move(bytes), source, unnamed);
        for (const std::string& note : unnamed) {
            notes.push_back(inQuotes(path) + ": " + note);
        }
        return words;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(inQuotes(path) + ": " + error.what());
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
                all.addAll(loadFile(path, std::move(bytes), source, notes), stemOf(path));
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

WordList readWords(std::string bytes, const WordSource& source, Strings& notes) {
    WordList words;
    WordFile file = {"", words, notes, source.columns};
    std::string stem = source.path.substr(0, source.path.rfind('.'));
    file.extension = lowerCase(source.path.substr(stem.size()));
    WordSource declared = source;
    if (file.extension == ".dic" && isFile(stem + ".aff")) {
        std::string affixes = readFile(stem + ".aff");
        declared.encoding = source.encoding.empty() ? encodingIn(affixes) : source.encoding;
        file.affixes = decode(std::move(affixes), declared.encoding).text;
    }
    std::string text = textOf(std::move(bytes), declared, notes);
    file.text = text;
    readLayout(file, source.format);
    std::string skipped = words.skippedNote();
    if (words.size() == 0) {
        throw std::runtime_error("it has no word to play" +
                                 (skipped.empty() ? "" : " (" + skipped + ")") +
                                 "; put one word or phrase on each line" +
                                 (skipped.empty() ? "" : ", or try --columns or --format prose"));
    }
    if (!skipped.empty()) {
        notes.push_back(skipped);
    }
    return words;
}

WordList loadWords(const WordSource& source, Strings& notes) {
    if (isFolder(source.path)) {
        return loadFolder(source, notes);
    }
    std::string path = source.path.empty() ? "words.txt" : source.path;
    if (source.path.empty() && !isFile(path)) {
        return loadFile(path, {std::begin(builtInWords), std::end(builtInWords)}, source, notes);
    }
    return loadFile(path, readFile(path), source, notes);
}
