// libFuzzer's way in. Whatever the bytes and the options, reading a word file either fails with a
// message or gives entries that can be played and printed.

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "WordGuess.hpp"
#include "wordlist/Deck.hpp"
#include "wordlist/layouts.hpp"
#include "wordlist/load.hpp"

namespace {

void requireTidy(std::string_view text) {
    for (unsigned char byte : text) {
        if (byte < ' ' || byte == 0x7F) {
            std::abort();
        }
    }
}

// The options come from the input's length, so that every input is also a word file as it stands.
WordSource optionsFor(std::size_t size) {
    WordSource source;
    std::size_t choice = size % 16;
    if (choice < formatNames().size()) {
        source.format = formatNames()[choice];
    } else if (choice == 5) {
        source.columns = {"2", "hint", "1"};
    } else if (choice == 6) {
        source.encoding = "UTF-8";
    }
    return source;
}

void readAndPlay(const std::string& bytes, const WordSource& source) {
    Strings notes;
    WordList words;
    try {
        words = readWords(bytes, source, notes);
    } catch (const std::runtime_error& error) {
        requireTidy(error.what());
        return;
    }
    requireTidy(join(notes, " "));
    Deck deck(words, {}, 1);
    for (std::size_t position = 0; position < deck.size(); ++position) {
        Entry entry = deck[position];
        requireTidy(entry.hint);
        requireTidy(entry.category);
        WordGuess game(entry.word, "", {1});
        if (game.guessWord(entry.word) != WordGuess::Outcome::Right) {
            std::abort();
        }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string bytes(data, data + size);
    readAndPlay(bytes, {});
    readAndPlay(bytes, optionsFor(size));
    return 0;
}
