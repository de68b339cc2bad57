// The marks that people put around a word when they type a list.

#pragma once

#include <string>
#include <string_view>

// The line without a number or bullet in front, such as "1." or "-".
std::string_view withoutMarker(std::string_view line);

// Removes the note from "bank (of a river)", "(to) run" or "brave adj.", and returns it.
std::string_view takeNote(std::string_view& text);

// The text without Markdown's emphasis, its links' addresses and a check box.
std::string withoutMarkdown(std::string_view text);

std::size_t countWords(std::string_view line);
bool startsWithCapital(std::string_view text);
bool startsWithSmallLetter(std::string_view text);

// True if the first character is a letter of a script that has no capitals.
bool startsWithoutCase(std::string_view text);
