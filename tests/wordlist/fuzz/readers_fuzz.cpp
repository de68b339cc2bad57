// libFuzzer's way in. Whatever the bytes and the options, reading a word file either fails with a
// message or gives entries that can be played and printed.

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "WordGuess.hpp"
#include "wordlist/Deck.hpp"
#include "wordlist/formats.hpp"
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
WordSource sourceFor(std::size_t size) {
    WordSource source;
    std::size_t choice = size % 16;
    if (choice < formatNames().size()) {
        source.layout.format = formatNames()[choice];
    } else if (choice == 10) {
        source.layout.columns = {"2", "hint", "1"};
    } else if (choice == 11) {
        source.layout.skip = 1;
    } else if (choice == 12) {
        source.layout.level = 2;
    } else {
        source.encoding = "latin1";  // in which any bytes but NUL are text
    }
    return source;
}

std::size_t chooseLast(const std::string& /*path*/, const std::vector<Reading>& readings) {
    return readings.size() - 1;
}

void readAndPlay(const std::string& bytes, const WordSource& source, Choose choose) {
    Strings notes;
    WordList words;
    try {
        words = readWords(bytes, source, notes, choose);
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
    readAndPlay(bytes, {}, nullptr);
    readAndPlay(bytes, sourceFor(size), chooseLast);
    return 0;
}
