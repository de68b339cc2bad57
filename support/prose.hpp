// Getting the words out of running text.

#pragma once

#include <map>
#include <string>
#include <string_view>

#include "support/text.hpp"

// Replaces each character that is found in bad by one space. It works on characters, not bytes.
// clean(".,?", "Hello, how are you?") is "Hello  how are you ".
std::string clean(std::string_view bad, std::string_view phrase);

// Maps each length, in characters, to its words in the order met, repeats kept.
// "hello how are you" gives 5 -> hello and 3 -> how, are, you.
std::map<std::size_t, Strings> wordsByLength(std::string_view phrase);

// The line with spaces for its punctuation. "don't" and "well-known" stay whole.
std::string withoutPunctuation(std::string_view line);

// A Project Gutenberg book stands between two marked lines, with the licence around them.
std::string_view withoutLicence(std::string_view text);

// A word and a full stop, then a capital: "late. The", but not "Mr. Smith".
bool hasSentenceBreak(std::string_view line);

// A closing quote may follow the mark.
bool endsSentence(std::string_view line);

// The text with ___ wherever the phrase stands as a whole, in any letter case.
std::string withBlanksFor(std::string_view phrase, std::string_view text);
