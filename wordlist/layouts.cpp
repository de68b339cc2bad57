#include "wordlist/layouts.hpp"

namespace {

// The reader for what the file says of itself, by its first lines or its extension, or nullptr.
Reader* declaredReader(const WordFile& file) {
    if (declaresAnki(file)) {
        return readAnki;
    }
    if (declaresMarkdown(file)) {
        return readMarkdown;
    }
    if (!file.columns.empty()) {
        return nullptr;
    }
    return declaresHunspell(file) ? readHunspell : declaresOwn(file) ? readOwn : nullptr;
}

// From the surest sign to the weakest. One without a name cannot be asked for with --format.
constexpr struct {
    std::string_view name;
    Guess* isMine;
    Reader* read;
    bool fitsASpreadsheet;
} guesses[] = {
    {"", isOwn, readOwn, false},
    {"", isOldAnki, readAnki, true},
    {"", isListing, readListing, true},
    {"", isSurelyTable, readTable, true},
    {"", isHunspell, readHunspell, false},
    {"", isNumberedGrid, readNumberedGrid, true},
    {"", isNamedLists, readNamedLists, true},
    {"prose", isProse, readProse, false},
    {"category-columns", isCategoryColumns, readCategoryColumns, true},
    {"", isCommaList, readCommaList, true},
    {"table", isTable, readTable, true},
    {"", isCounts, readCounts, true},
    {"pairs", isPairs, readPairs, false},
    {"lines", nullptr, readLines, true},
};

}  // namespace

Strings formatNames() {
    return {"lines", "pairs", "table", "category-columns", "prose"};
}

void readLayout(WordFile& file, std::string_view format) {
    file.formatIsGiven = !format.empty();
    if (Reader* read = file.formatIsGiven ? nullptr : declaredReader(file)) {
        return read(file);
    }
    file.takeSample();
    bool isSpreadsheet = file.extension == ".csv" || file.extension == ".tsv";
    for (const auto& [name, isMine, read, fitsASpreadsheet] : guesses) {
        if (file.formatIsGiven
                ? name == format
                : (fitsASpreadsheet || !isSpreadsheet) && (isMine == nullptr || isMine(file))) {
            return read(file);
        }
    }
}
